import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assessment, Hint } from '../../engine/assessment';
import { createEngine } from '../../engine/engine';
import { average } from '../../engine/maths/numbers';
import { contains, type Span } from '../../engine/text/span';
import type { Essay } from '../corpora/essay';
import { readCorrected } from '../corpora/learners';
import { committedModels } from '../models-folder';
import { markdownTable, percent, progress } from '../report';
import { digest } from '../stamps';
import { isKeptForLabels } from './labelled-essays';
import { rememberingReader } from './remembering';
import { examinersOutcomes, examinersSentence, outcome, plainWords } from './tally';

const KINDS = {
  fix: 'First fixes that are acceptable',
  point: 'Named teaching points that are right',
  sentence: 'Corrected sentences that are right',
};

/** One thing that the tutor said. Its key holds an id, offsets and a hash, and so none of the essay. */
export interface Statement {
  kind: keyof typeof KINDS;
  key: string;
  /** It needs no label where the examiner wrote the same. */
  isExaminers: boolean;
  shown: string;
}

export function statementsAbout(essay: Essay, { hints, sentences }: Assessment): Statement[] {
  const { id, text } = essay;
  const given = examinersOutcomes(essay);
  const keyOf = (kind: string, { start, end }: Span, said: string): string =>
    `${kind} ${id} ${start} ${end} ${digest(said).slice(0, 6)}`;
  function inPlace(hint: Hint): string {
    const { start, end } = sentences.find((sentence) => contains(sentence, hint)) ?? hint;
    const change = `[${text.slice(hint.start, hint.end)}>${hint.suggestions[0]}]`;
    return text.slice(start, hint.start) + change + text.slice(hint.end, end);
  }
  const ofHints = hints.flatMap((hint): Statement[] => {
    const { suggestions: [fix], point } = hint; // prettier-ignore
    if (fix === undefined) return [];
    const [isExaminers, shown] = [given.has(outcome(text, hint, fix)), inPlace(hint)];
    const own: Statement = { kind: 'fix', key: keyOf('fix', hint, fix), isExaminers, shown };
    if (!point) return [own];
    const named = `${point.id} ${JSON.stringify(point.values)}`;
    return [own, { kind: 'point', key: keyOf('point', hint, named), isExaminers: false, shown: `${named}: ${shown}` }];
  });
  const ofSentences = sentences.flatMap(({ correction, ...sentence }): Statement[] => {
    if (correction === undefined) return [];
    const isExaminers = examinersSentence(essay, sentence) === plainWords(correction);
    return [{ kind: 'sentence', key: keyOf('sentence', sentence, correction), isExaminers, shown: correction }];
  });
  return [...ofHints, ...ofSentences];
}

/** Holds the tutor to labels.json on essays that nothing was fitted on, and lists whatever has no label yet. */
export async function reportLabels(corpora: string): Promise<string> {
  const labels = JSON.parse(readFileSync(join(import.meta.dirname, 'labels.json'), 'utf8')) as Record<string, boolean>;
  const [engine, reader] = [await createEngine(committedModels), await rememberingReader()];
  const essays = readCorrected(corpora, 'dev').filter((_, at) => isKeptForLabels(at));
  const bySetUp = [reader, undefined].map((each) =>
    essays.flatMap((essay) => statementsAbout(essay, engine.assess({ text: essay.text }, each))),
  );
  const labelOf = ({ key, isExaminers }: Statement): boolean | undefined => isExaminers || labels[key];
  const unlabelled = new Map(
    bySetUp.flat().flatMap((each) => (labelOf(each) === undefined ? [[each.key, each.shown]] : [])),
  );
  for (const [key, shown] of unlabelled) progress(`No label for ${key}\t${shown.replace(/\s+/g, ' ')}`);
  const rows = Object.entries(KINDS).map(([kind, name]) => [
    name,
    ...bySetUp.map((statements) => {
      const own = statements.filter((each) => each.kind === kind).map(labelOf);
      const known = own.filter((label) => label !== undefined);
      const missing = own.length > known.length ? ` (${own.length - known.length} more have no label)` : '';
      return `${percent(average(known.map(Number)))} of ${known.length}${missing}`;
    }),
  ]);
  return markdownTable(['Model-labelled', 'With the reader', 'Without it'], rows);
}
