// A list of references is other people's words, and far harder ones than most learners use.
import type { Span } from './span';

/** Model-written. */
const HEADINGS =
  'references?(?: list)?|list of (?:references|sources)|bibliography|webography|works? (?:cited|consulted)|sources?(?: used)?|citations|further reading|' +
  'referencias|referências|références|bibliograf[ií]a|bibliographie|literaturverzeichnis|quellen|kaynakça|参考文献|tài liệu tham khảo';
const HEADING = new RegExp(
  String.raw`^[#*_ ]{0,6}(?:\d{1,2}\.? )?(?:${HEADINGS})[*_]{0,2} ?(?:\.?$|[:：][*_ ]{0,3})`,
  'iu',
);

const YEAR = String.raw`(?:(?:1[5-9]|20)\d\d[a-z]?|n\. ?d\.)`;
const SURNAME = String.raw`(?:\p{Ll}{2,3} ){0,2}\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+)?`;
const MARKER = /^(?:[-*•–]|\[\d{1,3}\]|\d{1,3}[.)]) ?/;
/** "Okafor, N." and "Okafor, Ngozi." */
const AUTHOR = new RegExp(String.raw`^${SURNAME}, (?:\p{Lu}\.|\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}*)?\. \S)`, 'u');
/** "World Bank (2020). Title", but not "Okafor (2020) says". */
const DATED = new RegExp(String.raw`^[^()]{2,200}\(${YEAR}[^()]{0,20}\)[.,:]? ["“‘'*_]?\p{Lu}`, 'u');
const HAS_YEAR = new RegExp(String.raw`(?<!\d)${YEAR}(?!\d)`);
const ADDRESS = /https?:\/\/|www\.|\bdoi[:.]|\w\.(?:com|org|edu|gov|net)\b|\bwikipedia\b/i;
/** A title may have one of these, but a reference without an author does not. */
const SIGN_OF_A_SENTENCE =
  /\b(?:I|[Ww]e|[Yy]ou|[Hh]e|[Ss]he|[Tt]hey|[Ii]t|[Mm]y|is|are|was|were|has|have|had|can|will|would|should|says?|said)\b(?!\.)/;

const LONGEST_ENTRY = 600;
const MOST_WORDS_IN_A_BARE_TITLE = 12;

interface Line extends Span {
  text: string;
  /** The line above stopped in mid-sentence, with no empty line after it. */
  isWrapped: boolean;
  followsGap: boolean;
}

function linesIn(text: string): Line[] {
  const lines: Line[] = [];
  for (const { 0: typed, index: start } of text.matchAll(/\S[^\r\n]*/g)) {
    const above = lines.at(-1);
    const followsGap = !above || (text.slice(above.end, start).match(/\r\n|[\r\n]/g)?.length ?? 0) > 1;
    const isWrapped = !followsGap && !/[.!?:]["”’')]?$/.test(above.text.slice(-2));
    const words = typed.replace(/\s+/g, ' ').trimEnd();
    lines.push({ start, end: start + typed.length, text: words, followsGap, isWrapped });
  }
  return lines;
}

const isAuthorAndDate = (text: string): boolean => AUTHOR.test(text) && DATED.test(text);

function isReference(line: string): boolean {
  if (line.length > LONGEST_ENTRY) return false;
  const text = line.replace(MARKER, '');
  const opening = DATED.exec(text)?.[0];
  if (opening !== undefined && !SIGN_OF_A_SENTENCE.test(opening)) return true;
  if (SIGN_OF_A_SENTENCE.test(text.replace(/["“][^"“”]*["”]|\S*\/\S*/g, ''))) {
    return AUTHOR.test(text) && HAS_YEAR.test(text);
  }
  const words = text.match(/\p{L}{4,}/gu) ?? [];
  const isMostlyNames = words.filter((word) => /^\p{Lu}/u.test(word)).length * 2 > words.length;
  const hasParts = /[.,;] .*[.,;] /.test(text);
  return (
    AUTHOR.test(text) || ADDRESS.test(text) || (HAS_YEAR.test(text) && (isMostlyNames || (hasParts && text !== line)))
  );
}

/** Where the list that begins at `first` ends: the index of the first line that is not in it. */
function endOfList(lines: Line[], first: number): number {
  let end = first;
  for (let at = first, line = lines[at]; line; line = lines[++at]) {
    const { text, followsGap, isWrapped } = line;
    const goesOn = at === end && at > first && !followsGap;
    const isSentence = SIGN_OF_A_SENTENCE.test(text);
    const isShort = text.split(' ').length <= MOST_WORDS_IN_A_BARE_TITLE;
    const isWrappedEntry = goesOn && (isSentence ? isWrapped && /^\p{Ll}/u.test(text) : isShort || isWrapped);
    if (isReference(text) || isWrappedEntry) end = at + 1;
    // One short line, such as a book's bare title, may stand between two references.
    else if (isSentence || !isShort || at > end) break;
  }
  return end;
}

/** Lists under a heading such as "References", and authors with dates that end the text. Some writing must come first. */
export function referencesIn(text: string): Span[] {
  const lines = linesIn(text);
  const lists: Span[] = [];
  for (let at = 1, line = lines[at]; line; line = lines[++at]) {
    const heading = HEADING.exec(line.text)?.[0];
    const rest = line.text.slice(heading?.length ?? 0);
    if (heading === undefined && (line.isWrapped || !isAuthorAndDate(rest.replace(MARKER, '')))) continue;
    if (heading !== undefined && /^\p{Ll}/u.test(heading) && line.isWrapped) continue;
    line.text = rest;
    const first = rest === '' ? at + 1 : at;
    const end = endOfList(lines, first);
    if (end === first) continue;
    if (heading !== undefined || end === lines.length) lists.push({ start: line.start, end: lines[end - 1]?.end ?? 0 });
    at = end - 1;
  }
  return lists;
}
