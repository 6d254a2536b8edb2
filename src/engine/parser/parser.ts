import type { Word } from '../grammar/tagged-words';
import { HashedClassifier } from './classifier';
import { MOVES, ParseState } from './state';

/** Universal Dependencies' relations, with the rare ones gathered under "dep". */
export const RELATIONS = [
  'root',
  'nsubj',
  'obj',
  'obl',
  'ccomp',
  'xcomp',
  'advcl',
  'acl',
  'acl:relcl',
  'advmod',
  'amod',
  'nmod',
  'nmod:poss',
  'nummod',
  'compound',
  'det',
  'case',
  'mark',
  'aux',
  'aux:pass',
  'cop',
  'cc',
  'conj',
  'parataxis',
  'punct',
  'dep',
] as const;
export type Relation = (typeof RELATIONS)[number];

export const MOVE_WEIGHTS = 2 ** 17 * MOVES;
export const RELATION_WEIGHTS = 2 ** 13 * RELATIONS.length;

export interface Arc {
  /** An index into the sentence; its length for the root. */
  head: number;
  relation: Relation;
}

/** A greedy dependency parser, linear in the sentence's length. */
export class Parser {
  private readonly moves: HashedClassifier;
  private readonly relations: HashedClassifier;

  /** parser.bin holds the two tables of 8-bit weights, one after the other. */
  constructor(file: Uint8Array) {
    const weights = new Int8Array(file.buffer, file.byteOffset, MOVE_WEIGHTS + RELATION_WEIGHTS);
    this.moves = new HashedClassifier(weights.subarray(0, MOVE_WEIGHTS), MOVES);
    this.relations = new HashedClassifier(weights.subarray(MOVE_WEIGHTS), RELATIONS.length);
  }

  parse(words: Word[]): Arc[] {
    const state = new ParseState(words);
    while (!state.isDone) state.apply(this.moves.best(state.moveFeatures(), (move) => state.allows(move)));
    return state.heads.map((head, at) => {
      const choice = head === words.length ? 0 : this.relations.best(state.relationFeatures(at), (index) => index > 0);
      return { head, relation: RELATIONS[choice]! };
    });
  }
}
