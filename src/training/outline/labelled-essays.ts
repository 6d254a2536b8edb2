import { join } from 'node:path';
import { ESSAY_ROLES, type EssayRole } from '../../engine/outline/essay-roles';
import type { Span } from '../../engine/text/span';
import { readLines } from '../corpora/files';
import { readLearners } from '../corpora/learners';
import { promptOf } from '../corpora/prompts';

export interface LabelledEssay {
  text: string;
  prompt?: string;
  roles: Record<EssayRole, Span[]>;
}

function spansIn(cell = ''): Span[] {
  return [...cell.matchAll(/(\d+)-(\d+)/g)].map(([, start, end]) => ({ start: Number(start), end: Number(end) }));
}

/** The essays of a split whose sentences are model-labelled in roles.tsv. A sentence may have several roles. */
export function readLabelledEssays(corpora: string, split: 'train' | 'dev'): LabelledEssay[] {
  const essays = new Map(readLearners(corpora, split).map((essay) => [`${essay.corpus} ${essay.id}`, essay]));
  return readLines(join(import.meta.dirname, 'roles.tsv')).flatMap((line) => {
    const [corpus, id, ...cells] = line.split('\t');
    const essay = essays.get(`${corpus} ${id}`);
    const roles = Object.fromEntries(ESSAY_ROLES.map((role, at) => [role, spansIn(cells[at])]));
    return essay ? { text: essay.text, prompt: promptOf(essay), roles: roles as LabelledEssay['roles'] } : [];
  });
}
