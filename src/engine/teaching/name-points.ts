import type { Hint, HintPoint } from '../assessment';
import type { Lexicon } from '../lexicon/lexicon';
import { RecentCache } from '../recent-cache';
import type { Sentence } from '../text/sentences';
import { firstReaching } from '../text/span';
import { POINTS } from './points';
import { siteOf, type Site, type Word } from './site';
import { placeholdersOf } from './wording';

const LONGEST_VALUE = 60;
/** In characters. A hint in a sentence that has not changed is not named again. */
const named = new RecentCache<{ point: HintPoint | undefined }>(300_000, (key) => key.length);

function wordOnly(word: Word | undefined): string | undefined {
  return word && /[\p{L}\p{N}]/u.test(word.text) ? word.text : undefined;
}

function pointAt(site: Site): HintPoint | undefined {
  const always = {
    words: site.typed,
    around: site.around,
    previous: wordOnly(site.before[0]),
    next: wordOnly(site.after[0]),
  };
  for (const { id, why, recognise } of POINTS) {
    const found = recognise(site);
    if (!found) continue;
    const known: Record<string, string | undefined> = { ...always, ...(found === true ? {} : found) };
    const isKnown = (name: string): boolean => Boolean(known[name]) && (known[name] ?? '').length <= LONGEST_VALUE;
    const needed = why.map(placeholdersOf).find((names) => names.every(isKnown));
    if (needed) return { id, values: Object.fromEntries(needed.map((name) => [name, known[name] ?? ''])) };
  }
  return undefined;
}

/** Gives each hint the teaching point behind its best fix. A hint with no fix, or that no point fits, is unchanged. */
export function withPoints(hints: Hint[], text: string, sentences: Sentence[], lexicon: Lexicon): Hint[] {
  return hints.map((hint) => {
    const [fix] = hint.suggestions;
    const stretch = sentences.slice(firstReaching(sentences, hint.start), firstReaching(sentences, hint.end) + 1);
    if (fix === undefined || stretch.length === 0) return hint;
    const start = Math.min(hint.start, stretch[0]?.start ?? 0);
    const written = text.slice(start, Math.max(hint.end, stretch.at(-1)?.end ?? 0));
    const key = JSON.stringify([written, hint.start - start, hint.end - start, hint.type, hint.action, hint.rule, fix]);
    const { point } = named.remember(key, () => ({ point: pointAt(siteOf(hint, fix, text, stretch, lexicon)) }));
    return point ? { ...hint, point: point } : hint;
  });
}
