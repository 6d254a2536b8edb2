import { RecentCache } from '../../recent-cache';
import type { Sentence } from '../../text/sentences';
import type { Span } from '../../text/span';
import { countsAsWord, type Token } from '../../text/tokens';

const LONGEST_TOKEN = 40;
/** In characters: a little more than the longest text allowed. An entry's fixed cost is counted too. */
const searched = new RecentCache<Line['searches']>(150_000, (flat) => flat.length + 200);

/** A sentence as patterns see it: in lower case, with one space between its tokens, punctuation included. */
export interface Line extends Sentence {
  flat: string;
  /** Where each token starts in `flat`. */
  offsets: number[];
  wordCount: number;
  /** Whether each pattern has been found in these words, kept from one check to the next. */
  searches: WeakMap<RegExp, boolean>;
}

export interface Match extends Span {
  line: Line;
  tokens: Token[];
  /** The line on each side of the match, and the match itself. */
  left: string;
  flat: string;
  right: string;
}

export function lineOf(sentence: Sentence): Line {
  const words = sentence.tokens.map(({ text }) => text.slice(0, LONGEST_TOKEN).toLowerCase());
  let offset = 0;
  const offsets = words.map((word) => (offset += word.length + 1) - word.length - 1);
  const [flat, wordCount] = [words.join(' '), sentence.tokens.filter(countsAsWord).length];
  return { ...sentence, flat, offsets, wordCount, searches: searched.remember(flat, () => new WeakMap()) };
}

/** A pattern that matches whole tokens only. White space in the source stands for one space. */
export function pattern(source: string): RegExp {
  const tidied = source.replace(/\|\s*\n\s*/g, '|').replace(/\s+/g, ' ');
  // A Unicode pattern takes several times as long to compile.
  return new RegExp(`(?<![^ ])(?:${tidied})(?![^ ])`, source.includes('\\p{') ? 'gu' : 'g');
}

export function findAll(lines: Line[], wanted: RegExp): Match[] {
  // `matchAll` copies the pattern for each line, which costs more than searching it.
  const matching = lines.filter(({ flat, searches }) => {
    if (!searches.has(wanted)) searches.set(wanted, flat.search(wanted) >= 0);
    return searches.get(wanted);
  });
  return matching.flatMap((line) =>
    [...line.flat.matchAll(wanted)].map(({ 0: flat, index }) => {
      const tokens = line.tokens.filter((_, at) => {
        const offset = line.offsets[at] ?? 0;
        return offset >= index && offset < index + flat.length;
      });
      const [left, right] = [line.flat.slice(0, index).trimEnd(), line.flat.slice(index + flat.length + 1)];
      return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0, line, tokens, left, flat, right };
    }),
  );
}

export function wordsIn({ tokens }: Pick<Match, 'tokens'>): string {
  return tokens
    .map(({ text }) => text.slice(0, LONGEST_TOKEN))
    .join(' ')
    .replace(/ (?=[,.!?])/g, '');
}

/** The lines of each paragraph, in order. */
export function paragraphsIn(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  lines.forEach((line, index) => {
    if (line.paragraph !== lines[index - 1]?.paragraph) paragraphs.push([]);
    paragraphs.at(-1)?.push(line);
  });
  return paragraphs;
}

export function wordCountOf(lines: Line[]): number {
  return lines.reduce((sum, { wordCount }) => sum + wordCount, 0);
}
