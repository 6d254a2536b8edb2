import { LINK_PURPOSES, type LinkPurpose, type Link } from '../assessment-parts';
import type { Sentence } from '../text/sentences';
import type { Token } from '../text/tokens';

// A leading "^" marks a word that links only at the start of a clause: "So we left", but not "so big".
const LINKS: Record<LinkPurpose, string> = {
  adding:
    'also, in addition, moreover, furthermore, besides, as well as, what is more, not only, additionally, similarly',
  contrast:
    'but, however, although, though, even though, whereas, despite, in spite of, on the other hand, nevertheless, in contrast, instead, ^yet, ^while',
  reason: 'because, because of, due to, owing to, thanks to, ^since, in order to, so that',
  result: '^so, therefore, as a result, consequently, thus, hence, for this reason, that is why',
  order:
    '^first, first of all, firstly, ^second, secondly, thirdly, then, ^next, after that, afterwards, finally, meanwhile, in the end, to begin with, lastly',
  example: 'for example, for instance, such as, in particular, in other words, in fact, especially',
  condition: 'if, unless, as long as, provided that, otherwise, in case, even if',
  summary: 'in conclusion, to sum up, to conclude, ^overall, all in all, in short, on the whole, in summary',
};

const PHRASES = new Map(
  LINK_PURPOSES.flatMap((purpose) => LINKS[purpose].split(', ').map((phrase) => [phrase, purpose] as const)),
);
const LONGEST_PHRASE = 4;
const FIRST_WORDS = new Set([...PHRASES.keys()].map((phrase) => phrase.replace(/^\^| .*/g, '')));

function linkAt(tokens: Token[], at: number): { word: string; purpose: LinkPurpose; length: number } | undefined {
  if (!FIRST_WORDS.has(tokens[at]?.text.toLowerCase() ?? '')) return undefined;
  const opensClause = at === 0 || /^([,;]|and)$/.test(tokens[at - 1]?.text ?? '');
  for (let length = Math.min(LONGEST_PHRASE, tokens.length - at); length > 0; length--) {
    const word = tokens
      .slice(at, at + length)
      .map((token) => token.text.toLowerCase())
      .join(' ');
    const purpose = PHRASES.get(word) ?? (opensClause ? PHRASES.get(`^${word}`) : undefined);
    if (purpose) return { word, purpose, length };
  }
  return undefined;
}

/** In order of first use. */
export function linkingWords(sentences: Sentence[]): Link[] {
  const links = new Map<string, Link>();
  for (const { tokens } of sentences) {
    for (let at = 0; at < tokens.length; at++) {
      const found = linkAt(tokens, at);
      if (!found) continue;
      const link = links.get(found.word) ?? { word: found.word, purpose: found.purpose, places: [] };
      link.places.push({ start: tokens[at]?.start ?? 0, end: tokens[(at += found.length - 1)]?.end ?? 0 });
      links.set(found.word, link);
    }
  }
  return [...links.values()];
}
