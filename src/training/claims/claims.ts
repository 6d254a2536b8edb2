import type { Assessment } from '../../engine/assessment';
import type { Advice, Strength } from '../../engine/teaching/advice/advice';
import type { Span } from '../../engine/text/span';

export interface Claim {
  says: string;
  /** What the labeller asked of each place. */
  isTrueIf?: string;
  /** Empty where the statement is not made. One with no place of its own gives an empty span at 0. */
  placesIn(assessment: Assessment): Span[];
}

function praise(kind: Strength['kind']): Claim['placesIn'] {
  return ({ guidance }) => guidance.strengths.find((strength) => strength.kind === kind)?.places ?? [];
}

function note(name: Advice['note']): Claim['placesIn'] {
  return ({ guidance }) => guidance.advice.find((advice) => advice.note === name)?.places ?? [];
}

/** By the names of their files in `labels`. */
export const CLAIMS: Record<string, Claim> = {
  'harder-grammar': {
    says: 'You used some harder grammar',
    isTrueIf: 'It is that structure, well formed and in its proper use',
    placesIn: praise('harder-grammar'),
  },
  'linking-words': {
    says: 'You used linking words',
    isTrueIf: 'It links two ideas there',
    placesIn: praise('linking-words'),
  },
  informal: {
    says: 'Do not use informal English like …',
    isTrueIf: 'The text should be formal, the words are informal, and any replacement fits',
    placesIn: note('informal'),
  },
  contraction: {
    says: 'Write short forms like … in full',
    isTrueIf: 'The text should be formal, it is a short form, and any full form is the right one',
    placesIn: note('contraction'),
  },
  'plain-words': {
    says: 'A more exact word for …',
    isTrueIf: 'Each replacement keeps the meaning, and adds no error',
    placesIn: note('plain-words'),
  },
};
