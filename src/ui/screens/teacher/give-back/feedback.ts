import { pointsOf, styleOf, taskOf } from '../../../../classroom/class-set';
import { asEdited } from '../../../../classroom/edited-answer';
import { samePlace, shownEdits, type Remark } from '../../../../classroom/edits';
import type { Feedback } from '../../../../classroom/feedback-file';
import { codedKinds, CODES, focused } from '../../../../classroom/focus';
import type { ClassSet } from '../../../../classroom/records';
import { markOf, pointsFor } from '../../../../classroom/rubric';
import type { CommentedText } from '../../../../classroom/word-file';
import type { Work } from '../../../../classroom/work';
import { levelLine } from '../../../shared/feedback/level-line';
import { wordsFor } from '../../../shared/feedback/remarks';
import { closingNote } from '../../../shared/feedback/TeachersMarks';
import { flagWords } from '../../../shared/feedback/TeachersSummary';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { fromTeacher } from '../../../shared/messages/from-teacher';
import { kinds } from '../../../shared/messages/kinds';
import { returned } from '../../../shared/messages/returned';
import { titleOf } from '../desk/desk';
import { workName } from '../marking/view';
import { criterionName } from '../rubric/names';

const words = classSet.sheet;

/** A link is short of room, so an empty list is left out. */
const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

function pointsIn(set: ClassSet, { answer }: Work): NonNullable<Feedback['points']> {
  if (set.withheld.includes('points')) return [];
  return pointsOf(set, answer).flatMap(({ point, verdict, isFound }) =>
    verdict === 'unsaid' ? [] : { point, state: verdict ?? (isFound ? 'found' : 'not-found') },
  );
}

function criteriaIn({ answer, rubric }: Work): NonNullable<Feedback['criteria']> {
  if (!rubric) return [];
  return rubric.criteria.flatMap((criterion) => {
    const [{ top, descriptors }, points] = [criterion, pointsFor(answer, criterion)];
    return points === undefined
      ? []
      : { name: criterionName(rubric, criterion), points, top, descriptor: descriptors[points]?.trim() ?? '' };
  });
}

/** The sheet, the Word file, the Redraft file and the link are all made from this, so they cannot differ. */
export function feedbackOf(set: ClassSet, work: Work): Feedback {
  const { answer } = work;
  const { text, remarks, result, cefr, isTeachersLevel, flags } = asEdited(answer);
  const [task, style] = [taskOf(set, answer), styleOf(set, answer)];
  const hidden = (result?.hints ?? []).filter((hint) => !remarks.includes(hint));
  // The learner's Redraft may have other models, and a hint where ours now has none.
  const removed = shownEdits(answer.edits).removed.filter((place) => !hidden.some((hint) => samePlace(hint, place)));
  return {
    name: workName(work),
    title: titleOf(work.isForOtherTask && task ? task : set),
    task,
    text,
    remarks: focused(remarks, style, set.withheld),
    cleared: [...hidden, ...removed].map(({ start, end }) => ({ start, end })),
    cefr: set.withheld.includes('level') ? null : cefr,
    isTeachersLevel,
    mark: markOf(answer, work.rubric),
    comment: answer.comment.trim(),
    returnedAt: answer.updatedAt,
    style,
    flags: unlessEmpty(flags),
    points: unlessEmpty(pointsIn(set, work)),
    criteria: unlessEmpty(criteriaIn(work)),
  };
}

function marginLines(remark: Remark, { text, style }: Feedback): string[] {
  const { name, explanation, fix } = wordsFor(remark, text);
  const code = remark.type && remark.fix === null ? CODES[remark.type] : '';
  return (style === 'corrections' ? [name, explanation, fix] : [code, remark.note ?? '']).filter(Boolean);
}

/** `formats/own-feedback.ts` knows each opening line by its label, to leave it out when the file comes back. */
export function commentedTextOf(feedback: Feedback): CommentedText {
  const { name, title, text, remarks, style, mark, comment, criteria = [], flags = [], points = [] } = feedback;
  const coded = style === 'codes' ? codedKinds(remarks) : [];
  const codes = coded.map((kind) => `${CODES[kind]} = ${t(kinds[kind].name)}`).join(', ');
  const labelled = [
    levelLine(feedback),
    mark && t(fromTeacher.mark, { mark }),
    ...criteria.map((criterion) => t(words.inWord.criterion, criterion)),
    ...flags.map((flag) => t(words.inWord.flag, flagWords(flag))),
    ...points.map(({ point, state }) => t(words.inWord.point, { point, state: t(returned.points[state]) })),
    codes && t(words.inWord.key, { codes }),
  ];
  return {
    title,
    header: name,
    // Only the comment may have several lines, so it comes last.
    opening: [
      ...labelled.map((line) => line.replace(/\s+/g, ' ').trim()),
      comment && t(fromTeacher.comment, { comment }),
    ].filter(Boolean),
    text,
    places: remarks.map((remark) => ({
      start: remark.start,
      end: remark.end,
      author: t(remark.isOwn ? fromTeacher.teacher : words.redraft),
      lines: marginLines(remark, feedback),
    })),
    closing: closingNote(),
  };
}
