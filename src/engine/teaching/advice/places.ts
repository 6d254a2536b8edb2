import { labelled } from '../../grammar/labels';
import type { LabelTable } from '../../grammar/label-table';
import type { Match, Pattern } from '../../grammar/pattern';
import type { Lexicon } from '../../lexicon/lexicon';
import { RecentCache } from '../../recent-cache';
import type { Sentence } from '../../text/sentences';
import type { Span } from '../../text/span';
import type { Token } from '../../text/tokens';

/** In characters: a little more than the longest text allowed. An entry's fixed cost is counted too. */
const matched = new RecentCache<Map<Pattern, Match[]>>(150_000, (key) => key.length + 200);

export interface LabelledSentence extends Sentence {
  /** Kept from one check to the next, so that only a changed sentence is labelled again. */
  matchesOf(pattern: Pattern): Match[];
}

/** The words in the first of a pattern's square brackets that matched. */
export interface Found extends Span {
  sentence: LabelledSentence;
  tokens: Token[];
  /** The sentence's other tokens in lower case, the nearest first. */
  before: string[];
  after: string[];
}

const NONE: Match[] = [];

export function labelAll(sentences: Sentence[], lexicon: Lexicon): LabelledSentence[] {
  return sentences.map((sentence) => {
    const key = sentence.tokens.map(({ text, gapBefore }) => (gapBefore === 'none' ? '\t' : ' ') + text).join('');
    const known = matched.remember(key, () => new Map());
    let labels: LabelTable | undefined;
    const matchesOf = (pattern: Pattern): Match[] => {
      const matches = known.get(pattern) ?? pattern.matches((labels ??= labelled(sentence.tokens, lexicon)));
      known.set(pattern, matches.length > 0 ? matches : NONE);
      return matches;
    };
    return { ...sentence, matchesOf };
  });
}

/** In text order, and never overlapping. */
export function find(sentences: LabelledSentence[], pattern: Pattern): Found[] {
  const found: Found[] = [];
  for (const sentence of sentences) {
    for (const { captures } of sentence.matchesOf(pattern)) {
      const { from = 0, to = 0 } = captures.find(Boolean) ?? {};
      const tokens = sentence.tokens.slice(from, to);
      const [start, end] = [tokens[0]?.start ?? -1, tokens.at(-1)?.end ?? 0];
      if (start < (found.at(-1)?.end ?? 0)) continue;
      const words = sentence.tokens.map(({ text }) => text.toLowerCase());
      found.push({ start, end, sentence, tokens, before: words.slice(0, from).reverse(), after: words.slice(to) });
    }
  }
  return found;
}
