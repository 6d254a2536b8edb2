import { rejoined } from './broken-words';
import {
  isLForI,
  MISKEYED_SHORT_FORM,
  withApostrophe,
  withEnglishDigits,
  withEnglishLetters,
  withEnglishMarks,
} from './keyboards';
import { ListMarkers } from './list-markers';
import { foundWithout, without } from './omit';
import type { Span } from './span';
import { wrappingOf } from './wrapping';

/** An address is one on a computer: a link, an email address, a file name, a hashtag or a handle. */
export type TokenKind = 'word' | 'number' | 'address' | 'punctuation' | 'symbol';

/** What separates a token from the one before it. The amount of space is never recorded. */
export type Gap = 'none' | 'space' | 'line' | 'blank-line';

export interface Token extends Span {
  /** The token with keyboard differences removed; its capitals are kept. */
  text: string;
  kind: TokenKind;
  gapBefore: Gap;
  /** A word that was hyphenated at a line's end. */
  isBroken?: true;
  /** The first token after a list's marker. The marker itself is layout, and no token. */
  opensItem?: true;
  /** A word that was typed with another keyboard's letters, such as ı for i. `text` has the English ones. */
  hasOtherLetters?: true;
}

/** A longer run is cut into tokens of this many characters, so no later step meets a long one. A link may be longer. */
export const MAX_TOKEN_LENGTH = 200;

const INVISIBLE = String.raw`\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff`;
const APOSTROPHES = '’‘ʼ`´′＇‛｀΄ˊˋ׳';
const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
const STEM = String.raw`[\p{L}\p{N}](?:[${INVISIBLE}]{0,4}${LETTER})*`;
const LINE_END_HYPHEN = String.raw`[-\u2010\u00ad][ \t]{0,3}(?:\r\n|[\n\r])[ \t]{0,8}`;
/** Keys near the apostrophe, where nothing else can be meant: don;t, I;m, can,t. */
const STRAY_APOSTROPHE = String.raw`(?<=\p{L});(?=(?:[tsmdTSMD]|ll|ve|re|LL|VE|RE|clock)(?![\p{L}\p{N}-]))|(?<=\p{L}n)[,"](?=t(?![\p{L}\p{N}-]))|(?<=\p{L}{2})[,."](?=s \p{L})`;
const DOMAINS =
  'com|org|net|edu|gov|io|uk|info|biz|co|eu|tv|ai|app|dev|au|br|ca|ch|cn|de|es|fr|jp|kr|mx|nl|nz|pl|pt|ru|se|tr|vn|cz|dk|gr|hk|hu|sg|tw|ua|za|xyz|fm|gg';
const FILE_TYPES =
  'txt|pdf|docx?|odt|rtf|xlsx?|csv|pptx?|jpe?g|png|gif|svg|mp[34]|wav|mov|avi|zip|exe|html?|css|js|json|xml|py|md|gz|rar|epub|webp|heic|bmp|tiff?|psd|m4a|flac|mkv|apk|dll|cpp|php|ya?ml|sql|sb3';
/** These are abbreviations only where the sentence goes on: elsewhere the dot is its full stop. */
const SHORT_FORMS = [
  'ft|yds?|mi|[kcm]m|[km]g|ml|lbs?|oz|sq|hrs?|mins?|secs?|yrs?|wks?|tsp|tbsp|pt|mph|max|avg|est|ext|misc|asap',
  '[Dd]ept|[Gg]ovt|[Aa]pt|[Aa]ppt|[Aa]ssn|[Uu]niv|[Vv]ols?|[Cc]h|[Ee]ds?|pp?|Figs?|[Rr]ef|Ave|Rd|Blvd|Sq|Co|Corp|Bros',
  'Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thu|Thurs?|Fri|Sat|(?<![Tt]he )Sun|(?<=et )al',
  String.raw`(?<=\d ?)(?:[mglh]|in)`,
].join('|');

