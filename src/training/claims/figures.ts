import { join } from 'node:path';
import type { AssessInput, Assessment } from '../../engine/assessment';
import { createEngine, type Engine } from '../../engine/engine';
import { TRAITS, type Trait } from '../../engine/scales';
import { leadOf } from '../../engine/scoring/trait-leads';
import type { Span } from '../../engine/text/span';
import type { Essay } from '../corpora/essay';
import { readLines } from '../corpora/files';
import { readLearners } from '../corpora/learners';
import { genreOf, promptOf } from '../corpora/prompts';
import { writeFigures } from '../docs';
import { committedModels } from '../models-folder';
import { markdownTable, percent, progress } from '../report';
import { CLAIMS } from './claims';

const [LEAST_ESSAYS, LEAST_TRUE] = [40, 0.95];
const TRAIT_ESSAYS = 100;

/** For each essay, whether the statement is true at each place. */
type Labels = Map<string, Map<string, boolean>>;

const keyOf = ({ start, end }: Span): string => `${start}\t${end}`;

/** A line is a corpus, an essay's id, a start, an end, and `true` or `false`, with tabs between. */
function readLabels(claim: string): Labels {
  const labels: Labels = new Map();
  for (const line of readLines(join(import.meta.dirname, 'labels', `${claim}.tsv`))) {
    const [corpus, id, start, end, verdict] = line.split('\t');
    const essay = `${corpus}\t${id}`;
    labels.set(essay, (labels.get(essay) ?? new Map()).set(`${start}\t${end}`, verdict === 'true'));
  }
  return labels;
}

/** Write & Improve tells neither the task nor the genre. */
export function inputOf(essay: Essay): AssessInput {
  const genre = { fce: genreOf(essay), ellipse: 'essay', wi: undefined }[essay.corpus];
  return { text: essay.text, prompt: promptOf(essay), genre };
}

/** How often ELLIPSE's raters put our strongest trait above the text's others, and our weakest below them. */
function traitFigures(engine: Engine, essays: Essay[]): string {
  const agreements = essays.flatMap((essay) => {
    const ours = engine.preview(inputOf(essay)).scores?.traits;
    if (!ours) return [];
    const theirs = Object.fromEntries(TRAITS.map((trait, at) => [trait, essay.traits![at]])) as Record<Trait, number>;
    const ranked = TRAITS.toSorted((a, b) => leadOf(b, ours) - leadOf(a, ours));
    return [{ strongest: leadOf(ranked[0]!, theirs) > 0, weakest: leadOf(ranked.at(-1)!, theirs) < 0 }];
  });
  const count = (end: 'strongest' | 'weakest'): number => agreements.filter((agreed) => agreed[end]).length;
  return `Of ${agreements.length} ELLIPSE development essays, the raters put our strongest trait above the text's average in ${count('strongest')}, and our weakest below it in ${count('weakest')}.`;
}

/** Writes docs/claims.md's figures. A place with no label counts as false, and is printed so that it can be given one. */
export async function reportClaims(corpora: string): Promise<string> {
  const engine = await createEngine(committedModels);
  const development = readLearners(corpora, 'dev');
  const all = [...development, ...readLearners(corpora, 'train')];
  const essays = new Map(all.map((essay) => [`${essay.corpus}\t${essay.id}`, essay]));
  const assessments = new Map<string, Assessment>();

  const rows = Object.entries(CLAIMS).map(([name, claim]) => {
    const verdicts = [...readLabels(name)].flatMap(([id, labels]) => {
      const essay = essays.get(id);
      if (!essay) throw new Error(`The labels of ${name} name an essay that is not in ${corpora}: ${id}`);
      const assessment = assessments.get(id) ?? engine.assess(inputOf(essay));
      assessments.set(id, assessment);
      const places = claim.placesIn(assessment);
      for (const place of places.filter((each) => !labels.has(keyOf(each)))) {
        progress(`No label in ${name}.tsv: ${id}\t${keyOf(place)}\t${essay.text.slice(place.start, place.end)}`);
      }
      return places.length > 0 ? [places.every((place) => labels.get(keyOf(place)))] : [];
    });
    const [made, right] = [verdicts.length, verdicts.filter(Boolean).length];
    if (made < LEAST_ESSAYS || right < made * LEAST_TRUE) {
      progress(`${name} is true in ${right} of ${made} essays. Label more, mend it, make it a question, or cut it.`);
      process.exitCode = 1;
    }
    return [claim.says, claim.isTrueIf ?? '', String(made), `${right} (${percent(right / made)})`];
  });
  const table = markdownTable(['Statement', 'A place is true if', 'Essays', 'True at every place'], rows);
  const traits = traitFigures(engine, development.filter(({ corpus }) => corpus === 'ellipse').slice(0, TRAIT_ESSAYS));
  return `${writeFigures('docs/claims.md', 'claims', table)}\n\n${writeFigures('docs/claims.md', 'traits', traits)}`;
}
