import type { ReactElement } from 'react';
import { asEdited } from '../../../../classroom/edited-answer';
import type { Remark } from '../../../../classroom/edits';
import type { Feedback } from '../../../../classroom/feedback-file';
import type { ClassSet } from '../../../../classroom/records';
import type { Work } from '../../../../classroom/work';
import { closingNote, explainedIn, Explanations, TeachersMarks } from '../../../shared/feedback/TeachersMarks';
import { TeachersSummary } from '../../../shared/feedback/TeachersSummary';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { returned } from '../../../shared/messages/returned';
import { NamedPages } from '../desk/parts';
import { feedbackOf } from './feedback';

const MOST_EXPLAINED = 3;
/** In characters of print, roughly: what a mark and a line break take up, and the most that leaves room to spare. */
const ROOM = { mark: 12, lineBreak: 45, page: 1900 };

function isLong({ text, remarks }: Feedback): boolean {
  const lineBreaks = text.match(/\n\s*/g)?.length ?? 0;
  return text.length + ROOM.mark * remarks.length + ROOM.lineBreak * lineBreaks > ROOM.page;
}

/** The first place of each of the rules that the learner breaks most. A page has no room to explain every hint. */
function commonestRules(remarks: Remark[]): Remark[] {
  const taught = remarks.filter(({ point }) => point);
  return [...new Set(taught.map(({ point }) => point?.id))]
    .map((id) => taught.filter(({ point }) => point?.id === id))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_EXPLAINED)
    .flatMap(([first]) => first ?? []);
}

/** One learner's marked text, for paper. Our explanations give way before they would need a second page. */
export function FeedbackSheet({ set, work }: { set: ClassSet; work: Work }): ReactElement {
  const feedback = feedbackOf(set, work);
  const explained = isLong(feedback) ? [] : commonestRules(explainedIn(feedback));
  const head = (
    <div className="sheet-head">
      <h2>{feedback.name}</h2>
      <p className="muted">{feedback.title}</p>
    </div>
  );
  return (
    <NamedPages head={head}>
      <TeachersSummary feedback={feedback} />
      <TeachersMarks feedback={feedback} />
      {explained.length > 0 && (
        <div>
          <h3>{t(returned.explained)}</h3>
          <Explanations text={feedback.text} remarks={explained} />
        </div>
      )}
      <p className="muted small">{asEdited(work.answer).result ? closingNote() : t(classSet.sheet.unmarked)}</p>
    </NamedPages>
  );
}
