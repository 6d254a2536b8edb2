import { createEngine } from '../../engine/engine';
import { overlapsAnyOf } from '../../engine/text/span';
import { writeFigures } from '../docs';
import { committedModels } from '../models-folder';
import { markdownTable } from '../report';
import type { Case } from './answer';
import { answersOf } from './material';

export interface Trial {
  isReal: boolean;
  kind: Case;
  isTicked: boolean;
  /** Whether the sentence that was shown makes the point, or helps to. */
  isRight: boolean;
}

const CASES: Record<Case, string> = {
  made: 'Ticked when it is made',
  'left-out': 'Ticked when it is left out',
  cut: 'Ticked when its sentences are cut from an answer that made it',
  'near-miss': 'Ticked when a sentence only comes near it',
  echo: 'Ticked when a sentence only echoes it',
};

export function share(verdicts: boolean[]): string {
  const count = verdicts.filter(Boolean).length;
  return verdicts.length === 0
    ? ''
    : `${count} of ${verdicts.length} (${Math.round((100 * count) / verdicts.length)}%)`;
}

export function trialTable(trials: Trial[]): string {
  const groups = [false, true].map((wanted) => trials.filter(({ isReal }) => isReal === wanted));
  const row = (name: string, counts: (trial: Trial) => boolean, verdict: 'isTicked' | 'isRight'): string[] => [
    name,
    ...groups.map((group) => share(group.filter(counts).map((trial) => trial[verdict]))),
  ];
  const [made, ...others] = Object.entries(CASES).map(([each, name]) =>
    row(name, ({ kind }) => kind === each, 'isTicked'),
  );
  const right = row(
    'Of those ticks, the sentence shown is right',
    ({ kind, isTicked }) => kind === 'made' && isTicked,
    'isRight',
  );
  return markdownTable(['A point', 'Model-written answers', "Learners' answers"], [made!, right, ...others]);
}

/** Writes docs/content.md's figures, through the whole engine, from answers that nothing was fitted on. */
export async function reportPoints(corpora: string): Promise<string> {
  const engine = await createEngine(committedModels);
  const trials = answersOf(corpora, 'dev').flatMap(({ isReal, text, prompt, points, trials: cases }) => {
    const found = engine.preview({ text, prompt, points: points.map((point) => point.text) }).points;
    return [...cases].map(([index, kind]): Trial => {
      const [sentence, { made, partly }] = [found[index], points[index]!];
      return {
        isReal,
        kind,
        isTicked: Boolean(sentence),
        isRight: Boolean(sentence && overlapsAnyOf([...made, ...partly])(sentence)),
      };
    });
  });
  return writeFigures('docs/content.md', 'points', trialTable(trials));
}
