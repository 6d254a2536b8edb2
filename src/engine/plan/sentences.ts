import type { HintType } from '../hint-types';
import { sum } from '../maths/numbers';
import { contains, firstReaching, spanOf, type Span } from '../text/span';
import { countWords } from '../text/tokens';
import { keyAt, type Job, type Material, type PlanHint, type PlanSentence } from './job';

const SLIPS: HintType[] = ['spelling', 'capitals', 'punctuation'];
const BOUNDARY_POINTS = ['comma-splice', 'sentence-fragment', 'end-marks'];
/** These were chosen on development essays: see docs/teaching.md. */
const BROKEN = { fewestWords: 10, fewestHints: 4, manyHints: 6, hintsPerWord: 0.15 };
const DOUBTFUL = 0.7;
const TOO_MANY_WORDS = 45;
const [MOST_SHADED, MOST_REREAD] = [3, 3];
/** A shorter sentence is seldom more than a greeting or an exclamation. */
const FEWEST_OWN_WORDS = 5;

export interface HintedSentence extends PlanSentence {
  hints: PlanHint[];
}

export const isSlip = ({ type }: Pick<PlanHint, 'type'>): boolean => SLIPS.includes(type);
export const isBoundary = ({ point }: PlanHint): boolean => BOUNDARY_POINTS.includes(point?.id ?? '');

const wordsIn = (text: string, { start, end }: Span): number => countWords(text.slice(start, end));

export function withHints({ sentences, hints }: Pick<Material, 'sentences' | 'hints'>): HintedSentence[] {
  const hinted = sentences.map((sentence): HintedSentence => ({ ...sentence, hints: [] }));
  for (const hint of hints) {
    const sentence = hinted[firstReaching(hinted, hint.end)];
    if (sentence && contains(sentence, hint)) sentence.hints.push(hint);
  }
  return hinted;
}

/** Whether writing it again is less work than following its hints. A run-on is first split, and then judged in parts. */
export function isBroken(text: string, sentence: HintedSentence): boolean {
  const errors = sentence.hints.filter((hint) => !isSlip(hint));
  if (errors.length < BROKEN.fewestHints || sentence.correction !== undefined) return false;
  if (sentence.hints.some(({ point }) => point?.id === 'comma-splice')) return false;
  const words = wordsIn(text, sentence);
  const isBeyondFixes = errors.length >= BROKEN.manyHints || errors.some(({ suggestions }) => suggestions.length === 0);
  return isBeyondFixes && words >= BROKEN.fewestWords && errors.length >= BROKEN.hintsPerWord * words;
}

function worstFirst<Each extends HintedSentence>(sentences: Each[]): Each[] {
  const weightOf = ({ hints, errorProbability }: Each): number =>
    errorProbability + sum(hints.map((hint) => hint.confidence * (isSlip(hint) ? 0.5 : 1)));
  return sentences.toSorted((a, b) => weightOf(b) - weightOf(a));
}

/** The few sentences to shade. */
export function worstSentences(material: Pick<Material, 'sentences' | 'hints'>): Span[] {
  const suspect = withHints(material).filter((each) => each.hints.length > 0 || each.errorProbability >= DOUBTFUL);
  return worstFirst(suspect).slice(0, MOST_SHADED).map(spanOf);
}

/** One job for each sentence that is too broken for hints, the worst first. */
export function rebuildingJobs({ text }: Material, sentences: HintedSentence[]): Job[] {
  return worstFirst(sentences.filter((sentence) => isBroken(text, sentence))).map((sentence) => ({
    kind: 'rebuild',
    key: keyAt('rebuild', text, sentence),
    rank: 'sentences',
    places: [spanOf(sentence)],
  }));
}

/** The longest sentence, if it is too long to follow and no other job deals with it. */
export function splittingJobs({ text }: Material, sentences: HintedSentence[]): Job[] {
  const long = sentences
    .filter((sentence) => !sentence.hints.some(isBoundary) && !isBroken(text, sentence))
    .map((sentence) => ({ sentence, words: wordsIn(text, sentence) }))
    .filter(({ words }) => words >= TOO_MANY_WORDS)
    .sort((a, b) => b.words - a.words);
  return long.slice(0, 1).map(({ sentence, words }) => ({
    kind: 'split',
    words,
    key: keyAt('split', text, sentence),
    // A skilled writer may mean it.
    rank: sentence.hints.length > 0 ? 'sentences' : 'style',
    places: [spanOf(sentence)],
  }));
}

/** The learner's own full sentences, without greetings, titles and what was copied. */
export function proseOf({ text, sentences, uncredited = [] }: Material): PlanSentence[] {
  return sentences.filter(
    (sentence) => wordsIn(text, sentence) >= FEWEST_OWN_WORDS && !uncredited.some((each) => contains(each, sentence)),
  );
}

/** For a text with no hints left, the best first. The plan takes one. */
export function rewritingJobs({ text, outline }: Material, prose: PlanSentence[]): Job[] {
  const finished = prose.filter(({ start, end }) => /[.!?]\P{L}*$/u.test(text.slice(Math.max(start, end - 3), end)));
  const doubtful = finished
    .filter(({ errorProbability }) => errorProbability >= DOUBTFUL)
    .sort((a, b) => b.errorProbability - a.errorProbability);
  // The first and last sentences are often a greeting or a goodbye, and a question takes no detail.
  // A main idea is short on purpose, and the sentences after it say more.
  const ideas = outline?.sections.flatMap(({ parts }) => parts.filter(({ part }) => part === 'idea')) ?? [];
  const [shortest] = finished
    .slice(1, -1)
    .filter((sentence) => text[sentence.end - 1] === '.' && !doubtful.includes(sentence))
    .filter((sentence) => !ideas.some(({ place }) => place?.start === sentence.start))
    .sort((a, b) => a.end - a.start - (b.end - b.start));
  const job = (kind: 'reread' | 'extend', first: Span, others: Span[]): Job => ({
    kind,
    key: keyAt(kind, text, first),
    rank: 'slips',
    places: [first, ...others].map(spanOf),
  });
  const toExtend = shortest ?? finished.find((sentence) => !doubtful.includes(sentence));
  return [
    ...doubtful.map((first, at) => job('reread', first, doubtful.slice(at + 1, at + MOST_REREAD))),
    ...(toExtend ? [job('extend', toExtend, [])] : []),
  ];
}
