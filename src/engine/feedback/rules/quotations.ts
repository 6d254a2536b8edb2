// Words that the writer only repeats: an exact quotation, and the title of a work.
import { setOf } from '../../grammar/word-classes';
import { isAllCapitals, startsLower, startsUpper } from '../../text/casing';
import type { Token } from '../../text/tokens';

/** From the first token up to the last. */
type Range = [from: number, to: number];

const WRITTEN =
  /\b(signs?|notices?|notes?|posters?|menus?|labels?|graffiti|banners?|slogans?|headlines?|t-shirt|sticker|placard|tweets?|exact words|word for word|verbatim|quote[ds]?|misspel\w+|typo|mistakes?|errors?|wrongly|incorrect\w*|instead of|dialect|accent|slang|lyrics|toddler|(little|baby) (brother|sister|cousin)|\w+-year-old)\b/i;
const DIALECT = /\b(ain't|y'all|innit|dunno|nowt|summat|yer)\b/i;
const DOUBLE_NEGATIVE = /(n't|never) (\w+ ){0,2}(no|nothing|nobody|nowhere)\b/i;
/** Only someone who is quoting exactly marks their own changes: "[t]he", "[…]". */
const EDITORS_MARK = /\[ ?(\p{L}{1,3}|…|\. ?\. ?\.) ?\]/u;
const WORK = 'book|novel|film|movie|song|album|poem|play|series|musical';
const BEFORE_TITLE = new RegExp(
  `\\b((${WORK})s?( is| was| ,| like| such as)?|read(s|ing)?|watch(ed|es|ing)?|s[aiu]ng(s|ing)?|seen|listen\\w* to|(${WORK}) (called|titled|entitled)|wrote)$`,
  'i',
);
const AFTER_TITLE = new RegExp(`^(is|was) (\\w+ ){1,4}(${WORK})s?\\b`);
const SMALL_IN_TITLES = setOf('a an the of in on at to for with from by and or');
/** Without quotation marks, "[sic]" is about so many words before it. */
const SIC_REACH = 3;

const textOf = (tokens: Token[]): string => tokens.map(({ text }) => text).join(' ');
const slotsIn = ([from, to]: Range): number[] => Array.from({ length: to - from }, (_, step) => from + step);

/** With their marks. A quotation that goes on into the next sentence ends with this one. */
function quotationsIn(tokens: Token[]): Range[] {
  const ranges: Range[] = [];
  let open: number | undefined;
  tokens.forEach(({ text, gapBefore }, slot) => {
    if (open !== undefined && text === tokens[open]?.text && gapBefore === 'none') {
      ranges.push([open, slot + 1]);
      open = undefined;
    } else if (/^["']$/.test(text) && (slot === 0 || gapBefore !== 'none') && tokens[slot + 1]?.gapBefore === 'none')
      open ??= slot;
  });
  return open !== undefined && tokens[open]?.text === '"' ? [...ranges, [open, tokens.length]] : ranges;
}

export function exactQuotationSlots(tokens: Token[]): number[] {
  const sics = tokens.flatMap(({ text }, slot) =>
    /^sic$/i.test(text) && /^[[(]$/.test(tokens[slot - 1]?.text ?? '') ? slot : [],
  );
  const exact = quotationsIn(tokens).filter(([from, to]) => {
    const [inside, around] = [textOf(tokens.slice(from, to)), textOf(tokens.toSpliced(from, to - from))];
    return (
      sics.some((slot) => from < slot && slot <= to + 2) ||
      WRITTEN.test(around) ||
      EDITORS_MARK.test(inside) ||
      DIALECT.test(inside) ||
      DOUBLE_NEGATIVE.test(inside)
    );
  });
  return [...exact, ...sics.map((slot): Range => [Math.max(0, slot - 1 - SIC_REACH), slot + 3])].flatMap(slotsIn);
}

const hasOwnCapital = ({ text }: Token): boolean => startsUpper(text) && !isAllCapitals(text) && !/^I('|$)/.test(text);

function capitalisedRuns(tokens: Token[]): Range[] {
  const runs: Range[] = [];
  tokens.forEach((token, slot) => {
    if (!hasOwnCapital(token)) return;
    const last = runs.at(-1);
    const isJoined =
      last &&
      slot - last[1] <= 2 &&
      tokens.slice(last[1], slot).every(({ text }) => SMALL_IN_TITLES.has(text) || text === 'I');
    if (isJoined) last[1] = slot + 1;
    else runs.push([slot, slot + 1]);
  });
  return runs;
}

export function titleSlots(tokens: Token[]): number[] {
  if (!tokens.some(({ text }) => startsLower(text) && !SMALL_IN_TITLES.has(text))) return [];
  const quoted = quotationsIn(tokens).filter(([from, to]) => {
    const words = tokens.slice(from, to).filter(({ kind }) => kind === 'word');
    const isTitleCase =
      words.filter(hasOwnCapital).length > 1 &&
      words.every(({ text }) => !startsLower(text) || SMALL_IN_TITLES.has(text));
    return (
      isTitleCase ||
      /\b(song|album|poem|film|movie|book|novel)( is)?( called| titled)?$/i.test(textOf(tokens.slice(0, from)))
    );
  });
  const unquoted = capitalisedRuns(tokens).filter(([from, to]) => {
    const capitals = tokens.slice(Math.max(from, 1), to).filter(hasOwnCapital).length;
    return (
      capitals > 1 && (BEFORE_TITLE.test(textOf(tokens.slice(0, from))) || AFTER_TITLE.test(textOf(tokens.slice(to))))
    );
  });
  return [...quoted.map(([from, to]): Range => [from + 1, to - 1]), ...unquoted].flatMap(slotsIn);
}
