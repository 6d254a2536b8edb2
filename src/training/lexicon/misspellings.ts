import { diffChars } from 'diff';
import type { Lexicon } from '../../engine/lexicon/lexicon';
import { LONGEST_RUN, withEdges, type SlipCosts } from '../../engine/lexicon/slip-cost';
import { normalise } from '../../engine/text/tokens';
import type { Essay } from '../corpora/essay';

export interface Misspelling {
  typed: string;
  /** In lower case. */
  meant: string;
}

const RAREST_SLIP = 2;
/** Added to the count of each run of letters, so that a slip seen in one rare word stays unlikely. */
const SMOOTHING = 30;
/** A correction that keeps less than this share of the letters is another word, not another spelling. */
const LEAST_LIKENESS = 0.6;

function likeness(a: string, b: string): number {
  const kept = diffChars(a, b).filter(({ added, removed }) => !added && !removed);
  return (2 * kept.reduce((sum, { value }) => sum + value.length, 0)) / (a.length + b.length);
}

/** The words that no dictionary has, and that an examiner respelt. Each counts once in an essay. */
export function misspellingsIn({ text, edits = [] }: Essay, lexicon: Lexicon): Misspelling[] {
  const found = edits.flatMap(({ start, end, correction }) => {
    const [typed, meant] = [normalise(text.slice(start, end)), normalise(correction ?? '').toLowerCase()];
    const isWhole = /^[A-Za-z']{2,}$/.test(typed) && !/\p{L}/u.test(text.charAt(start - 1) + text.charAt(end));
    // "was supposed" for "suppossed" fixes the grammar too.
    const isRight = meant
      .split(' ')
      .every((part) => lexicon.find(part) && (part === meant || meant.length <= typed.length + 2));
    if (!isWhole || !isRight || lexicon.knows(typed) || likeness(typed.toLowerCase(), meant) < LEAST_LIKENESS)
      return [];
    return [[typed.toLowerCase(), { typed, meant }] as const];
  });
  return [...new Map(found).values()];
}

/** Each stretch in which the words differ, alone and with letters on either side, as "typed|meant". */
function slipsOf({ typed, meant }: Misspelling): string[] {
  const [wrote, wanted] = [withEdges(typed.toLowerCase()), withEdges(meant)];
  const cuts: [number, number][] = [[0, 0]];
  for (const { value, added, removed } of diffChars(wrote, wanted)) {
    for (let count = 0; count < value.length; count++) {
      const [at, to] = cuts.at(-1)!;
      cuts.push([at + Number(!added), to + Number(!removed)]);
    }
  }
  const slips = cuts.flatMap(([at, to], index) =>
    cuts.slice(index + 1).map(([end, until]) => [wrote.slice(at, end), wanted.slice(to, until)] as const),
  );
  const short = slips.filter(([a, b]) => a !== b && Math.max(a.length, b.length) <= LONGEST_RUN);
  return [...new Set(short.map((pair) => pair.join('|')))];
}

function counted(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function runsOf(word: string): string[] {
  return [...word].flatMap((_, at) =>
    Array.from({ length: Math.min(LONGEST_RUN, word.length - at) + 1 }, (_, length) => word.slice(at, at + length)),
  );
}

/** Each different misspelling counts once, so that the costs carry over to other words. */
export function slipCosts(all: Misspelling[]): SlipCosts {
  const different = [...new Map(all.map((each) => [`${each.typed.toLowerCase()}|${each.meant}`, each])).values()];
  const chances = counted(different.flatMap(({ meant }) => runsOf(withEdges(meant))));
  const costs: SlipCosts = {};
  for (const [slip, count] of [...counted(different.flatMap(slipsOf))].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [typed = '', meant = ''] = slip.split('|');
    const cost = -Math.log((count - 0.5) / (chances.get(meant)! + SMOOTHING));
    if (count >= RAREST_SLIP) (costs[typed] ??= {})[meant] = Number(cost.toFixed(1));
  }
  return costs;
}

export function usualMeanings(all: Misspelling[]): Record<string, string> {
  const pairs = counted(all.map(({ typed, meant }) => `${typed.toLowerCase()}|${meant}`));
  // The commonest comes last, and so wins.
  const repeated = [...pairs].filter(([, count]) => count > 1).sort((a, b) => a[1] - b[1]);
  return Object.fromEntries(repeated.map(([pair]) => pair.split('|') as [string, string]));
}
