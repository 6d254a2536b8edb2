import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RELATIONS, type Arc, type Relation } from '../../engine/parser/parser';
import { tokenise, type Token } from '../../engine/text/tokens';
import type { Split } from './essay';

export interface Tree {
  tokens: Token[];
  arcs: Arc[];
}

interface Row {
  start: number;
  /** Counted from 0; -1 for the root. */
  head: number;
  label: string;
}

const SAME_AS: Record<string, Relation> = { flat: 'compound', iobj: 'obj', expl: 'nsubj', csubj: 'ccomp' };

function relationOf(label: string): Relation {
  const [general = ''] = label.split(':');
  return (
    [label, general, SAME_AS[general]].find((name): name is Relation => RELATIONS.includes(name as Relation)) ?? 'dep'
  );
}

function rowsOf(text: string, lines: string[]): Row[] {
  let offset = 0;
  return lines
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => {
      const [, form = '', , , , , head, label = ''] = line.split('\t');
      const found = text.indexOf(form, offset);
      const start = found < 0 ? offset : found;
      if (found >= 0) offset = found + form.length;
      return { start, head: Number(head) - 1, label };
    });
}

/** Moves a tree onto our tokens. One that holds several of the treebank's ("don't") takes the arc of the highest. */
function treeOf(block: string): Tree {
  const text = /^# text = (.*)$/m.exec(block)?.[1] ?? '';
  const rows = rowsOf(text, block.split('\n'));
  const tokens = tokenise(text);
  const owners = rows.map((row) => tokens.findLastIndex((token) => token.start <= row.start));
  const depthOf = (row: Row): number => (row.head < 0 ? 0 : 1 + depthOf(rows[row.head]!));
  const arcs = tokens.map((_, at): Arc => {
    const [highest] = rows.filter((_, index) => owners[index] === at).sort((a, b) => depthOf(a) - depthOf(b));
    if (!highest) return { head: at - 1, relation: 'dep' };
    return { head: highest.head < 0 ? tokens.length : owners[highest.head]!, relation: relationOf(highest.label) };
  });
  return { tokens, arcs };
}

export function readTreebank(folder: string, split: Split): Tree[] {
  const file = readFileSync(join(folder, 'ewt', `en_ewt-ud-${split}.conllu`), 'utf8');
  return file.trim().split('\n\n').map(treeOf);
}
