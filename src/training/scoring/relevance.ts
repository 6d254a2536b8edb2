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
import { beginnersPromptOf, hasMixedPrompts, promptOf } from '../corpora/prompts';
import { markdownTable, percent } from '../report';
import { fitClassifier, lowered } from './classifier';
import { committedEnsemble } from './parts';
import { simpleTexts } from './simple';
import { study } from './studied';
import { someOf } from './variants';

/** The share of honest answers that may be called off topic. Beginners' are so few that new ones fall below it oftener. */
const FALSE_ALARMS = { essays: 0.015, beginners: 0.008 };
/** A false alarm costs most, and a beginner's most of all. Short answers are few, and openings only stand in for them. */
const IMPORTANCE = { ownPrompt: 8, shortOwn: 8, beginnersOwn: 3, shortOthers: 3, opening: 0.3 };
/** Short answers are few, so each is tried with this many other prompts. */
const SHORT_SWAPS = 4;
const LEAST_B1 = 2.5;
const OPENING_TOKENS = 50;
const RIDGE = 0.1;
const FOLDS = 5;
/** CEFR-ASAG has one question in two spellings. */
const SAME_QUESTION = 40;

export interface Pairing {
  id: string;
  corpus: string;
  /** At A1 or A2. */
  isBeginners: boolean;
  isOwnPrompt: boolean;
  /** Only the essay's first sentences, which stand in for a beginner's short answer. */
  isOpening: boolean;
  features: number[];
}

interface Prompted {
  id: string;
  corpus: string;
  text: string;
  prompt: string;
  cefr?: number;
}

function answersWithPrompts(corpora: string, split: Split): Prompted[] {
  const essays = readLearners(corpora, split).flatMap((essay) => {
    const prompt = essay.corpus === 'wi' ? beginnersPromptOf(essay) : promptOf(essay);
    return prompt && !hasMixedPrompts(essay) ? { ...essay, prompt } : [];
  });
  if (split !== 'dev') return essays;
  const simple = [...simpleTexts('train'), ...simpleTexts('dev')].flatMap(({ text, prompt, cefr }) =>
    prompt && cefr < LEAST_B1 ? { id: text, corpus: 'simple', text, prompt, cefr } : [],
  );
  return [...essays, ...readAsag(corpora).map((answer) => ({ ...answer, corpus: 'asag' })), ...simple];
}

const isLongEssay = ({ corpus }: { corpus: string }): boolean => corpus === 'fce' || corpus === 'ellipse';

/** Each answer with its own prompt, and with others drawn from the same corpus. */
async function pairings(answers: Prompted[], embedder: SentenceEmbedder): Promise<Pairing[]> {
  const corpusOf = new Map(answers.map(({ prompt, corpus }) => [prompt, corpus]));
  const prompts = [...corpusOf.keys()];
  const read = await study(prompts.map((text) => ({ text })));
  const tasks = new Map(
    prompts.map((text, at) => [text, { subject: subjectWords(text, embedder.meanings), sentences: read[at]! }]),
  );
  return (await study(answers))
    .flatMap((whole, at) => {
      const { id, corpus, text, prompt: own, cefr = Infinity } = answers[at]!;
      const isLong = isLongEssay({ corpus });
      const others = prompts.filter(
        (one) => corpusOf.get(one) === corpus && !one.startsWith(own.slice(0, SAME_QUESTION)),
      );
      let tokens = 0;
      const opening = whole.filter(
        (sentence) => (tokens += sentence.tokens.length) - sentence.tokens.length < OPENING_TOKENS,
      );
      return [own, ...someOf(others, isLong ? 1 : SHORT_SWAPS, text)].flatMap((prompt) =>
        (isLong ? [false, true] : [false]).map((isOpening) => {
          const task = tasks.get(prompt)!;
          const { sentences } = creditFor(isOpening ? opening : whole, task.sentences);
          const features = nearness(task, sentences, embedder);
          return { id, corpus, isBeginners: cefr < LEAST_B1, isOwnPrompt: prompt === own, isOpening, features };
        }),
      );
    })
    .filter(({ features }) => features.every(Number.isFinite));
}

export function developmentPairings(corpora: string, embedder: SentenceEmbedder): Promise<Pairing[]> {
  return pairings(answersWithPrompts(corpora, 'dev'), embedder);
}

function importanceOf(pairing: Pairing): number {
  const { ownPrompt, shortOwn, beginnersOwn, shortOthers, opening } = IMPORTANCE;
  if (isLongEssay(pairing)) return (pairing.isOwnPrompt ? ownPrompt : 1) * (pairing.isOpening ? opening : 1);
  if (!pairing.isOwnPrompt) return shortOthers / SHORT_SWAPS;
  return ownPrompt * shortOwn * (pairing.isBeginners ? beginnersOwn : 1);
}

const isWholeEssay = (one: Pairing): boolean => isLongEssay(one) && !one.isOpening;
const isRealBeginners = ({ isBeginners, corpus }: Pairing): boolean => isBeginners && corpus !== 'simple';

/** A logistic curve, placed as high as it can be with few false alarms among essays, and among beginners' answers alone. */
export function fitRelevance(all: Pairing[]): number[] {
  const weights = fitClassifier(
    all.map((one) => ({ features: one.features, label: one.isOwnPrompt, importance: importanceOf(one) })),
    RIDGE,
  );
  const leastOf = (some: Pairing[], share: number): number =>
    quantile(
      some.filter(({ isOwnPrompt }) => isOwnPrompt).map(({ features }) => dot(features, weights)),
      share,
    );
  const least = Math.min(
    leastOf(all.filter(isWholeEssay), FALSE_ALARMS.essays),
    leastOf(all.filter(isRealBeginners), FALSE_ALARMS.beginners),
  );
  return lowered(weights, least - logit(LEAST_RELEVANCE));
}

type Judged = Pairing & { isOffTopic: boolean };

function judged(some: Pairing[], weights: number[]): Judged[] {
  return some.map((one) => ({ ...one, isOffTopic: sigmoid(dot(one.features, weights)) < LEAST_RELEVANCE }));
}

function relevanceTable(dev: Pairing[], shown: Pairing[], weights: number[]): string {
  const foldOf = ({ id }: Pairing): number => Math.floor(stableFraction(id) * FOLDS);
  const short = Array.from({ length: FOLDS }, (_, fold) => {
    const isHeldOut = (one: Pairing): boolean => !isLongEssay(one) && foldOf(one) === fold;
    return judged(dev.filter(isHeldOut), fitRelevance(dev.filter((one) => !isHeldOut(one))));
  }).flat();
  const all = judged(shown.filter(isLongEssay), weights);
  const from = (some: Judged[], name: string): Judged[] => some.filter(({ corpus }) => corpus === name);
  const groups: [string, Judged[]][] = [
    ['FCE', from(all.filter(isWholeEssay), 'fce')],
    ['ELLIPSE', from(all.filter(isWholeEssay), 'ellipse')],
    ['Both, first 45 words or so', all.filter(({ isOpening }) => isOpening)],
    ['CEFR-ASAG, real questions (cross-validated)', from(short, 'asag')],
    ['A1 and A2 alone, of CEFR-ASAG and Write & Improve (cross-validated)', short.filter(isRealBeginners)],
    ['Simple, correct A2 answers, model-written (cross-validated)', from(short, 'simple')],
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
