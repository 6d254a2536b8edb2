import type { Hint } from '../../engine/assessment';
import { createEngine } from '../../engine/engine';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { withPoints } from '../../engine/teaching/name-points';
import { POINTS } from '../../engine/teaching/points';
import { splitSentences } from '../../engine/text/sentences';
import type { Essay } from '../corpora/essay';
import { readCorrected } from '../corpora/learners';
import { writeFigures } from '../docs';
import { committedModels } from '../models-folder';
import { markdownTable, percent } from '../report';

/** Enough to rank the points, in a few minutes. */
const EVERY_NTH = { train: 8, dev: 5 };

/** An examiner's corrections, as if they were our hints. */
function examinersHints({ edits = [] }: Essay): Hint[] {
  return edits.flatMap(({ start, end, correction, type }) => {
    if (correction === null || type === null) return [];
    const suggestions = [start === end ? ` ${correction} ` : correction];
    return [{ start, end, type, action: 'replace' as const, confidence: 1, suggestions, sure: true as const }];
  });
}

function sharesNamed(hints: Hint[]): string {
  const share = (counts: (hint: Hint) => boolean): string => percent(hints.filter(counts).length / hints.length);
  return markdownTable(
    [`Of ${hints.length.toLocaleString('en')} hints on development essays, without the reader`, 'Share'],
    [
      ['Have a point', share(({ point }) => point !== undefined)],
      ['Have a point and a word pair', share(({ point }) => point?.values.pair !== undefined)],
      ['Have a fix, but no point', share(({ point, suggestions }) => !point && suggestions.length > 0)],
      ['Have no fix, and so no point', share(({ suggestions }) => suggestions.length === 0)],
    ],
  );
}

/** How often each teaching point occurs in the training corpora, and how many development hints get one. */
export async function reportTeachingPoints(corpora: string): Promise<string> {
  const [lexicon, engine] = await Promise.all([loadLexicon(committedModels), createEngine(committedModels)]);
  const corrections = readCorrected(corpora, 'train')
    .filter((_, index) => index % EVERY_NTH.train === 0)
    .flatMap((essay) => withPoints(examinersHints(essay), essay.text, splitSentences(essay.text), lexicon));
  const given = readCorrected(corpora, 'dev')
    .filter((_, index) => index % EVERY_NTH.dev === 1)
    .flatMap(({ text }) => engine.assess({ text }).hints);
  const hints = given.filter(({ suggestions }) => suggestions.length > 0);
  writeFigures('docs/teaching.md', 'named', sharesNamed(given));
  const row = (name: string, counts: (hint: Hint) => boolean): string[] => [
    name,
    ...[corrections, hints].map(
      (all) => `${all.filter(counts).length} (${percent(all.filter(counts).length / all.length)})`,
    ),
  ];
  const rows = POINTS.map(({ id }) => row(id, ({ point }) => point?.id === id));
  return markdownTable(
    ['Point', 'Examiners’ corrections, training', 'Hints with a fix, development'],
    [row('Any', ({ point }) => point !== undefined), ...rows.sort((a, b) => parseInt(b[1]!) - parseInt(a[1]!))],
  );
}
