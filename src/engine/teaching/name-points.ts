import type { Hint, HintPoint } from '../assessment-parts';
import type { Word } from '../grammar/phrases';
import type { Lexicon } from '../lexicon/lexicon';
import { RecentCache } from '../recent-cache';
import type { Sentence } from '../text/sentences';
import { firstReaching } from '../text/span';
import { explanationsOf } from './explanations';
import { RECOGNISERS } from './recognisers';
import { siteOf, type Site } from './site';
import { pairOf } from './word-pairs';
import { placeholdersOf } from './wording';

const LONGEST_VALUE = 60;
/**
 * These points say what the writer meant, which the sentence alone may not show. A less certain hint is too often
 * wrong about that, so it is explained by its kind.
 */
const LEAST_CERTAINTY: Record<string, number> = {
  'the-known': 0.85,
  'a-or-the': 0.7,
  'no-the-in-general': 0.7,
  'plural-noun': 0.7,
  'missing-object': 0.7,
  'will-would': 0.7,
  'present-simple': 0.7,
  'past-simple': 0.7,
};
/** These points are about which word to use, so a lesson on the two words says more than the point's own. */
const ABOUT_WORDS = new Set(['confused-words', 'make-do', 'too-very-so', 'sound-alike', 'word-families']);
/** In characters. A hint in a sentence that has not changed is not named again. */
const named = new RecentCache<{ point: HintPoint | undefined }>(300_000, (key) => key.length);

function wordOnly(word: Word | undefined): string | undefined {
  return word && /[\p{L}\p{N}]/u.test(word.text) ? word.text : undefined;
}

/**
 * The point with just the values that one of its explanations needs, or undefined if none can be filled in. Of those
 * that can, the first that quotes a `found` value wins, or else the first.
 */
function explained(id: string, found: Record<string, string | undefined>, site: Site): HintPoint | undefined {
  const always = {
    words: site.typed,
    around: site.around,
    previous: wordOnly(site.before[0]),
    next: wordOnly(site.after[0]),
  };
  const known: Record<string, string | undefined> = { ...always, ...found };
  const isKnown = (name: string): boolean => Boolean(known[name]) && (known[name] ?? '').length <= LONGEST_VALUE;
  const usable = explanationsOf(id)
    .map(placeholdersOf)
    .filter((names) => names.every(isKnown));
  const needed = usable.find((names) => names.some((name) => !(name in always))) ?? usable[0];
  return needed && { id, values: Object.fromEntries(needed.map((name) => [name, known[name] ?? ''])) };
}

function recognised(site: Site): HintPoint | undefined {
  for (const [id, recognise] of Object.entries(RECOGNISERS)) {
    const found = recognise(site);
    const point = found && explained(id, found === true ? {} : found, site);
    if (point) return site.certainty >= (LEAST_CERTAINTY[id] ?? 0) ? point : undefined;
  }
  return undefined;
}

function pointFor({ rule, point }: Hint, site: Site): HintPoint | undefined {
  const found = rule === undefined ? recognised(site) : point && explained(point.id, point.values, site);
  const pair = found && ABOUT_WORDS.has(found.id) ? pairOf(site) : undefined;
  return found && pair ? { id: found.id, values: { ...found.values, pair: pair.id, written: pair.written } } : found;
}

/** Completes the point that a rule named, or recognises one from a model's fix. A hint with no fix gets none. */
export function withPoints(hints: Hint[], text: string, sentences: Sentence[], lexicon: Lexicon): Hint[] {
  return hints.map((hint) => {
    const [fix] = hint.suggestions;
    const stretch = sentences.slice(firstReaching(sentences, hint.start), firstReaching(sentences, hint.end) + 1);
    if (fix === undefined || stretch.length === 0) return hint;
    const start = Math.min(hint.start, stretch[0]?.start ?? 0);
    const written = text.slice(start, Math.max(hint.end, stretch.at(-1)?.end ?? 0));
    const key = JSON.stringify([written, { ...hint, start: hint.start - start, end: hint.end - start }]);
    const { point } = named.remember(key, () => ({ point: pointFor(hint, siteOf(hint, fix, text, stretch, lexicon)) }));
    const result: Hint = { ...hint, point };
    if (!point) delete result.point;
    return result;
  });
}
