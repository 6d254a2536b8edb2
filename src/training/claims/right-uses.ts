import { createEngine } from '../../engine/engine';
import { RIGHT_USES } from '../../engine/teaching/advice/right-use-patterns';
import { POINTS } from '../../engine/teaching/points';
import { overlaps } from '../../engine/text/span';
import { readCorrected } from '../corpora/learners';
import { writeFigures } from '../docs';
import { committedModels } from '../models-folder';
import { markdownTable, percent, progress } from '../report';
import { inputOf } from './figures';

const LEAST_TRUE = 0.95;
/** A point with fewer uses has no figure of its own. */
const LEAST_USES = 40;
const LOWEST_LISTED = 3;

const shareOf = (uses: { isRight: boolean }[]): number => uses.filter(({ isRight }) => isRight).length / uses.length;

/** The patterns were tuned on the even development essays, so the odd ones report. */
export async function reportRightUses(corpora: string): Promise<string> {
  const engine = await createEngine(committedModels);
  const essays = readCorrected(corpora, 'dev').filter((_, at) => at % 2 === 1);
  const uses = essays.flatMap((essay) =>
    engine.assess(inputOf(essay)).guidance.rightUses.map((use) => ({
      point: use.point,
      isRight: !essay.edits?.some((edit) => overlaps(edit, use)),
    })),
  );
  if (shareOf(uses) < LEAST_TRUE) {
    progress('Too few of the uses are right. Mend or cut the weakest patterns.');
    process.exitCode = 1;
  }
  const ids = Object.keys(RIGHT_USES);
  const measured = ids
    .map((id) => ({ id, own: uses.filter(({ point }) => point === id) }))
    .filter(({ own }) => own.length >= LEAST_USES)
    .sort((a, b) => shareOf(a.own) - shareOf(b.own));
  const lowest = measured.slice(0, LOWEST_LISTED).map(({ id, own }) => `\`${id}\` ${percent(shareOf(own))}`);
  const table = markdownTable(
    ['Statement', 'Points with a pattern', 'Essays', 'Uses', 'Left as they are by the examiner'],
    [
      [
        'You used this rule rightly so many times',
        `${ids.length} of ${POINTS.length}`,
        String(essays.length),
        String(uses.length),
        percent(shareOf(uses)),
      ],
    ],
  );
  const reaching = measured.filter(({ own }) => shareOf(own) >= LEAST_TRUE).length;
  const spread = `Of the ${measured.length} points with ${LEAST_USES} uses or more, ${reaching} reach 95% alone. The lowest are ${lowest.join(', ')}.`;
  return writeFigures('docs/claims.md', 'right-uses', `${table}\n\n${spread}`);
}
