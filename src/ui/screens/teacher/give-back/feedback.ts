import * as v from 'valibot';
import { taskOf } from '../../../../classroom/class-set';
import { RemarkSchema, samePlace, shownEdits, type Remark } from '../../../../classroom/edits';
import type { Feedback } from '../../../../classroom/feedback-file';
import type { ClassSet } from '../../../../classroom/records';
import { asEdited } from '../../../../classroom/edited-answer';
import type { CommentedText } from '../../../../classroom/word-file';
import type { Work } from '../../../../classroom/work';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { fromTeacher } from '../../../shared/messages/from-teacher';
import { workName } from '../marking/view';
import { titleOf } from '../desk/desk';
import { wordsFor } from '../../../shared/feedback/remarks';
import { levelLine } from '../../../shared/feedback/level-line';

const words = classSet.sheet;

/** A remark that was only a fix still says that something is wrong. */
function withoutFix(remark: Remark): Remark {
  return { ...remark, fix: null, note: remark.note || (remark.type ? undefined : t(words.lookAgain)) };
}

/** The sheet, the Word file and the Redraft file are all made from this, so they cannot differ. */
export function feedbackOf(set: ClassSet, work: Work, withFixes: boolean): Feedback {
  const { answer } = work;
  const { text, remarks, result, cefr, isTeachersLevel } = asEdited(answer);
  const task = taskOf(set, answer);
  const hidden = (result?.hints ?? []).filter((hint) => !remarks.includes(hint));
  // The learner's Redraft may have other models, and a hint where ours now has none.
  const removed = shownEdits(answer.edits).removed.filter((place) => !hidden.some((hint) => samePlace(hint, place)));
  return {
    name: workName(work),
    title: titleOf(work.isForOtherTask && task ? task : set),
    task,
    text,
    // The schema drops what a remark does not name, such as our other fixes.
    remarks: remarks.map((remark) => v.parse(RemarkSchema, withFixes ? remark : withoutFix(remark))),
    cleared: [...hidden, ...removed].map(({ start, end }) => ({ start, end })),
    cefr,
    isTeachersLevel,
    mark: answer.mark.trim(),
    comment: answer.comment.trim(),
    returnedAt: answer.updatedAt,
  };
}

export function commentedTextOf(feedback: Feedback): CommentedText {
  const { name, title, text, remarks, mark, comment } = feedback;
  return {
    title,
    header: name,
    opening: [
      levelLine(feedback),
      mark && t(fromTeacher.mark, { mark }),
      comment && t(fromTeacher.comment, { comment }),
    ].filter(Boolean),
    text,
    comments: remarks.map((remark) => ({
      start: remark.start,
      end: remark.end,
      author: t(remark.isOwn ? fromTeacher.teacher : words.redraft),
      lines: Object.values(wordsFor(remark, text)).filter(Boolean),
    })),
    closing: t(fromTeacher.note),
  };
}
