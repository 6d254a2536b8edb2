import { hashText } from '../maths/hashing';
import { normalise } from '../text/tokens';

/** A wrong sentence and the same sentence put right. */
export interface Example {
  wrong: string;
  right: string;
}

type Shape =
  | { shape: 'choose'; before: string; after: string; options: string[] }
  /** The cue is the word to put into its right form, or else the words to pick from. */
  | { shape: 'gap'; before: string; after: string; cue: string[] }
  | { shape: 'find'; words: string[] }
  /** A right answer uses `length` of the pieces. */
  | { shape: 'order'; pieces: string[]; length: number };

/** What the learner is told to do. It rules out the answers that an exercise does not list. */
export type Instruction =
  | 'choose'
  | ('pickWord' | 'rightForm' | 'shortForm')
  | ('findChange' | 'findExtra' | 'findMark')
  | ('order' | 'orderButOne');

/** A closed exercise: it lists all of its right answers, so every other one is wrong. */
export type Exercise = Shape & {
  /** The same for as long as the exercise's words are. */
  id: string;
  instruction: Instruction;
  /** The option, the gap's words, the word as shown, or the pieces joined by spaces. The first is the model. */
  answers: string[];
  /** The whole sentence that each answer gives. */
  solutions: string[];
  /** The first of those. */
  solution: string;
  /** The wrong answers that learners typically give. */
  mistakes: string[];
};

const SLOT = /\[([^\]]*)\]/g;
const CUED = /^(.*)\[(?:(.*)>)?(.*)\](.*) \((.+)\)$/;
const ONE_SLOT = /^(.*)\[(.*)\](.*)$/;
const BETWEEN = ' / ';

function tidy(sentence: string): string {
  return sentence.replace(/ +(?=[ .,?!’])/g, '').trim();
}

/** Reads "She [like>likes] tea." */
export function exampleOf(source: string): Example {
  const [, before = '', slot = '', after = ''] = ONE_SLOT.exec(source) ?? [];
  const [wrong = '', right = ''] = slot.split('>');
  return { wrong: before + wrong + after, right: tidy(before + right + after) };
}

/** An order that looks random, but is the same on the screen, on the worksheet and in its key. */
export function mixed(items: string[], seed: string): string[] {
  return items.toSorted((a, b) => hashText(seed + a) - hashText(seed + b));
}

type Parts = Shape & Pick<Exercise, 'instruction' | 'answers' | 'solutions' | 'mistakes'>;

function choiceOf(source: string): Parts {
  const [, before = '', slot = '', after = ''] = ONE_SLOT.exec(source) ?? [];
  const forms = slot.split('|');
  const answers = forms.slice(-1);
  const solutions = answers.map((answer) => before + answer + after);
  const [options, mistakes] = [mixed(forms, source), forms.slice(0, -1)];
  return { shape: 'choose', instruction: 'choose', before, after, options, answers, solutions, mistakes };
}

function gapOf([, before = '', wrong, right = '', after = '', given = '']: string[]): Parts {
  const [cue, answers] = [given.split(BETWEEN), right.split('/')];
  const instruction = cue.length > 1 ? 'pickWord' : given.includes(' ') ? 'shortForm' : 'rightForm';
  const solutions = answers.map((answer) => tidy(before + answer + after));
  const mistakes = wrong ? [wrong] : cue.filter((word) => !answers.includes(word));
  return { shape: 'gap', instruction, before, after, cue, answers, solutions, mistakes };
}

function searchOf(source: string): Parts {
  const written = (part: string): string => part.replace(/\[([^>]*)>[^\]]*\]/g, '$1');
  const fixes = [...source.matchAll(SLOT)].reverse().map(({ 0: slot, 1: inside = '', index }) => {
    const [wrong = '', right = ''] = inside.split('>');
    const [before, after] = [written(source.slice(0, index)), written(source.slice(index + slot.length))];
    const mended = tidy(before + right + after);
    const word = /\S*$/.exec(before)?.[0] + wrong + /^\S*/.exec(after)?.[0];
    return { wrong, right, word, solution: mended.charAt(0).toUpperCase() + mended.slice(1) };
  });
  const { wrong = '', right = '' } = fixes[0] ?? {};
  const lacksMark = right.startsWith(wrong) && /^\p{P}$/u.test(right.slice(wrong.length));
  const [words, answers] = [written(source).split(' '), fixes.map(({ word }) => word)];
  return {
    shape: 'find',
    instruction: right === '' ? 'findExtra' : lacksMark ? 'findMark' : 'findChange',
    words,
    answers,
    solutions: fixes.map(({ solution }) => solution),
    mistakes: words.filter((word) => !answers.includes(word)),
  };
}

function orderOf(source: string): Parts {
  const [model = '', ...others] = source.split(' = ');
  const places = model.split(BETWEEN).map((piece) => piece.replace(/^\[|\]$/g, '').split('|'));
  const [right, wrong] = [places.map((forms) => forms.at(-1)).join(' '), places.map(([form]) => form).join(' ')];
  const pieces = mixed(places.flat(), source);
  const answers = [right, ...others];
  if (answers.includes(pieces.join(' '))) pieces.reverse();
  const hasExtra = pieces.length > places.length;
  return {
    shape: 'order',
    instruction: hasExtra ? 'orderButOne' : 'order',
    pieces,
    length: places.length,
    answers,
    solutions: answers,
    mistakes: [hasExtra ? wrong : pieces.join(' ')],
  };
}

function partsOf(source: string): Parts {
  const gap = CUED.exec(source);
  if (gap) return gapOf(gap);
  if (source.includes(BETWEEN)) return orderOf(source);
  return source.includes('>') ? searchOf(source) : choiceOf(source);
}

/** Reads an exercise in one of the four notations of docs/teaching.md. */
export function exerciseOf(source: string): Exercise {
  const parts = partsOf(source);
  return { ...parts, id: (hashText(source) >>> 0).toString(36), solution: parts.solutions[0] ?? '' };
}

/** No gap is about capitals, spaces or the shape of an apostrophe. Nor is a stop typed after the last word a mistake. */
function asTyped(words: string): string {
  const plain = normalise(words).trim().replace(/\s+/g, ' ').replace(/ ?' ?/g, "'");
  return plain.replace(/(?<=\p{L}) ?[.!?]$/u, '').toLowerCase();
}

/** The sentence that a right answer gives, or undefined for a wrong one. An option or a piece must be the very one. */
export function solutionFor({ shape, answers, solutions }: Exercise, given: string): string | undefined {
  const form = shape === 'gap' ? asTyped : String;
  return solutions[answers.findIndex((answer) => form(answer) === form(given))];
}