// Every repeat that can fail is bounded, so that matching stays linear in the text's length.
const ADDRESS = [
  String.raw`(?:https?://|www\.)[^\s<>"“”]{0,2000}[\w/=#]`,
  String.raw`\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[a-z0-9-]{2,63}){1,4}`,
  String.raw`(?:[A-Za-z0-9][\w-]{0,62}\.){1,3}(?:${DOMAINS}|${FILE_TYPES})(?!${LETTER})(?:/[\w/-]{0,500})?`,
  String.raw`(?<!${LETTER})[#@]\p{L}(?:[\p{L}\p{N}_]|\.(?=\p{Ll})){0,63}`,
].join('|');
const ABBREVIATION = [
  String.raw`(?!I\.I|[Ii]\.m |I\.d (?:like|love|rather|prefer|better)\b)(?:\d{1,2}(?:[.:]\d\d)?(?=[apAP]\.[mM]))?(?:Ph|\p{L})(?:\.\p{L}(?![\p{L}'${APOSTROPHES}])){1,8}(?:\.(?!\.))?`,
  String.raw`(?:[Mm]rs?|MRS?|Ms|MS|Dr|Prof|St|Mt|Jr|Sr|vs|etc|ETC|approx|Ltd|Inc|[A-HJ-Z])\.(?!\.)`,
  String.raw`(?:[Ee]sp|Approx|[Cc]f|[Ii]ncl|[Ee]xcl|[Tt]el|viz|Capt|Sgt|Lt|Col|Gen|Rev|Hon|Messrs|Mx)\.(?!\.)`,
  String.raw`(?:${SHORT_FORMS})\.(?=,|\s{1,3}[\p{Ll}\d(])`,
  String.raw`No\.(?=\s{0,3}\d)`,
].join('|');
/** Many languages write "3." for "3rd". Its dot ends no sentence. */
const DOTTED_ORDINAL = [
  String.raw`(?<=\b(?:[Oo]n|[Tt]he|[Ff]rom|until|till|since|is|was) \d\d?)\.(?= (?:Jan|Febr)uary| (?:March|April|May(?! I| we)|June|July|August|(?:Septem|Octo|Novem|Decem)ber)\b(?! is| was))`,
  String.raw`(?<=\b(?:[Tt]he|[Mm]y|his|her|our|in) \d\d?)\.(?= (?:of|floor|grade|class|form|time|place|prize|row|century|year|semester|month|week|day|birthday|lesson)\b)`,
].join('|');
const NUMBER = String.raw`\p{Nd}+(?:[.,:/٫٬．]\p{Nd}+)+(?:\p{Ll}{1,2}(?!\p{L}))?|\d\d?(?:${DOTTED_ORDINAL})`;
/** Spanish opens a question with a mark. It goes with the first word, so that the models do not read it. */
const INVERTED = '(?:[¿¡]{1,3} ?)?';
const WORD = String.raw`${STEM}(?:(?:['${APOSTROPHES}\u2010\u2011-]|${STRAY_APOSTROPHE}|${LINE_END_HYPHEN}(?=\p{Ll}|(?<=\p{Lu}{2}\P{L}{2,14})\p{Lu}{2}))${STEM})*`;
const EMOJI = String.raw`\p{Regional_Indicator}{2}|\p{Extended_Pictographic}(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})*`;
const OTHER = String.raw`\.(?:[ \u00a0]\.){2,}|\.{2,}|[^\s${INVISIBLE}]\p{M}*`;

const TOKEN = new RegExp(
  `(${ADDRESS})|(${ABBREVIATION})|${NUMBER}|(${INVERTED}(?:${MISKEYED_SHORT_FORM}|${WORD}))|${EMOJI}|${OTHER}`,
  'gu',
);
const INVISIBLES = new RegExp(`[${INVISIBLE}]`, 'gu');
const APOSTROPHE = new RegExp(`[${APOSTROPHES}]`, 'gu');
const BREAK_IN_WORD = new RegExp(LINE_END_HYPHEN);
const PIECE = new RegExp(String.raw`\S(?:[^]{0,${MAX_TOKEN_LENGTH - 2}}\S)?`, 'gu');
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g;

export function normalise(typed: string): string {
  if (/^[ -_a-~]*$/.test(typed)) return typed;
  return withEnglishDigits(withEnglishMarks(typed))
    .replace(INVISIBLES, '')
    .replace(APOSTROPHE, "'")
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-');
}

function gapOf(between: string): Gap {
  if (between === ' ') return 'space';
  const breaks = between.match(LINE_BREAK)?.length ?? 0;
  if (breaks > 0) return breaks > 1 ? 'blank-line' : 'line';
  return between.replace(INVISIBLES, '') === '' ? 'none' : 'space';
}

