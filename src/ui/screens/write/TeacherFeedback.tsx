import './teacher-feedback.css';
import type { ReactElement } from 'react';
import { returned } from '../../../classroom/records';
import { MarkedText } from '../../shared/feedback/MarkedText';
import { t } from '../../shared/language/t';
import { fromTeacher } from '../../shared/messages/from-teacher';
import { returned as words } from '../../shared/messages/returned';
import { useOwnRecords } from '../../state/saved/profile';
import { RemarkList } from '../../shared/feedback/remarks';
import { levelLine } from '../../shared/feedback/level-line';

/** Above the editor of a text that was begun from a teacher's feedback. */
export default function TeacherFeedback({ writingId }: { writingId: string }): ReactElement | null {
  const feedback = useOwnRecords(returned)?.find((each) => each.writingId === writingId)?.feedback;
  if (!feedback) return null;
  const { text, remarks, mark, comment } = feedback;
  return (
    <section className="card stack tight teacher-feedback" aria-label={t(words.title)}>
      <div className="row spread">
        <h2>{t(words.title)}</h2>
        <bdi className="muted">{feedback.name}</bdi>
      </div>
      <div className="sheet-teacher">
        {mark && <strong>{t(fromTeacher.mark, { mark })}</strong>}
        {comment && <p>{t(fromTeacher.comment, { comment })}</p>}
        <p>{levelLine(feedback)}</p>
      </div>
      <p>{t(words.how)}</p>
      {remarks.length > 0 && (
        <details open>
          <summary>{t(words.marked)}</summary>
          <div className="teacher-feedback-columns" role="group" aria-label={t(words.marked)} tabIndex={0}>
            <MarkedText numbered text={text} hints={remarks} />
            <div className="stack tight">
              <RemarkList text={text} remarks={remarks} />
              <p className="muted small">{t(fromTeacher.note)}</p>
            </div>
          </div>
        </details>
      )}
    </section>
  );
}
