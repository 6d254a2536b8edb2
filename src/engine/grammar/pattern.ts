/**
 * A pattern is a row of tests, one for each token. docs/rules.md has the notation in full.
 *
 *   is|are    either word         ~go    any form of "go"     @noun   a class of words     #Adverb   the tagger's guess
 *   a&b  !a   both; not           ^ $    the sentence's edges  _      any token            x? x* x+  repeats
 *   ( a / b ) either row          [ ]    the words to change   { }    words that the rule relies on
 *   (subject: a b)  a name, after any opening bracket, for an explanation to quote the words by
 */

import { labelSet, type LabelTable } from './label-table';

/** Tokens from `from` up to `to`. The sentence's edges are not counted. */
export interface TokenRange {
  from: number;
  to: number;
}

export interface Capture extends TokenRange {
  /** It was in square brackets. */
  changes: boolean;
}

export interface Match {
  /** Of the square and curly brackets, in the order that they open. */
  captures: Capture[];
  named: Record<string, TokenRange>;
}

/** A limit on each repeat keeps matching linear in the sentence's length. */
const MOST_REPEATS = 8;
const PIECE = /[[\]{}(/]|\)[?*+]?|[^\s[\]{}()/]+/g;
const CLOSING: Record<string, string> = { '[': ']', '{': '}', '(': ')' };

interface Clause {
  /** The number of a set of labels, of which the token must have one, or else none. */
  set: number;
  isNegated: boolean;
}
type Node =
  | { kind: 'token'; clauses: Clause[] }
  | { kind: 'choice'; rows: Node[][] }
  | { kind: 'repeat'; node: Node; least: number; most: number }
  | { kind: 'capture'; node: Node; keep: (match: Match, range: TokenRange) => void };
type Step = (tokens: LabelTable, at: number, match: Match) => boolean;

function repeated(node: Node, mark: string | undefined): Node {
  return mark ? { kind: 'repeat', node, least: Number(mark === '+'), most: mark === '?' ? 1 : MOST_REPEATS } : node;
}

function parse(source: string): Node[] {
  const pieces = (source.match(PIECE) ?? []).reverse();
  let captures = 0;
  const readRow = (): Node[] => {
    const row: Node[] = [];
    while (pieces.length > 0 && !/^[\]})/]/.test(pieces.at(-1) ?? '')) row.push(readNode(pieces.pop() ?? ''));
    return row;
  };
  const readNode = (piece: string): Node => {
    if (/^[[{(]$/.test(piece)) {
      const name = /^(\w+):$/.test(pieces.at(-1) ?? '') ? pieces.pop()?.slice(0, -1) : undefined;
      const index = piece === '(' ? undefined : captures++;
      const rows = [readRow()];
      while (pieces.at(-1) === '/' && pieces.pop()) rows.push(readRow());
      const [closing, mark] = pieces.pop() ?? '';
      if (closing !== CLOSING[piece]) throw new Error(`A bracket is not closed in: ${source}`);
      const node = repeated({ kind: 'choice', rows }, mark);
      const keep = (match: Match, range: TokenRange): void => {
        if (index !== undefined) match.captures[index] = { ...range, changes: piece === '[' };
        if (name !== undefined) match.named[name] = range;
      };
      return name === undefined && index === undefined ? node : { kind: 'capture', node, keep };
    }
    const clauses = piece
      .replace(/[?*+]$/, '')
      .split('&')
      .map((clause) => ({ set: labelSet(clause.replace(/^!/, '')), isNegated: clause.startsWith('!') }));
    return repeated({ kind: 'token', clauses }, /[?*+]$/.exec(piece)?.[0]);
  };
  const row = readRow();
  if (pieces.length > 0) throw new Error(`A bracket is not opened in: ${source}`);
  return row;
}

function compileRow(row: Node[], then: Step): Step {
  return row.reduceRight((rest, node) => compile(node, rest), then);
}

function compile(node: Node, then: Step): Step {
  switch (node.kind) {
    case 'token':
      return (tokens, at, match) => {
        if (at >= tokens.length) return false;
        for (const { set, isNegated } of node.clauses) if (tokens.has(at, set) === isNegated) return false;
        return then(tokens, at + 1, match);
      };
    case 'choice': {
      const steps = node.rows.map((row) => compileRow(row, then));
      return steps.reduce(
        (first, second) => (tokens, at, match) => first(tokens, at, match) || second(tokens, at, match),
      );
    }
    case 'repeat': {
      let step = then;
      for (let count = node.most; count > 0; count--) {
        const more = compile(node.node, step);
        step = count > node.least ? (tokens, at, match) => more(tokens, at, match) || then(tokens, at, match) : more;
      }
      return step;
    }
    case 'capture': {
      let start = 0;
      // The table's first row is the sentence's opening edge, so a token's index is one less than its row.
      const inside = compile(node.node, (tokens, end, match) => {
        const from = Math.max(start - 1, 0);
        if (!then(tokens, end, match)) return false;
        node.keep(match, { from, to: end - 1 });
        return true;
      });
      return (tokens, at, match) => inside(tokens, (start = at), match);
    }
  }
}

/** Label sets that a sentence must contain to match. Most sentences lack one, and are skipped at once. */
function needsOf(node: Node): number[] {
  if (node.kind === 'token') return node.clauses.flatMap(({ set, isNegated }) => (isNegated ? [] : [set]));
  if (node.kind === 'choice') return node.rows.length === 1 ? node.rows.flat().flatMap(needsOf) : [];
  return node.kind === 'capture' ? needsOf(node.node) : [];
}

export class Pattern {
  private readonly row: Node[];
  private readonly needs: number[];
  private step: Step | undefined;

  constructor(source: string) {
    this.row = parse(source);
    this.needs = this.row.flatMap(needsOf);
  }

  /** At most one match for each token that it can start at. */
  matches(tokens: LabelTable): Match[] {
    for (const need of this.needs) if (!tokens.hasAnywhere(need)) return [];
    this.step ??= compileRow(this.row, () => true);
    const found: Match[] = [];
    let match: Match = { captures: [], named: {} };
    for (let at = 0; at < tokens.length; at++) {
      if (!this.step(tokens, at, match)) continue;
      found.push(match);
      match = { captures: [], named: {} };
    }
    return found;
  }
}
