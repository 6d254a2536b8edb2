import type { Topics } from '../../engine/scoring/examiner';
import type { Signals } from '../../engine/scoring/signals';
import type { ExaminedAnswer } from '../corpora/asag';
import type { Essay } from '../corpora/essay';
import { examineAll, type Answer, type Signalled } from './studied';

/** A text's signals before and after a change. They are null where it then gets no level. */
export interface Change {
  before: Signals;
  after: Signals | null;
}

/** All that the scores are fitted on. Neither the linear scorer nor the encoder was trained on any of it. */
export interface Material {
  essays: Signalled<Essay>[];
  examined: Signalled<ExaminedAnswer>[];
  polished: Signals[];
  /** The essays' first few sentences, as honest short texts. */
  openings: Signals[];
  changes: Record<'typo' | 'sentence' | 'nonsense', Change[]>;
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
