import { MODELS_VERSION } from '../../engine/models-version';
import type { Result, StoredHint } from '../../storage/result';
import { classAnswersOf, newClassSet } from '../class-set';
import type { Decided } from '../decisions';
import type { ClassAnswer, ClassSet } from '../records';

export const NOBODY = { learners: [], apart: [] };

/** Model-written answers that share no run of words. */
export const TEXTS = [
  'Last summer I went to the sea with my family, and we stayed in a small hotel near the old harbour for two weeks.',
  'My favourite holiday was in winter, because snow fell every night and our neighbours taught us how to ski.',
  'Nobody could travel that year, so I read twelve novels on the balcony and learnt to bake bread.',
];

export function aSet(id = 'set', more: Partial<ClassSet> = {}): ClassSet {
  return { ...newClassSet({ owner: 'me', title: id, task: null, scaleId: null, classId: null }), id, ...more };
}

let last = 0;

export function anAnswer(name: string, text = TEXTS[0]!, more: Partial<ClassAnswer> = {}): ClassAnswer {
  return { ...classAnswersOf(aSet(), [{ file: '', name, text }], last++)[0]!, ...more };
}

export function aResult(cefr: number, hints: StoredHint[] = [], more: Partial<Result> = {}): Result {
  const range = { low: cefr - 0.5, high: cefr + 0.5 };
  const traits = { cohesion: 2, syntax: 2, vocabulary: 2, phraseology: 2, grammar: 2, conventions: 2 };
  const scores = { cefr, exam: 6, traits };
  return {
    models: MODELS_VERSION,
    scores,
    range,
    hints,
    wrongSentences: [],
    flags: [],
    wordCount: 20,
    shares: { A1: 1, A2: 0, B1: 0, B2: 0, C1: 0, C2: 0 },
    ...more,
  } as Result;
}

/** A hint on the first place where `words` stand. */
export function hintOn(
  text: string,
  words: string,
  fix: string | null,
  type: StoredHint['type'] = 'agreement',
): StoredHint {
  return { start: text.indexOf(words), end: text.indexOf(words) + words.length, fix, type };
}

export function pinned(answers: ClassAnswer[], decided: Decided): ClassAnswer[] {
  return answers.map((answer) => ({ ...answer, learnerId: decided.pinned.get(answer.id) ?? answer.learnerId }));
}
