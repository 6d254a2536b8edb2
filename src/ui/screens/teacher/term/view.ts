import type { SchoolClass } from '../../../../classroom/records';
import { markOf } from '../../../../classroom/rubric';
import type { Cell } from '../../../../classroom/spreadsheet';
import { shortScore } from '../../../../classroom/statistics';
import type { Entry, Term } from '../../../../classroom/term';
import { halfLevelOf } from '../../../../engine/scales';
import { t } from '../../../shared/language/t';
import { term as words } from '../../../shared/messages/term';
import { nameOf, titleOf } from '../desk/desk';
import { markCell } from '../desk/ExportButtons';
import type { People } from '../people/people';
import { topicName } from '../../../shared/feedback/remarks';

/** What every screen of a class is drawn from. */
export interface TermView {
  schoolClass: SchoolClass;
  people: People;
  term: Term;
}

/** The teacher's, on the latest draft that has one. */
export function writtenOn({ works }: Entry, field: 'mark' | 'comment'): string {
  const written = works.map(({ drafts, rubric }) =>
    drafts.map((draft) => (field === 'mark' ? markOf(draft, rubric) : draft.comment.trim())).findLast(Boolean),
  );
  return written.filter(Boolean).join(' · ');
}

export function whyNoLevel({ works, isWaiting }: Entry): string {
  return t(works.length === 0 ? words.table.missing : isWaiting ? words.table.waiting : words.table.noLevel);
}

/** The whole term as one sheet: a row for each learner, and four columns for each set. */
export function rowsOf({ term }: TermView): Cell[][] {
  const { exported, table, trend: trends } = words;
  const head = [
    t(table.learner),
    ...term.sets.flatMap(({ set }) =>
      [exported.level, exported.score, exported.revised, exported.mark].map((heading) =>
        t(heading, { set: titleOf(set) }),
      ),
    ),
    ...[t(trends.title), t(exported.change), t(exported.error), t(table.missing), t(words.persisting.title)],
  ];
  const rows = term.learners.map(({ learner, entries, trend, persisting }) => [
    nameOf(learner),
    ...entries.flatMap((entry) => [
      entry.first ? halfLevelOf(entry.first.cefr) : whyNoLevel(entry),
      entry.first ? shortScore(entry.first.cefr) : null,
      entry.revised ? halfLevelOf(entry.revised.cefr) : null,
      markCell(writtenOn(entry, 'mark')),
    ]),
    t(trends[trend?.direction ?? 'tooFew']),
    trend ? Number(trend.change.toFixed(2)) : null,
    trend ? Number(trend.error.toFixed(2)) : null,
    learner.hasLeft ? t(table.left) : entries.filter(({ works }) => works.length === 0).length,
    persisting.map(({ topic }) => topicName(topic)).join(', '),
  ]);
  return [head, ...rows];
}