function kindOf(match: RegExpExecArray, text: string): TokenKind {
  if (match[1] !== undefined) return 'address';
  if (/^\p{N}/u.test(text)) return 'number';
  if (match[2] !== undefined || match[3] !== undefined) return 'word';
  return /^\p{P}/u.test(text) ? 'punctuation' : 'symbol';
}

function wordOf(typed: string): string {
  if (/^[a-z]+$/i.test(typed)) return typed;
  const word = withApostrophe(typed.replace(/^[¿¡]+ ?/, ''));
  return word
    .split(BREAK_IN_WORD)
    .map(normalise)
    .reduce(rejoined)
    .replace(/[;,."]/g, "'");
}

function tokenOf(match: RegExpExecArray, typed: string, start: number, gapBefore: Gap): Token {
  const isWord = match[3] !== undefined;
  const text = isWord ? wordOf(typed) : normalise(typed).replaceAll('. ', '.');
  const token: Token = { start, end: start + typed.length, text, kind: kindOf(match, text), gapBefore };
  if (text.length < typed.length && BREAK_IN_WORD.test(typed)) token.isBroken = true;
  if (!isWord) return token;
  if (text.startsWith('l') && isLForI(match.input, start))
    return { ...token, text: `I${text.slice(1)}`, hasOtherLetters: true };
  const meant = /\P{ASCII}/u.test(text) ? withEnglishLetters(text) : text;
  return meant === text ? token : { ...token, text: meant, hasOtherLetters: true };
}

/** Each piece of a match that is too long for one token, with its offset in the match. */
function piecesOf([typed, address]: RegExpExecArray): [string, number][] {
  if (typed.length <= MAX_TOKEN_LENGTH || address !== undefined) return [[typed, 0]];
  return Array.from(typed.matchAll(PIECE), ({ 0: piece, index }) => [piece, index]);
}

function* scan(typed: string): Generator<Token> {
  const markers = new ListMarkers(typed);
  let previous: Token | undefined;
  let markerEnd = 0;
  for (const match of typed.matchAll(TOKEN)) {
    const start = match.index;
    if (start < markerEnd) continue;
    const gapBefore = previous ? gapOf(typed.slice(previous.end, start)) : 'blank-line';
    const opensItem = markerEnd > (previous?.end ?? 0);
    if (!opensItem && (gapBefore === 'line' || gapBefore === 'blank-line')) {
      markerEnd = markers.endOfOneAt(start, gapBefore === 'line' ? previous?.text : undefined);
      if (markerEnd > 0) continue;
    }
    for (const [piece, offset] of piecesOf(match)) {
      previous = tokenOf(match, piece, start + offset, offset === 0 ? gapBefore : 'none');
      if (opensItem && offset === 0) previous.opensItem = true;
      yield previous;
    }
  }
}

function nulsIn(typed: string): Span[] {
  return [...typed.matchAll(/\0+/g)].map(({ 0: nuls, index: start }) => ({ start, end: start + nuls.length }));
}

/** Lazy, so that a caller with a limit can stop early. A NUL is not there at all, even inside a word. */
export function eachToken(typed: string): Generator<Token> {
  return foundWithout(typed, nulsIn(typed), scan);
}

/** As `eachToken`, but without a fence around the text or opening lines such as "Name: … Class: …". */
export function eachTokenOfWriting(typed: string): Generator<Token> {
  return foundWithout(typed, nulsIn(typed), (text) => foundWithout(text, wrappingOf(text), scan));
}

/** The text that `eachTokenOfWriting` reads. Its offsets are not those of the text as typed. */
export function writingIn(typed: string): string {
  const text = typed.replaceAll('\0', '');
  return without(text, wrappingOf(text));
}

export function tokenise(typed: string): Token[] {
  return [...eachToken(typed)];
}

export function countsAsWord(token: Token): boolean {
  return token.kind !== 'punctuation' && token.kind !== 'symbol';
}

/** The one word counter, for the editor and the result alike. It stops at `atMost`. */
export function countWords(typed: string, atMost = Infinity): number {
  let words = 0;
  for (const token of eachTokenOfWriting(typed)) {
    if (countsAsWord(token) && ++words >= atMost) break;
  }
  return words;
}
