import '../../../shared/teaching/teaching.css';
import { lazy, type ReactElement } from 'react';
import type { Level } from '../../../../engine/scales';
import { t } from '../../../shared/language/t';
import { Later } from '../../recovery/Later';
import { useTutor } from '../../document/context';
import { may } from '../../document/state';
import { examPractice as words } from '../../../shared/messages/teaching';
import { estimateOn } from '../../../shared/tasks/exams/exams';
import { examTaskOf } from '../../../shared/tasks/exams/tasks';
import { RichText } from '../../../shared/language/RichText';

const ModelAnswer = lazy(() => import('./ModelAnswer'));

/** For an exam task: the exam's range for the text's level, and a better answer. Nothing for any other task. */
export default function ExamPractice({ level }: { level: Level }): ReactElement | null {
  const task = examTaskOf(useTutor((state) => state.task));
  // An answer to copy from is more help than any fix.
  const mayRead = useTutor((state) => may(state, 'fixes'));
  const isOffTopic = useTutor((state) => state.review?.assessment.flags.includes('off-topic'));
  if (!task) return null;
  const estimate = estimateOn(task.exam, level);
  return (
    <div className="exam-practice stack tight">
      {!isOffTopic && (
        <div>
          <p className="row spread">
            <span>
              <RichText message={words.estimate} values={{ exam: task.exam.name }} />
            </span>
            <strong>{'below' in estimate ? t(words.below, estimate) : t(words.range, estimate)}</strong>
          </p>
          <p className="muted small">
            <RichText message={task.exam.ranges[level] ? words[task.exam.scale] : words.outside} values={{ level }} />{' '}
            {t(words.caution)}
          </p>
        </div>
      )}
      {mayRead && (
        <Later>
          <ModelAnswer taskId={task.id} above={level} />
        </Later>
      )}
    </div>
  );
}
