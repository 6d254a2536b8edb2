import { lazy, memo, type ReactElement } from 'react';
import type { Task } from '../../../storage/task';
import { Later } from '../recovery/Later';
import { Icon } from '../../shared/design/Icon';
import { Loading } from '../../shared/design/Loading';
import { textOf } from '../../shared/feedback/context';
import { useLanguage } from '../../shared/language/useLanguage';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { lengthLabel } from '../../shared/tasks/length';
import { useTutor } from '../document/context';
import { helpOf, may } from '../document/state';

const BeforeWriting = lazy(() => import('./before/BeforeWriting'));
const TaskChart = lazy(() => import('../../shared/tasks/TaskChart'));

const words = write.task;

const ICONS = { found: 'success', unsure: 'question', 'not-found': 'ring' } as const;

/** A tick always comes with the words that earned it. A point that we are unsure of is a question. */
function Points({ points }: { points: string[] }): ReactElement {
  const review = useTutor((state) => (may(state, 'hints') && state.review?.assessment.scores ? state.review : null));
  return (
    <div>
      <p className="eyebrow">{t(words.points)}</p>
      <ul className="icon-list task-points">
        {points.map((point, index) => {
          const finding = review?.assessment.points[index];
          return (
            <li key={index} className={finding && `is-${finding.state}`}>
              <Icon name={ICONS[finding?.state ?? 'not-found']} />
              <span>
                <bdi lang="en">{point}</bdi>
                {finding && (
                  <small className="muted">
                    {t(words[finding.state])}{' '}
                    {finding.evidence && (
                      <q lang="en" dir="ltr">
                        {textOf(review.text, finding.evidence)}
                      </q>
                    )}
                  </small>
                )}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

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
      {task.points.length > 0 && <Points points={task.points} />}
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
        <Later>
          <BeforeWriting task={task} />
        </Later>
      )}
    </section>
  );
});
