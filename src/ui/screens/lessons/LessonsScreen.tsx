import type { ReactElement } from 'react';
import { Icon } from '../../shared/design/Icon';
import { EmptyState, Page } from '../../shared/design/Page';
import { t } from '../../shared/language/t';
import { practiceAddress } from '../../shared/lessons/address';
import { Lesson } from '../../shared/lessons/Lesson';
import { hasExercises, lessonName } from '../../shared/lessons/names';
import { kinds } from '../../shared/messages/kinds';
import { lessons } from '../../shared/messages/lessons';
import { shell } from '../../shared/messages/shell';
import type { ScreenProps } from '../../shared/site/address';
import { entryOf } from './catalogue';
import { Library } from './Library';
import { Tiles } from './Tiles';

function LessonPage({ id }: { id: string }): ReactElement {
  const entry = entryOf(id);
  const toLibrary = (
    <a className="button quiet" href="#/lessons">
      <Icon name="left" />
      {t(lessons.all)}
    </a>
  );
  if (!entry) {
    return (
      <Page title={t(shell.screens.lessons)} narrow>
        <EmptyState text={t(lessons.unknown)}>{toLibrary}</EmptyState>
      </Page>
    );
  }
  const topic = t(entry.shelf === 'rules' ? kinds[entry.kind].name : lessons.shelves[entry.shelf]);
  return (
    <Page title={lessonName(id) ?? id} lead={`${topic} · ${entry.level}`} actions={toLibrary} narrow>
      <Lesson id={id} />
      {hasExercises(id) && (
        <div className="row no-print">
          <a className="button primary" href={practiceAddress(id)}>
            <Icon name="practice" />
            {t(lessons.practise)}
          </a>
        </div>
      )}
      <section className="stack tight no-print">
        <h2>{t(lessons.more)}</h2>
        <Tiles entries={entry.related.flatMap((other) => entryOf(other) ?? [])} />
      </section>
    </Page>
  );
}

export default function LessonsScreen({ path: [id] }: ScreenProps): ReactElement {
  return id ? <LessonPage id={id} /> : <Library />;
}
