import '../../../shared/teaching/teaching.css';
import { lazy, type ReactElement } from 'react';
import type { Range, Scores } from '../../../../engine/assessment';
import { levelOf } from '../../../../engine/scales';
import { t } from '../../../shared/language/t';
import { Later } from '../../recovery/Later';
import { useTutor } from '../../document/context';
import { openPoints } from '../../document/points';
import { may } from '../../document/state';
import { examPractice as words } from '../../../shared/messages/teaching';
import { deductionsFor, type Deduction } from '../../../shared/tasks/exams/deductions';
import { estimateOn, MARKED_EXAM, type Exam } from '../../../shared/tasks/exams/exams';
import { examTaskOf } from '../../../shared/tasks/exams/tasks';
import { RichText } from '../../../shared/language/RichText';
import { ExamMark } from './ExamMark';

const ModelAnswer = lazy(() => import('./ModelAnswer'));

function Estimate({ exam, scores, markRange }: { exam: Exam; scores: Scores; markRange?: Range }): ReactElement {
  const level = levelOf(scores.cefr);
  const estimate = estimateOn(exam, level);
  return (
    <>
      <div>
        <p className="row spread">
          <span>
            <RichText message={words.estimate} values={{ exam: exam.name }} />
          </span>
          <strong>{'below' in estimate ? t(words.below, estimate) : t(words.range, estimate)}</strong>
        </p>
        <p className="muted small">
          <RichText message={exam.ranges[level] ? words[exam.scale] : words.outside} values={{ level }} />
        </p>
      </div>
      {exam.id === MARKED_EXAM && <ExamMark scores={scores} range={markRange} />}
      <p className="muted small">
        {t(words.languageOnly)} {t(words.caution)}
      </p>
    </>
  );
}

function Deductions({ exam, deductions }: { exam: Exam; deductions: Deduction[] }): ReactElement {
  return (
    <div>
      <p>
        <b>
          <RichText message={words.noEstimate} values={{ exam: exam.name }} />
        </b>
      </p>
      {deductions.map((each) => (
        <p key={each.kind} className="muted small">
          {each.kind === 'length'
            ? t(words.deductions.length, { count: each.missing })
            : t(words.deductions[each.kind])}
        </p>
      ))}
    </div>
  );
}

/** For an exam task: an estimate or what stands in its way, and a better answer. Nothing for any other task. */
export default function ExamPractice({ scores }: { scores: Scores }): ReactElement | null {
  const task = useTutor((state) => state.task);
  const review = useTutor((state) => state.review);
  const pointed = useTutor((state) => state.pointed);
  // An answer to copy from is more help than any fix.
  const mayRead = useTutor((state) => may(state, 'fixes'));
  const { id, exam } = examTaskOf(task) ?? {};
  if (!id || !exam || !review) return null;
  const { text, assessment } = review;
  const open = openPoints({ review, pointed });
  const pointsMade = assessment.points.map((_, index) => !open.includes(index));
  const deductions = deductionsFor({ ...assessment, text, pointsMade }, task?.words?.min);
  return (
    <div className="exam-practice stack tight">
      {deductions.length > 0 ? (
        <Deductions exam={exam} deductions={deductions} />
      ) : (
        <Estimate exam={exam} scores={scores} markRange={assessment.ranges?.exam} />
      )}
      {mayRead && (
        <Later>
          <ModelAnswer taskId={id} above={levelOf(scores.cefr)} />
        </Later>
      )}
    </div>
  );
}
