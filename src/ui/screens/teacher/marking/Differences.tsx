import type { ReactElement } from 'react';
import type { OwnRemark } from '../../../../classroom/edits';
import { classAnswers, classSets, demos, scales, schoolClasses, setTasks } from '../../../../classroom/records';
import { halfLevelOf } from '../../../../engine/scales';
import type { Span } from '../../../../engine/text/span';
import { differencesOf, kindOf, type Fact, type FactCollection, type Factual } from '../../../../storage/facts';
import type { Task } from '../../../../storage/task';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { textOf } from '../../../shared/feedback/context';
import { quote } from '../../../shared/feedback/explain';
import { formatTime } from '../../../shared/language/format';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { demo } from '../../../shared/messages/demo';
import { lengthLabel } from '../../../shared/tasks/length';
import { database } from '../../../state/saved/database';
import { useOwnRecords } from '../../../state/saved/profile';
import { deskLink, nameOf, titleOf, writer } from '../desk/desk';
import type { People } from '../people/people';
import { wordsFor } from '../../../shared/feedback/remarks';
import { once } from '../desk/undo';

const words = changes.differences;
type Kind = keyof typeof words.what;

/** `text` is the one that the record's places are in. */
function describe({ key, value }: Fact, text: string, people?: People): string {
  const kind = kindOf(key) as Kind;
  const learnerName = (): string => {
    const learner = people?.roster.learners.find(({ id }) => id === value);
    return learner ? nameOf(learner) : t(words.gone);
  };
  if (value === null || value === '') {
    const absent: Partial<Record<Kind, string>> = {
      removed: t(words.back),
      cut: t(words.back),
      left: t(words.stays),
      learner: t(words.notListed),
    };
    return absent[kind] ?? t(words.nothing);
  }
  switch (kind) {
    case 'level':
      return halfLevelOf(value as number);
    case 'own': {
      const remark = value as OwnRemark;
      const said = [quote(textOf(text, remark)), ...Object.values(wordsFor(remark, text))].filter(Boolean).join(' · ');
      return remark.isRemoved ? t(words.removed, { words: said }) : said;
    }
    case 'removed':
    case 'cut':
      return t(words.removed, { words: quote(textOf(text, value as Span)) });
    case 'learnerId':
      return learnerName();
    case 'left':
      return t(words.hasLeft, { name: learnerName() });
    case 'learner':
      return (value as { name: string }).name || t(words.nothing);
    case 'email':
      return (value as string[])[1] ?? '';
    case 'createdAt':
      return formatTime.shortDate(value as number);
    case 'task': {
      const { title, prompt, points, words: range, level, minutes } = value as Task;
      const limits = [level, range && lengthLabel(range), minutes && t(words.minutes, { minutes })];
      return [title, prompt, ...points, ...limits].filter(Boolean).join(' · ');
    }
    case 'scaleId':
      return database.get(scales, String(value))?.name ?? t(words.gone);
    case 'setId':
    case 'classId': {
      const holder = database.get(classSets, String(value)) ?? database.get(schoolClasses, String(value));
      return holder ? titleOf(holder) : t(words.gone);
    }
    default:
      return String(value);
  }
}

interface DifferencesProps<T extends Factual> {
  collection: FactCollection<T>;
  record: T;
  people?: People;
  hide?(text: string): string;
}

/** Each thing that was changed in two places without sight of each other, for the teacher to choose. */
export function Differences<T extends Factual>(props: DifferencesProps<T>): ReactElement[] {
  const { collection, record, people, hide = String } = props;
  const text = 'text' in record ? String(record.text) : '';
  return differencesOf(collection, record).map((difference) => {
    const { shown, other } = difference;
    const title = t(words.title, { what: t(words.what[kindOf(shown.key) as Kind]) });
    const keep = (value: unknown): void => writer.settle(collection, record.id, difference, value);
    return (
      <section key={shown.key + other.by} className="difference no-print" aria-label={title}>
        <Notice tone="warning" title={title}>
          <p className="small">{t(words.text)}</p>
          {[shown, other].map((fact) => {
            const [version, when] = [hide(describe(fact, text, people)), formatTime.moment(fact.at)];
            return (
              <div key={fact.by} className="row spread version">
                <div>
                  <p className="version-text">{version}</p>
                  <p className="muted small">{fact === shown ? t(words.inUse, { when }) : when}</p>
                </div>
                <Button small aria-label={t(words.keepOne, { version })} onClick={once(() => keep(fact.value))}>
                  {t(words.keep)}
                </Button>
              </div>
            );
          })}
          {shown.key === 'comment' && shown.value !== '' && other.value !== '' && (
            <Button small onClick={once(() => keep([other.value, shown.value].join('\n')))}>
              {t(words.both)}
            </Button>
          )}
        </Notice>
      </section>
    );
  });
}

/** For the desk's first page, so that a difference in an old set is not left unseen. */
export function AllDifferences(): ReactElement {
  const [answers = [], sets = [], classes = []] = [
    useOwnRecords(classAnswers),
    useOwnRecords(classSets),
    useOwnRecords(schoolClasses),
  ];
  const [tasks = [], shown = []] = [useOwnRecords(setTasks), useOwnRecords(demos)];
  const countIn = <T extends Factual>(collection: FactCollection<T>, records: T[]): number =>
    records.reduce((count, record) => count + differencesOf(collection, record).length, 0);
  const differing = answers.filter((answer) => countIn(classAnswers, [answer]) > 0);
  const places = [
    ...classes.map((one) => [titleOf(one), deskLink('term', one.id), countIn(schoolClasses, [one])] as const),
    ...sets.map((set) => {
      const own = differing.filter(({ setId }) => setId === set.id);
      return [titleOf(set), deskLink('class', set.id), countIn(classSets, [set]) + countIn(classAnswers, own)] as const;
    }),
    [t(demo.title), deskLink('demo'), countIn(demos, shown)] as const,
  ].filter(([, , count]) => count > 0);
  return (
    <>
      {places.length > 0 && (
        <Notice tone="warning" title={t(words.waiting)}>
          {places.map(([title, href, count]) => (
            <p key={href}>
              <a href={href}>{title}</a>: {t(words.count, { count })}
            </p>
          ))}
        </Notice>
      )}
      {tasks.map((task) => (
        <Differences key={task.id} collection={setTasks} record={task} />
      ))}
    </>
  );
}
