import type { Lexicon } from '../lexicon/lexicon';
import { isAllCapitals, isShouted, startsUpper } from '../text/casing';
import { END_PIECE, START_PIECE, type WordPiece } from './wordpiece';

export interface EncoderInput {
  ids: number[];
  /** What the uncased pieces cannot show: a word's capitals, and whether the dictionary has it. */
  shapes: number[];
  /** Where each token's first piece is, and last the sentence's end. */
  slots: number[];
}

/** With MAX_SENTENCE_TOKENS, this keeps every sentence inside the model's 512 positions. */
const MAX_PIECES_PER_TOKEN = 4;
const [EDGE_SHAPE, CONTINUATION_SHAPE, FIRST_WORD_SHAPE] = [0, 1, 2];
const CASES = ['lower', 'capitalised', 'capitals', 'mixed', 'shouted'] as const;
const DICTIONARY_STATUSES = ['known', 'name', 'unknown'] as const;

/** The middle of a long word goes: its ending says more about grammar. */
export function withoutMiddle(pieces: number[]): number[] {
  return pieces.toSpliced(MAX_PIECES_PER_TOKEN - 1, Math.max(0, pieces.length - MAX_PIECES_PER_TOKEN));
}

function caseOf(word: string): (typeof CASES)[number] {
  if (isAllCapitals(word)) return 'capitals';
  if (startsUpper(word)) return 'capitalised';
  return /\p{Lu}/u.test(word) ? 'mixed' : 'lower';
}

function dictionaryStatusOf(word: string, lexicon: Lexicon): (typeof DICTIONARY_STATUSES)[number] {
  if (!/^\p{L}/u.test(word)) return 'known';
  if (!lexicon.knows(word)) return 'unknown';
  return startsUpper(lexicon.find(word)?.spelling ?? '') ? 'name' : 'known';
}

/** Takes the tokens' normalised text alone, so the model never sees spacing. */
export function encoderInput(words: string[], wordPiece: WordPiece, lexicon: Lexicon): EncoderInput {
  const shouted = isShouted(words);
  const input: EncoderInput = { ids: [START_PIECE], shapes: [EDGE_SHAPE], slots: [] };
  for (const word of words) {
    const pieces = withoutMiddle(wordPiece.encode(word));
    const wordCase = CASES.indexOf(shouted ? 'shouted' : caseOf(word));
    const shape =
      FIRST_WORD_SHAPE +
      wordCase * DICTIONARY_STATUSES.length +
      DICTIONARY_STATUSES.indexOf(dictionaryStatusOf(word, lexicon));
    input.slots.push(input.ids.length);
    input.ids.push(...pieces);
    input.shapes.push(...pieces.map((_, index) => (index === 0 ? shape : CONTINUATION_SHAPE)));
  }
  input.slots.push(input.ids.length);
  input.ids.push(END_PIECE);
  input.shapes.push(EDGE_SHAPE);
  return input;
}
