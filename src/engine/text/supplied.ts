// The words that a task puts into a text, which are neither the writer's fault nor their credit.
import { splitSentences, type Sentence } from './sentences';
import { spanOf, type Span } from './span';
import { countsAsWord, type Token } from './tokens';

/** So that the work stays bounded: of the prompt, and of each point or phrase. */
const [LONGEST_PROMPT, LONGEST_LINE, MOST_LINES] = [4000, 300, 50];
/** A required sentence is still that sentence with this share of its words miscopied. */
const MISCOPIED_SHARE = 0.2;
const [FEWEST_REQUIRED_WORDS, FEWEST_PHRASE_WORDS] = [3, 2];

const ORDER = String.raw`\b(?:(?:begin|start|open|end|finish|conclude)(?:s|n?ing)?|continue|includ(?:e|es|ing)|(?:first|last|opening|final) (?:sentence|line|words)|title|called|headed)\b`;
/** After an order such as "begin with", the words in quotation marks, or else those after a colon. */
const REQUIRED = new RegExp(
  String.raw`${ORDER}[^"“‘«:.!?]{0,60}(?:[:.]?\s*(?:["“«]([^"”»]+)["”»]|(?<!\w)['‘]((?:[^'’]|['’](?=\w))+)['’])|(?<=\b(?:with|sentence|line|words|story|this|begins?|starts?|ends?|follows|title)):\s*([^\n.!?…]+[.!?…]*))`,
  'gi',
);
const GAP = /…|\.{3}|_{2,}/;

export interface TaskWords {
  prompt?: string;
  points?: string[];
  given?: string[];
}

export interface Supplied {
  /** Sentences that the task requires, even if they are miscopied. */
  required: Span[];
  /** Sentences that stand in the task letter for letter, and required words that do. A mistake here is not the writer's. */
  verbatim: Span[];
  /** All of those, and the phrases that the task suggests. */
  all: Span[];
}

/** From the first word to the last, so that quotation marks and the end mark make no difference. */
function coreOf(tokens: Token[]): Token[] {
  return tokens.slice(Math.max(0, tokens.findIndex(countsAsWord)), tokens.findLastIndex(countsAsWord) + 1);
}

const keyOf = (tokens: Token[]): string => tokens.map(({ text }) => text).join(' ');
const lowerWords = (tokens: Token[]): string[] => tokens.filter(countsAsWord).map(({ text }) => text.toLowerCase());

function piecesOf(passage: string, fewestWords: number): Token[][] {
  const sentences = passage.split(GAP).flatMap((piece) => splitSentences(piece));
  return sentences.map(({ tokens }) => coreOf(tokens)).filter((tokens) => lowerWords(tokens).length >= fewestWords);
}

function isNearly(words: string[], wanted: string[]): boolean {
  const longer = Math.max(words.length, wanted.length);
  const spare = Math.floor(MISCOPIED_SHARE * longer);
  const inPlace = wanted.filter((word, at) => words.slice(Math.max(0, at - spare), at + spare + 1).includes(word));
  return longer - inPlace.length <= spare;
}

function placesOf(phrase: Token[], { tokens }: Sentence, isSame: (a: string, b: string) => boolean): Span[] {
  return tokens.flatMap(({ start }, at) =>
    phrase.every(({ text }, step) => isSame(text, tokens[at + step]?.text ?? ''))
      ? { start, end: tokens[at + phrase.length - 1]?.end ?? start }
      : [],
  );
}

export function suppliedIn({ prompt = '', points = [], given = [] }: TaskWords, sentences: Sentence[]): Supplied {
  const [asks, offers] = [points, given].map((lines) =>
    lines.slice(0, MOST_LINES).map((line) => line.slice(0, LONGEST_LINE)),
  ) as [string[], string[]];
  const orders = [prompt.slice(0, LONGEST_PROMPT), ...asks];
  const needed = orders
    .flatMap((order) => [...order.matchAll(REQUIRED)])
    .flatMap(([, ...quoted]) => piecesOf(quoted.find(Boolean) ?? '', FEWEST_REQUIRED_WORDS));
  const phrases = offers.flatMap((line) => piecesOf(line, FEWEST_PHRASE_WORDS));
  const whole = [...orders, ...offers.filter((line) => !GAP.test(line))].flatMap((line) => splitSentences(line));
  const keys = new Set([...whole.map(({ tokens }) => keyOf(tokens)), ...needed.map(keyOf)]);

  // A sentence's first words may be required too, and then the writer's own go on from them.
  const isRequired = ({ tokens }: Sentence): boolean =>
    needed.some((each) => isNearly(lowerWords(tokens), lowerWords(each)));
  const isVerbatim = ({ tokens }: Sentence): boolean =>
    keys.has(keyOf(tokens)) || (keys.has(keyOf(coreOf(tokens))) && !tokens.slice(-1).some(countsAsWord));
  const required = sentences.filter(isRequired).map(spanOf);
  const verbatim = sentences.flatMap((sentence) =>
    isVerbatim(sentence) ? spanOf(sentence) : needed.flatMap((each) => placesOf(each, sentence, (a, b) => a === b)),
  );
  const suggested = sentences.flatMap((sentence) =>
    phrases.flatMap((each) => placesOf(each, sentence, (a, b) => a.toLowerCase() === b.toLowerCase())),
  );
  return { required, verbatim, all: [...required, ...verbatim, ...suggested] };
}
