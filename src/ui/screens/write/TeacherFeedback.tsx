import './teacher-feedback.css';
import type { ReactElement } from 'react';
import { returned } from '../../../classroom/records';
import { closingNote, explainedIn, Explanations, TeachersMarks } from '../../shared/feedback/TeachersMarks';
import { TeachersSummary } from '../../shared/feedback/TeachersSummary';
import { t } from '../../shared/language/t';
import { returned as words } from '../../shared/messages/returned';
import { useOwnRecords } from '../../state/saved/profile';

/** Above the editor of a text that was begun from a teacher's feedback. */
export default function TeacherFeedback({ writingId }: { writingId: string }): ReactElement | null {
  const feedback = useOwnRecords(returned)?.find((each) => each.writingId === writingId)?.feedback;
  if (!feedback) return null;
  const explained = explainedIn(feedback);
  return (
    <section className="card stack tight teacher-feedback" aria-label={t(words.title)}>
      <div className="row spread">
        <h2>{t(words.title)}</h2>
        <bdi className="muted">{feedback.name}</bdi>
      </div>
      <TeachersSummary feedback={feedback} />
      {feedback.remarks.length > 0 && (
        <details open>
          <summary>{t(words.marked)}</summary>
          <div className="stack tight teacher-feedback-text" role="group" aria-label={t(words.marked)} tabIndex={0}>
            <p>{t(words.readAndFix)}</p>
            <TeachersMarks feedback={feedback} />
            {explained.length > 0 && (
              <details>
                <summary>{t(words.explained)}</summary>
                <Explanations text={feedback.text} remarks={explained} />
              </details>
            )}
            <p className="muted small">{closingNote()}</p>
          </div>
        </details>
      )}
    </section>
  );
}
