import type { Diagnosis, Guess, Opinion } from '../encoder/reading';
import { logit, sigmoid } from '../maths/chance';
import type { Sentence } from '../text/sentences';

/** The models' predictions for one sentence, as far as the hints need them. */
export interface Verdict extends Opinion {
  hasError: number;
  acceptable: number;
  /** With the reader: the two opinions that were blended. A place is surer where they agree. */
  sources?: Sources<Opinion>;
}

export type Sources<Each> = Record<'encoder' | 'reader', Each>;

export interface JudgedSentence extends Sentence {
  reading: Verdict;
}

/** A model that finds errors, in sentences that are each given as their tokens' text. */
export type ErrorModel = (sentences: string[][]) => Verdict[];

/** Work that stops to ask for verdicts, so that the model which gives them may be in another worker. */
export type Asking<Result> = Generator<string[][], Result, Verdict[]>;

export function answered<Result, Answer>(
  asking: Generator<string[][], Result, Answer>,
  model: (sentences: string[][]) => Answer,
): Result {
  let step = asking.next();
  while (!step.done) step = asking.next(model(step.value));
  return step.value;
}

/** The best share on development essays. */
const READER_SHARE = 0.65;

function pooled<Label>(first: Guess<Label>[], second: Guess<Label>[], secondShare: number): Guess<Label>[] {
  const chances = new Map(first.map(({ label, chance }) => [label, chance * (1 - secondShare)]));
  for (const { label, chance } of second) chances.set(label, (chances.get(label) ?? 0) + chance * secondShare);
  return Array.from(chances, ([label, chance]) => ({ label, chance })).sort((a, b) => b.chance - a.chance);
}

export function pooledDiagnosis(
  first: Diagnosis | null | undefined,
  second: Diagnosis | null | undefined,
  secondShare: number,
): Diagnosis | null {
  if (!first || !second) return first ?? second ?? null;
  return {
    types: pooled(first.types, second.types, secondShare),
    edits: pooled(first.edits, second.edits, secondShare),
  };
}

export function withReaders(encoder: Verdict, reader: Opinion): Verdict {
  const errors = encoder.errors.map((error, slot) =>
    sigmoid((1 - READER_SHARE) * logit(error) + READER_SHARE * logit(reader.errors[slot] ?? error)),
  );
  const diagnoses = encoder.diagnoses.map((own, slot) => pooledDiagnosis(own, reader.diagnoses[slot], READER_SHARE));
  const { hasError, acceptable } = encoder;
  return { errors, diagnoses, hasError, acceptable, sources: { encoder, reader } };
}

/** Makes one verdict of two, by choosing its slots from theirs. It takes the worse of their scores for the whole sentence. */
export function spliced(a: Verdict, b: Verdict, choose: <Slot>(ofA: Slot[], ofB: Slot[]) => Slot[]): Verdict {
  const both = (x: Opinion, y: Opinion): Opinion => ({
    errors: choose(x.errors, y.errors),
    diagnoses: choose(x.diagnoses, y.diagnoses),
  });
  return {
    ...both(a, b),
    hasError: Math.max(a.hasError, b.hasError),
    acceptable: Math.min(a.acceptable, b.acceptable),
    sources: a.sources &&
      b.sources && {
        encoder: both(a.sources.encoder, b.sources.encoder),
        reader: both(a.sources.reader, b.sources.reader),
      },
  };
}
