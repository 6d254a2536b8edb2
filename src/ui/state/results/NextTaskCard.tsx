import type { ReactElement } from 'react';
import { writings } from '../../../storage/records';
import { t } from '../../shared/language/t';
import { lessonAddress } from '../../shared/lessons/address';
import { lessonName } from '../../shared/lessons/names';
import { progress } from '../../shared/messages/progress';
import { LIBRARY } from '../../shared/tasks/library';
import { TaskCard } from '../../shared/tasks/TaskCard';
import { useOwnRecords } from '../saved/profile';
import { overallLevel, weakPoints, type TextHistory } from './history';
import { nextTask } from './next-task';

/** Until a text has been given a level. */
const FIRST_LEVEL = 2;

export function NextTaskCard({ texts }: { texts: TextHistory[] }): ReactElement | null {
  const started = useOwnRecords(writings)?.flatMap(({ task, text }) => (task && text ? [task] : []));
  const next = started && nextTask(LIBRARY, started, overallLevel(texts)?.cefr ?? FIRST_LEVEL, weakPoints(texts));
  if (!next) return null;
  return (
    <section className="stack tight">
      <h2>{t(progress.next.title)}</h2>
      <TaskCard task={next.task} />
      {next.point && (
        <p className="muted small">
          {t(progress.next.uses)} <a href={lessonAddress(next.point)}>{lessonName(next.point)}</a>
        </p>
      )}
    </section>
  );
}
