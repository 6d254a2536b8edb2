import { lazy, memo, type ReactElement } from 'react';
import type { Task } from '../../../storage/task';
import { Later } from '../recovery/Later';
import { Loading } from '../../shared/design/Loading';
import { useLanguage } from '../../shared/language/useLanguage';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { lengthLabel } from '../../shared/tasks/length';
import { useTutor } from '../document/context';
import { helpOf } from '../document/state';
import { TaskPoints } from './points/TaskPoints';

const BeforeWriting = lazy(() => import('./before/BeforeWriting'));
const TaskChart = lazy(() => import('../../shared/tasks/TaskChart'));

const words = write.task;

/** The prompt. After a check, each point says what we found. */
export const TaskBrief = memo(function TaskBrief({ task }: { task: Task }): ReactElement {
  useLanguage();
  const isInExam = useTutor((state) => state.examEndsAt !== null);
  const help = useTutor(helpOf);
  return (
    <section className="task-brief stack tight" aria-label={t(words.title)}>
      <p className="task-prompt" lang="en" dir="auto">
        {task.prompt}
      </p>
      {task.chart && (
        <Later fallback={<Loading />}>
          <TaskChart chart={task.chart} />
        </Later>
      )}
      {task.points.length > 0 && <TaskPoints points={task.points} />}
      <div className="task-facts row small">
        {task.words && <span className="badge neutral">{lengthLabel(task.words)}</span>}
        {task.minutes && <span className="badge neutral">{t(words.minutes, { count: task.minutes })}</span>}
        {help !== 'everything' && <span className="muted">{t(write.help[help])}</span>}
        {task.phrases.length > 0 && !isInExam && (
          <details>
            <summary>{t(words.phrases)}</summary>
            <ul className="row plain-list">
              {task.phrases.map((phrase, index) => (
                <li key={index} className="phrase" lang="en" dir="auto">
                  {phrase}
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
      {!isInExam && (
        <Later fallback={<div className="button small room-for-buttons" />}>
          <BeforeWriting task={task} />
        </Later>
      )}
    </section>
  );
});
