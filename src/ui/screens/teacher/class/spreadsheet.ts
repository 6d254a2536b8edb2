import { scaleMarkOf } from '../../../../classroom/class-set';
import type { ClassAnswer } from '../../../../classroom/records';
import { markOf, pointsFor, rubricOf, totalFor } from '../../../../classroom/rubric';
import type { Cell } from '../../../../classroom/spreadsheet';
import { hintsPer100Words, shortScore, topicsIn } from '../../../../classroom/statistics';
import { asEdited, type EditedAnswer } from '../../../../classroom/edited-answer';
import { notHandedIn, type Work } from '../../../../classroom/work';
import { halfLevelOf } from '../../../../engine/scales';
import { formatTime } from '../../../shared/language/format';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { rubric as rubricWords } from '../../../shared/messages/rubric';
import { nameOf } from '../desk/desk';
import { markCell } from '../desk/ExportButtons';
import { topicName } from '../../../shared/feedback/remarks';
import { notesOf, type ClassView } from '../marking/view';
import { criterionHeadings } from '../rubric/names';

type Column = [
  heading: string,
  cell: (row: Omit<ClassAnswer, 'result'> & EditedAnswer, work: Work) => Cell | undefined,
];

const { table, exported, figures } = classSet;

/** The class-file reader finds the name, mark, comment and answer again by these headings. */
export function rowsOf(view: ClassView): Cell[][] {
  const onScale: Column = [t(table.scale), (_, { answer }) => markCell(scaleMarkOf(answer, view.scale))];
  const rubric = rubricOf(view.set);
  const criteria = (rubric ? criterionHeadings(rubric) : []).map(({ heading, criterion }): Column => [
    heading,
    (row) => pointsFor(row, criterion),
  ]);
  const total: Column = [t(rubricWords.totalHeading), (row) => totalFor(row, rubric)];
  const columns: Column[] = [
    [t(table.name), (_, { learner }) => nameOf(learner)],
    [t(table.level), ({ cefr }) => (cefr === null ? null : halfLevelOf(cefr))],
    [t(exported.score), ({ cefr }) => cefr && shortScore(cefr)],
    [t(exported.low), ({ range }) => range && halfLevelOf(range.low)],
    [t(exported.high), ({ range }) => range && halfLevelOf(range.high)],
    [
      t(exported.levelBy),
      ({ cefr, isTeachersLevel }) => cefr && t(isTeachersLevel ? exported.teacher : exported.redraft),
    ],
    ...(view.scale ? [onScale] : []),
    ...criteria,
    ...(rubric ? [total] : []),
    [t(table.mark), (_, { answer }) => markCell(markOf(answer, rubric))],
    [t(table.comment), ({ comment }) => comment],
    [t(table.words), ({ result }) => result?.wordCount],
    [t(table.rate), ({ result }, { answer }) => result && Number(hintsPer100Words(answer)?.toFixed(1))],
    [
      t(exported.kinds),
      (_, { answer }) =>
        topicsIn(answer)
          .map(({ topic, count }) => t(exported.topic, { name: topicName(topic), count }))
          .join(', '),
    ],
    [t(table.handedIn), ({ handedInAt }) => handedInAt && formatTime.moment(handedInAt)],
    [t(table.notes), ({ part }, work) => [part ?? [], notesOf(work, view)].flat().join(', ')],
    [t(exported.text), ({ text }) => text],
  ];
  const rows = view.works.map((work) =>
    columns.map(([, cell]) => cell({ ...work.answer, ...asEdited(work.answer) }, work) ?? null),
  );
  const absent = notHandedIn(view.people.roster, view.works)
    .filter((learner) => !view.works.some((work) => work.learner === learner))
    .map((learner) =>
      columns.map(
        ([name]) => ({ [t(table.name)]: nameOf(learner), [t(table.notes)]: t(figures.unanswered) })[name] ?? null,
      ),
    );
  return [columns.map(([heading]) => heading), ...rows, ...absent];
}
