import { join } from 'node:path';
import { ESSAY_ROLES, type EssayRole } from '../../engine/outline/essay-roles';
import type { Span } from '../../engine/text/span';
import { readLines } from '../corpora/files';
import { readLearners } from '../corpora/learners';
import { promptOf } from '../corpora/prompts';
import twoSided from './two-sided.json' with { type: 'json' };

export interface LabelledEssay {
  text: string;
  prompt?: string;
  /** Many training essays are labelled for the position alone. */
  roles: Partial<Record<EssayRole, Span[]>>;
}

const UNLABELLED = '?';

function spansIn(cell = ''): Span[] {
  return [...cell.matchAll(/(\d+)-(\d+)/g)].map(([, start, end]) => ({ start: Number(start), end: Number(end) }));
}

/**
 * The essays of a split whose sentences are model-labelled in roles.tsv. A sentence may have several roles. ELLIPSE
 * does not give its training essays' topics, so the last column has the development topic whose words are nearest.
 */
export function readLabelledEssays(corpora: string, split: 'train' | 'dev'): LabelledEssay[] {
  const essays = new Map(readLearners(corpora, split).map((essay) => [`${essay.corpus} ${essay.id}`, essay]));
  return readLines(join(import.meta.dirname, 'roles.tsv')).flatMap((line) => {
    const [corpus, id, ...cells] = line.split('\t');
    const essay = essays.get(`${corpus} ${id}`);
    if (!essay) return [];
    const labelled = ESSAY_ROLES.flatMap((role, at) => (cells[at] === UNLABELLED ? [] : [[role, spansIn(cells[at])]]));
    const prompt = promptOf(essay) ?? promptOf({ facts: { prompt: cells[ESSAY_ROLES.length] ?? '' } });
    return { text: essay.text, prompt, roles: Object.fromEntries(labelled) as LabelledEssay['roles'] };
  });
}

/**
 * Few real essays take no side, so these model-written ones weigh both. In `[a|b]`, `a` is a position and `b` is what
 * stands there when the writer has none.
 */
export function twoSidedEssays(isHeldOut: boolean, takesSide: boolean): LabelledEssay[] {
  return twoSided
    .filter((essay) => (essay.isHeldOut ?? false) === isHeldOut)
    .map(({ prompt, text: marked }) => {
      const choices = /\[(.*?)\|(.*?)\]/g;
      const text = marked.replace(choices, takesSide ? '$1' : '$2');
      const sentences = takesSide ? [...marked.matchAll(choices)].flatMap(([, own]) => own || []) : [];
      const position = sentences.map((own) => ({ start: text.indexOf(own), end: text.indexOf(own) + own.length }));
      return { text, prompt, roles: { position } };
    });
}
