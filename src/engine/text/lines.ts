import { startsLower, startsUpper } from './casing';
import { NEVER_ENDS_A_LINE, oneOf, SELDOM_ENDS_A_LINE } from './line-ends';
import type { Token } from './tokens';

const NARROWEST_WRAP = 28;
/** A line that stops in mid-clause before a name was wrapped, even in a narrower column. */
const NARROWEST_WRAP_IN_CLAUSE = 14;
const WIDEST_WRAP = 130;
const MAX_HEADING_TOKENS = 12;

const GREETING = oneOf('dear hi hello hey yours best kind regards sincerely love cheers', 'i');
/** In mid-sentence these have no capital. */
const OPENER =
  oneOf(`(We|You|He|She|It|They|There|That|Let)('\\w+)? The This These Those A An My Our Your His Her Their Its
  Most Many Some All Every(one|body|thing)? Each Few Several Both No(body)? One People In On At For To As By With From
  After Before During If When While Although Because Since But And So However First(ly)? Second(ly)? Finally Last Next
  Then Now(adays)? Today Yesterday Once What Why How Where Who Do Did Have Is Are Can Please Thanks? Dear Here Overall`);
const SIGN_OF_A_CLAUSE = oneOf(
  `I (we|you|he|she|they|it)('\\w+)? I'\\w+ is are was were am has have had will would can could
  \\w+n't \\w{3,}ed went saw met took gave told came got made (like|love|live|visit|speak|play|want|know|teache|studie)s`,
  'i',
);

/** Measured from tokens, so that extra spaces and invisible characters change nothing. */
function widthOf(line: Token[]): number {
  return line.reduce((width, token) => width + token.text.length + (token.gapBefore === 'space' ? 1 : 0), 0);
}

/** The width of the first run of tokens with no space in it, which a wrapper would keep together. */
function firstChunkWidth(line: Token[]): number {
  const next = line.findIndex((token, index) => index > 0 && token.gapBefore !== 'none');
  return widthOf(next < 0 ? line : line.slice(0, next));
}

function isHeading(line: Token[], following: string): boolean {
  const last = line.at(-1);
  if (line.length > MAX_HEADING_TOKENS || last?.kind === 'punctuation' || !startsUpper(following)) return false;
  if (NEVER_ENDS_A_LINE.test(last?.text ?? '') || line.some(({ text }) => text === '.')) return false;
  if (
    OPENER.test(following) ||
    (line.every(({ text }) => text.length <= 3 || !startsLower(text)) && !startsLower(last?.text ?? ''))
  )
    return true;
  return !SELDOM_ENDS_A_LINE.test(last?.text ?? '') && !line.some(({ text }) => SIGN_OF_A_CLAUSE.test(text));
}

function isWrapped(line: Token[], next: Token[], widest: number, opensParagraph: boolean): boolean {
  const [first, last, following] = [line[0], line.at(-1), next[0]];
  if (following?.isBroken && following.gapBefore !== 'line' && following.gapBefore !== 'blank-line') return true;
  if (!first || !last || following?.gapBefore !== 'line' || following.opensItem) return false;
  if (line.length <= 6 && GREETING.test(first.text) && (line.length <= 3 || last.text === ',')) return false;
  if (opensParagraph && isHeading(line, following.text)) return false;
  const width = widthOf(line);
  const isFull = widest <= WIDEST_WRAP && width + 1 + firstChunkWidth(next) > widest * 0.9;
  if (isFull && width >= NARROWEST_WRAP) return true;
  if (/^[.!?:]/.test(last.text)) return false;
  if (startsLower(following.text) || NEVER_ENDS_A_LINE.test(last.text)) return true;
  if (OPENER.test(following.text)) return false;
  if (SELDOM_ENDS_A_LINE.test(last.text)) return true;
  const isInClause = width >= NARROWEST_WRAP_IN_CLAUSE && line.some(({ text }) => SIGN_OF_A_CLAUSE.test(text));
  return (
    isInClause &&
    width > widest / 2 &&
    widest <= WIDEST_WRAP &&
    (/^I\b/.test(following.text) ? last.text === ',' : next.length > 2)
  );
}

/** Groups tokens into paragraphs. A line break that only wraps a long line does not end one. */
export function paragraphsOf(tokens: Token[]): Token[][] {
  const lines: Token[][] = [];
  for (const token of tokens) {
    if (token.gapBefore === 'line' || token.gapBefore === 'blank-line' || token.isBroken) lines.push([]);
    lines.at(-1)?.push(token);
  }
  const widest = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  const paragraphs: Token[][][] = [];
  lines.forEach((line, index) => {
    const [previous, paragraph] = [lines[index - 1], paragraphs.at(-1)];
    if (previous && paragraph && isWrapped(previous, line, widest, paragraph.length === 1)) paragraph.push(line);
    else paragraphs.push([line]);
  });
  return paragraphs.map((paragraph) => paragraph.flat());
}
