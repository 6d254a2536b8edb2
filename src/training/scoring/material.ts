import type { Target } from '../../engine/scales';
import type { Topics } from '../../engine/scoring/examiner';
import type { Signals } from '../../engine/scoring/signals';
import type { ExaminedAnswer } from '../corpora/asag';
import type { Essay } from '../corpora/essay';
import type { Case } from './blend';
import { givenScore } from './corpus-features';
import { examineAll, type Answer, type Signalled } from './studied';

/** A text's signals before and after a change. They are null where it then gets no level. */
export interface Change {
  before: Signals;
  after: Signals | null;
}

/** All that the scores are fitted on. Neither the linear scorer nor the encoder was trained on any of the learners' texts. */
export interface Material {
  essays: Signalled<Essay>[];
  examined: Signalled<ExaminedAnswer>[];
  polished: Signals[];
  /** Correct texts, each with the level that it was written for. */
  simple: Signalled<{ cefr: number }>[];
  modelAnswers: Signalled<{ cefr: number }>[];
  childrens: Signals[];
  /** The essays' first few sentences, as honest short texts. */
  openings: Signals[];
  changes: Record<'typo' | 'sentence' | 'ownFixes' | 'nonsense', Change[]>;
}

/** The essays that have a score for this target. */
export function casesOf(essays: Signalled<Essay>[], target: Target): Case[] {
  return essays.flatMap((essay) => {
    const score = givenScore(essay, target);
    return score === undefined ? [] : { signals: essay.signals, score };
  });
}

export async function changesTo(
  texts: Signalled<Answer>[],
  change: (text: string) => string,
  topics: Topics,
): Promise<Change[]> {
  const changed = await examineAll(
    texts.map(({ text, prompt }) => ({ text: change(text), prompt })),
    topics,
  );
  return texts.map(({ signals }, at) => ({ before: signals, after: changed[at]!.evidence?.signals ?? null }));
}
