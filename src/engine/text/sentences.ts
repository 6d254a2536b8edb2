import { startsLower, startsUpper } from './casing';
import { paragraphsOf } from './lines';
import type { Span } from './span';
import { countsAsWord, eachTokenOfWriting, type Token } from './tokens';
import { verseIn } from './verse';

export interface Sentence extends Span {
  tokens: Token[];
  /** Counted from 0. */
  paragraph: number;
  /** A title, greeting or sign-off on a line of its own, which needs no verb or full stop. */
  isLabel: boolean;
  /** A label with running text below it. */
  isHeading?: boolean;
  /** It is in the lines of a poem. */
  isVerse?: boolean;
}

/** Text with no punctuation is cut here, so that no later step meets a sentence of unbounded length. */
export const MAX_SENTENCE_TOKENS = 120;
const MAX_LABEL_WORDS = 8;

const STOP = /^(\.+|[!?])$/;
const CLOSER = /^[)\]"']$/;
const LEADS_ON =
  /^(mrs?|ms|dr|prof|st|mt|vs|no|approx|esp|cf|incl|excl|tel|viz|capt|sgt|lt|col|gen|rev|hon|messrs|mx|e\.g|i\.e|p\.s)\.$/i;
const USUALLY_LAST = /^(etc|[\d.:]*[ap]\.m)\.$/i;
const DAY_OR_MONTH =
  /^((Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|June|July|August|(Septem|Octo|Novem|Decem)ber)$/;
const COMMON_OPENER =
  /^(I|We|You|He|She|It|They|The|This|That|These|There|A|An|My|Our|In|On|At|But|And|So|If|When|Then|However|Please|Also|After|What|Because)('\w+)?$/;
export const SAID =
  '(said|says|asked|asks|replied|answered|shouted|whispered|cried|screamed|yelled|explained|added|exclaimed)';
/** "she said" belongs to the speech before it, however that was closed. */
const SPEECH_TAG = new RegExp(
  `^(${SAID} |(Said|Asked|Replied|Shouted) |([a-z]+ ){1,2}(${SAID}|told)\\b|(\\w+ ){1,2}${SAID} (\\w+ly )?\\.)`,
);
const LOOKAHEAD = 5;

/** The dot of an abbreviation may be the full stop too; only the next word can tell. */
function abbreviationEnds(token: Token, next: Token): boolean {
  if (!countsAsWord(token) || !token.text.endsWith('.') || LEADS_ON.test(token.text)) return false;
  if (USUALLY_LAST.test(token.text)) return startsUpper(next.text) && !DAY_OR_MONTH.test(next.text);
  return COMMON_OPENER.test(next.text);
}

function closes(token: Token, after: Token | undefined): boolean {
  if (!CLOSER.test(token.text)) return false;
  const opensNext = after?.gapBefore === 'none' && countsAsWord(after);
  return /[)\]]/.test(token.text) || !opensNext;
}

function endsSentence(current: Token[], ahead: Token[]): boolean {
  const [last, next, afterNext] = [current.at(-1), ...ahead];
  if (!last || !next) return false;
  if (current.length >= MAX_SENTENCE_TOKENS) return true;
  if (STOP.test(next.text) || /^[,;:]$/.test(next.text) || next.kind === 'symbol' || closes(next, afterNext))
    return false;
  const stop = current.findLast((token) => !CLOSER.test(token.text) && token.kind !== 'symbol');
  if (!stop || !STOP.test(stop.text)) return abbreviationEnds(last, next);
  const isListNumber = current.length === 2 && current[0]?.kind === 'number';
  if (isListNumber || !current.some(countsAsWord)) return false;
  if (/^["']$/.test(last.text) && SPEECH_TAG.test(wordsOf({ tokens: ahead }).join(' '))) return false;
  // A lower-case word goes on after trailing dots or a quoted question, but not after a plain stop.
  const mayGoOn = stop.text.length > 1 || (CLOSER.test(last.text) && stop.text !== '.');
  return !(mayGoOn && startsLower(next.text));
}

function splitParagraph(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  let current: Token[] = [];
  tokens.forEach((token, index) => {
    if (endsSentence(current, tokens.slice(index, index + LOOKAHEAD))) {
      sentences.push(current);
      current = [];
    }
    current.push(token);
  });
  return [...sentences, current];
}

function isLabel(tokens: Token[]): boolean {
  return tokens.filter(countsAsWord).length <= MAX_LABEL_WORDS && !tokens.some((token) => STOP.test(token.text));
}

export function splitSentences(typed: string): Sentence[] {
  const all = [...eachTokenOfWriting(typed)];
  const [paragraphs, verse] = [paragraphsOf(all), verseIn(all)];
  return paragraphs.flatMap((paragraphTokens, paragraph) => {
    const groups = splitParagraph(paragraphTokens);
    const standsAlone = groups.length === 1 && isLabel(paragraphTokens);
    const below = paragraphs[paragraph + 1];
    return groups.map((tokens) => ({
      start: tokens[0]?.start ?? 0,
      end: tokens.at(-1)?.end ?? 0,
      tokens,
      paragraph,
      isLabel: standsAlone,
      isHeading: standsAlone && below !== undefined && !isLabel(below),
      isVerse: tokens.some((token) => verse.has(token)),
    }));
  });
}

/** The normalised text of each token. */
export function wordsOf({ tokens }: Pick<Sentence, 'tokens'>): string[] {
  return tokens.map((token) => token.text);
}
