import type { ReactElement } from 'react';
import { POINTS } from '../../../engine/teaching/points';
import { Page } from '../../shared/design/Page';
import { t } from '../../shared/language/t';
import { lessonAddress } from '../../shared/lessons/address';
import { Lesson } from '../../shared/lessons/Lesson';
import { lessonName } from '../../shared/lessons/names';
import { shell } from '../../shared/messages/shell';
import type { ScreenProps } from '../../shared/site/address';

export default function LessonsScreen({ path: [id] }: ScreenProps): ReactElement {
  return (
    <Page title={lessonName(id ?? '') ?? t(shell.screens.lessons)} narrow>
      {id ? (
        <Lesson id={id} />
      ) : (
        POINTS.map((point) => (
          <a key={point.id} href={lessonAddress(point.id)}>
            {t(point.name)}
          </a>
        ))
      )}
    </Page>
  );
}
