import { quantile } from 'simple-statistics';
import { logit, sigmoid } from '../../engine/maths/chance';
import { average, dot } from '../../engine/maths/numbers';
import { creditFor } from '../../engine/scoring/credit';
import type { SentenceEmbedder } from '../../engine/scoring/sentence-embeddings';
import { LEAST_RELEVANCE, nearness, subjectWords } from '../../engine/scoring/relevance';
import { readAsag } from '../corpora/asag';
import type { Split } from '../corpora/essay';
import { stableFraction } from '../corpora/files';
import { readLearners } from '../corpora/learners';
import { hasMixedPrompts, promptOf } from '../corpora/prompts';
import { markdownTable, percent } from '../report';
import { fitClassifier, lowered } from './classifier';
import { committedEnsemble } from './parts';
import { study } from './studied';
import { someOf } from './variants';

/** The share of FCE's and ELLIPSE's essays that may be called off topic with their own prompt. */
const FALSE_ALARMS = 0.015;
/** A false alarm costs most. Real questions are the fewest and hardest, and openings only stand in for short answers. */
const IMPORTANCE = { ownPrompt: 8, realOwn: 8, realOthers: 3, opening: 0.3 };
/** Each answer to a real question is tried with this many others. */
const REAL_SWAPS = 4;
const OPENING_TOKENS = 50;
const RIDGE = 0.1;
const FOLDS = 5;
/** CEFR-ASAG has one question in two spellings. */
const SAME_QUESTION = 40;

export interface Pairing {
  id: string;
  corpus: string;
  isOwnPrompt: boolean;
  /** Only the essay's first sentences, which stand in for a beginner's short answer. */
  isOpening: boolean;
  features: number[];
}

function answersWithPrompts(
  corpora: string,
  split: Split,
): { id: string; corpus: string; text: string; prompt: string }[] {
  const essays = readLearners(corpora, split).filter((essay) => promptOf(essay) && !hasMixedPrompts(essay));
  return [
    ...essays.map((essay) => ({ ...essay, prompt: promptOf(essay)! })),
    ...(split === 'dev' ? readAsag(corpora).map((answer) => ({ ...answer, corpus: 'asag' })) : []),
  ];
}

/** Each answer with its own prompt, and with others drawn from the same corpus. */
async function pairings(
  answers: ReturnType<typeof answersWithPrompts>,
  embedder: SentenceEmbedder,
): Promise<Pairing[]> {
  const corpusOf = new Map(answers.map(({ prompt, corpus }) => [prompt, corpus]));
  const prompts = [...corpusOf.keys()];
  const read = await study(prompts.map((text) => ({ text })));
  const tasks = new Map(
    prompts.map((text, at) => [text, { subject: subjectWords(text, embedder.meanings), sentences: read[at]! }]),
  );
  return (await study(answers))
    .flatMap((whole, at) => {
      const { id, corpus, text, prompt: own } = answers[at]!;
      const others = prompts.filter(
        (one) => corpusOf.get(one) === corpus && !one.startsWith(own.slice(0, SAME_QUESTION)),
      );
      let tokens = 0;
      const opening = whole.filter(
        (sentence) => (tokens += sentence.tokens.length) - sentence.tokens.length < OPENING_TOKENS,
      );
      return [own, ...someOf(others, corpus === 'asag' ? REAL_SWAPS : 1, text)].flatMap((prompt) =>
        (corpus === 'asag' ? [false] : [false, true]).map((isOpening) => {
          const task = tasks.get(prompt)!;
          const { sentences } = creditFor(isOpening ? opening : whole, task.sentences);
          return { id, corpus, isOwnPrompt: prompt === own, isOpening, features: nearness(task, sentences, embedder) };
        }),
      );
    })
    .filter(({ features }) => features.every(Number.isFinite));
}

export function developmentPairings(corpora: string, embedder: SentenceEmbedder): Promise<Pairing[]> {
  return pairings(answersWithPrompts(corpora, 'dev'), embedder);
}

/** A logistic curve, placed so that few answers on their own prompt fall under the threshold. */
export function fitRelevance(all: Pairing[]): number[] {
  const samples = all.map(({ features, isOwnPrompt, isOpening, corpus }) => ({
    features,
    label: isOwnPrompt,
    importance:
      (isOwnPrompt ? IMPORTANCE.ownPrompt : 1) *
      (isOpening ? IMPORTANCE.opening : 1) *
      (corpus !== 'asag' ? 1 : isOwnPrompt ? IMPORTANCE.realOwn : IMPORTANCE.realOthers / REAL_SWAPS),
  }));
  const weights = fitClassifier(samples, RIDGE);
  const own = all.filter(({ isOwnPrompt, isOpening, corpus }) => isOwnPrompt && !isOpening && corpus !== 'asag');
  const least = quantile(
    own.map(({ features }) => dot(features, weights)),
    FALSE_ALARMS,
  );
  return lowered(weights, least - logit(LEAST_RELEVANCE));
}

type Judged = Pairing & { isOffTopic: boolean };

function judged(some: Pairing[], weights: number[]): Judged[] {
  return some.map((one) => ({ ...one, isOffTopic: sigmoid(dot(one.features, weights)) < LEAST_RELEVANCE }));
}

function relevanceTable(dev: Pairing[], shown: Pairing[], weights: number[]): string {
  const foldOf = ({ id }: Pairing): number => Math.floor(stableFraction(id) * FOLDS);
  const real = Array.from({ length: FOLDS }, (_, fold) => {
    const isHeldOut = (one: Pairing): boolean => one.corpus === 'asag' && foldOf(one) === fold;
    return judged(dev.filter(isHeldOut), fitRelevance(dev.filter((one) => !isHeldOut(one))));
  });
  const all = judged(
    shown.filter(({ corpus }) => corpus !== 'asag'),
    weights,
  );
  const whole = all.filter(({ isOpening }) => !isOpening);
  const groups: [string, Judged[]][] = [
    ['FCE and ELLIPSE', whole],
    ['FCE', whole.filter(({ corpus }) => corpus === 'fce')],
    ['ELLIPSE', whole.filter(({ corpus }) => corpus === 'ellipse')],
    ['Both, first 45 words or so', all.filter(({ isOpening }) => isOpening)],
    ['CEFR-ASAG, real questions (cross-validated)', real.flat()],
  ];
  return markdownTable(
    ['Answers', 'Count', 'Off topic with their own prompt', 'With another prompt'],
    groups.map(([name, some]) => {
      const [own, other] = [true, false].map((isOwn) => some.filter(({ isOwnPrompt }) => isOwnPrompt === isOwn));
      return [
        name,
        `${own!.length}`,
        ...[own!, other!].map((part) => percent(average(part.map(({ isOffTopic }) => Number(isOffTopic))))),
      ];
    }),
  );
}

export async function evaluateRelevance(corpora: string, split: Split): Promise<string> {
  const { ensemble, topics } = await committedEnsemble();
  const dev = await developmentPairings(corpora, topics.embedder);
  const shown = split === 'dev' ? dev : await pairings(answersWithPrompts(corpora, split), topics.embedder);
  return relevanceTable(dev, shown, ensemble.relevance);
}
