import { scaleMarkOf } from '../../../../classroom/class-set';
import type { ClassAnswer } from '../../../../classroom/records';
import type { Cell } from '../../../../classroom/spreadsheet';
import { hintsPer100Words, shortScore, topicsIn } from '../../../../classroom/statistics';
import { versionOf, type Version } from '../../../../classroom/version';
import { notHandedIn, type Work } from '../../../../classroom/work';
import { halfLevelOf } from '../../../../engine/scales';
import { classSet } from '../../../shared/messages/class-set';
import { teacher } from '../../../shared/messages/teacher';
import { nameOf } from '../desk/desk';
import { markCell } from '../desk/ExportButtons';
import { topicName } from '../../../shared/feedback/remarks';
import { notesOf, type ClassView } from '../marking/view';

type Column = [heading: string, cell: (row: Omit<ClassAnswer, 'result'> & Version, work: Work) => Cell | undefined];

const { table, exported, figures } = classSet;

/** The class-file reader finds the name, mark, comment and answer again by these headings. */
export function rowsOf(view: ClassView): Cell[][] {
  const onScale: Column = [table.scale, (_, { answer }) => markCell(scaleMarkOf(answer, view.scale))];
  const columns: Column[] = [
    [table.name, (_, { learner }) => nameOf(learner)],
    [table.level, ({ cefr }) => (cefr === null ? null : halfLevelOf(cefr))],
    [exported.score, ({ cefr }) => cefr && shortScore(cefr)],
    [exported.low, ({ range }) => range && halfLevelOf(range.low)],
    [exported.high, ({ range }) => range && halfLevelOf(range.high)],
    [exported.levelBy, ({ cefr, isTeachersLevel }) => cefr && (isTeachersLevel ? exported.teacher : exported.redraft)],
    ...(view.scale ? [onScale] : []),
    [table.mark, ({ mark }) => markCell(mark)],
    [table.comment, ({ comment }) => comment],
    [table.words, ({ result }) => result?.wordCount],
    [table.rate, ({ result }, { answer }) => result && Number(hintsPer100Words(answer)?.toFixed(1))],
    [
      exported.kinds,
      (_, { answer }) =>
        topicsIn(answer)
          .map(({ topic, count }) => exported.topic(topicName(topic), count))
          .join(', '),
    ],
    [table.handedIn, ({ handedInAt }) => handedInAt && teacher.moment(handedInAt)],
    [table.notes, ({ part }, work) => [part ?? [], notesOf(work, view)].flat().join(', ')],
    [exported.text, ({ text }) => text],
  ];
  const rows = view.works.map((work) =>
    columns.map(([, cell]) => cell({ ...work.answer, ...versionOf(work.answer) }, work) ?? null),
  );
  const absent = notHandedIn(view.people.roster, view.works)
    .filter((learner) => !view.works.some((work) => work.learner === learner))
    .map((learner) =>
      columns.map(([name]) => ({ [table.name]: nameOf(learner), [table.notes]: figures.unanswered })[name] ?? null),
    );
  return [columns.map(([heading]) => heading), ...rows, ...absent];
}
