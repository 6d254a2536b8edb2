import { startsLower } from './casing';
import { countsAsWord, type Token } from './tokens';

const [FEWEST_LINES, LONGEST_LINE] = [3, 10];
const STOP = /^[.!?]$/;
const OF_A_LETTER = /^(dear|hi|hello|yours|best|kind|regards|sincerely|thanks?|bye)$/i;
const NEVER_ENDS_A_LINE = /^(a|an|the|of|and|or|but|my|your|our|their|because|than|to|with|:)$/i;
const SUBJECT = /^(i|we|he|she|it|they|my|our|there)('\w+)?$/i;
const CARRIES_ON =
  /^(and|or|but|nor|like|as|till|over|under|upon|beneath|through|across|where|while|with|of|to|is|are)$/i;
const VERB = /^(am|is|are|was|were|ha(ve|s|d)|do|did|can|will|\w+n't|\w{2,}ed|[a-z]{2,}[^s']s|like|love|live|go|went)$/;

/** Spellings of one sound, so that "blue" rhymes with "you". */
const SOUNDS: [RegExp, string][] = [
  [/(ue|ew|oo|^you|^to|^do|rough)$/, 'U'],
  [/(igh|ie|eye|(?<=^[^aeiou]+)y)$/, 'I'],
  [/(ee|ea|(?<=^[^aeiou]+)e)$/, 'E'],
  [/(ow|oe|o)$/, 'O'],
  [/(ight|ite)$/, 'It'],
  [/(ear|eer|ere)$/, 'Er'],
  [/(ai|ay)(?=.?$)|a(?=[^aeiou]e$)/, 'A'],
  [/ea|ee/, 'E'],
];

function rhymeOf(word: string): string | undefined {
  // Endings of grammar agree by chance.
  if (/...(ing|ed|ly|er|ion|es)$|[^aeiou]{2}y$|.[aeiou][^aeiou]y$/.test(word)) return undefined;
  const sounded = SOUNDS.reduce((spelt, [letters, sound]) => spelt.replace(letters, sound), word);
  return /[aeiouyAEIOU]+[^aeiouyAEIOU]*e?$/.exec(sounded.replace(/(?<=A.)e$/, ''))?.[0];
}

function rhymes(lines: Token[][]): boolean {
  const ends = lines.map((line) => line.findLast(countsAsWord)?.text.toLowerCase() ?? '');
  const pairs = ends.filter((word, at) =>
    ends.slice(at + 1, at + 3).some((other) => other !== word && rhymeOf(word) && rhymeOf(word) === rhymeOf(other)),
  );
  return pairs.length >= Math.max(1, Math.floor(lines.length / 4));
}

/** Beginners write one sentence to a line, too. A line of verse is often less than a sentence. */
function isPartOfSentence(line: Token[], before: Token[] | undefined): boolean {
  const first = line[0]?.text ?? '';
  if (before?.at(-1)?.text === ',' || (before && CARRIES_ON.test(first))) return true;
  return (
    !line.slice(0, 3).some(({ text }) => SUBJECT.test(text)) &&
    (startsLower(first) || !line.slice(1).some(({ text }) => VERB.test(text)))
  );
}

function isStanza(lines: Token[][]): boolean {
  const isShort = (line: Token[]): boolean =>
    line.filter(countsAsWord).length <= LONGEST_LINE &&
    !line[0]?.opensItem &&
    !OF_A_LETTER.test(line[0]?.text ?? '') &&
    !NEVER_ENDS_A_LINE.test(line.at(-1)?.text ?? '') &&
    !line.some(({ kind, text }, at) => kind === 'number' || (STOP.test(text) && at < line.length - 2));
  if (lines.length < FEWEST_LINES || !lines.every(isShort)) return false;
  const closed = lines.filter((line) => STOP.test(line.at(-1)?.text ?? ''));
  const parts = lines.filter((line, at) => isPartOfSentence(line, lines[at - 1]));
  const wordsInAll = lines.flat().length;
  return (
    2 * closed.length <= lines.length &&
    wordsInAll > 2 * lines.length &&
    (rhymes(lines) || 2 * parts.length >= lines.length)
  );
}

/** The tokens of every run of short lines that reads as a poem. */
export function verseIn(tokens: Token[]): Set<Token> {
  const blocks: Token[][][] = [];
  for (const token of tokens) {
    if (token.gapBefore === 'blank-line' || blocks.length === 0) blocks.push([[]]);
    else if (token.gapBefore === 'line') blocks.at(-1)?.push([]);
    blocks.at(-1)?.at(-1)?.push(token);
  }
  // A line of prose may lead into the poem.
  const stanzas = blocks.map((lines) => (/^[.:]$/.test(lines[0]?.at(-1)?.text ?? '') ? lines.slice(1) : lines));
  return new Set(stanzas.filter(isStanza).flat(2));
}
