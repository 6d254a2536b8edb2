import { isDictionaryWord } from '../grammar/tagged-words';
import { logit, sigmoid } from '../maths/chance';
import { addInto, average, clamp, cosine, dot, sum } from '../maths/numbers';
import type { SentenceEmbedder, Studied } from './sentence-embeddings';

/** A shorter sentence says too little to judge, and gains too little to matter. So does one beside so few others. */
const [FEWEST_TOKENS, FEWEST_OTHER_TOKENS] = [10, 18];
/** The writer's own level is read from this far up the text's sentences, since padding may be half of a short text. */
const OWN_LEVEL_SHARE = 0.35;
/** A sentence this far above that level counts half toward what the text is about, so padding cannot vouch for padding. */
const [SUSPECT_LIFT, SUSPICION_SLOPE] = [1.2, 3];
const STEM_LETTERS = 5;
const RARE_COMMONNESS = 5;
const PERSONAL = /^(i|my|me|you|your)('|$)/;

/** How one sentence stands to the rest of its text, or null where it cannot be judged. */
export type Ties = number[] | null;

function ownLevel(sentences: Studied[]): number {
  let left = OWN_LEVEL_SHARE * sum(sentences.map(({ tokens }) => tokens.length));
  const rising = sentences.toSorted((a, b) => a.reading.scores.cefr - b.reading.scores.cefr);
  return rising.find(({ tokens }) => (left -= tokens.length) <= 0)?.reading.scores.cefr ?? 0;
}

/** A sentence's level, its share of rare words and its rate of errors. */
function styleOf({ reading, analysis }: Studied): number[] {
  const rare = analysis.words.map((word) => Number(isDictionaryWord(word) && word.commonness <= RARE_COMMONNESS));
  return [reading.scores.cefr, average(rare), logit(average(reading.errors))];
}

/** The task's sentences add to what the text is about, and say nothing of its writer's style. */
export function tiesOf(sentences: Studied[], task: Studied[], embedder: SentenceEmbedder): Ties[] {
  const level = ownLevel(sentences);
  const trust = sentences.map(({ reading }) => sigmoid(SUSPICION_SLOPE * (level + SUSPECT_LIFT - reading.scores.cefr)));
  const [everything, weights] = [sentences.concat(task), trust.concat(task.map(() => 1))];
  const whole = embedder.together(everything, weights);
  const stems = everything.map((one) => [
    ...new Set(embedder.of(one).content.map((word) => word.slice(0, STEM_LETTERS))),
  ]);
  const uses = new Map<string, number>();
  stems.forEach((own, at) => own.forEach((stem) => uses.set(stem, (uses.get(stem) ?? 0) + (weights[at] ?? 0))));
  const styles = sentences.map(styleOf);
  const sizes = sentences.map(({ tokens }, at) => tokens.length * (trust[at] ?? 0));
  const totals = [0, 1, 2].map((part) => sum(styles.map((style, at) => (style[part] ?? 0) * (sizes[at] ?? 0))));
  const [allSizes, allTokens] = [sum(sizes), sum(sentences.map(({ tokens }) => tokens.length))];

  return sentences.map((sentence, at) => {
    const [embedding, weight, size, { length }] = [
      embedder.of(sentence),
      trust[at] ?? 0,
      sizes[at] ?? 0,
      sentence.tokens,
    ];
    if (length < FEWEST_TOKENS || allTokens - length < FEWEST_OTHER_TOKENS) return null;
    const sharedMeaning = cosine(embedding.words, addInto(whole.words.slice(), embedding.words, -weight));
    const shared = (['sense', 'subject'] as const).map((view) =>
      cosine(embedding[view], addInto(whole[view].slice(), embedding[view], -weight * Math.sqrt(length))),
    );
    const sharedStems = average((stems[at] ?? []).map((stem) => Math.min(1, (uses.get(stem) ?? 0) - weight)));
    const style = styles[at] ?? [];
    const leads = style.map((value, part) => value - ((totals[part] ?? 0) - value * size) / (allSizes - size));
    const isPersonal = sentence.analysis.words.some(({ form }) => PERSONAL.test(form));
    const sizing = [Math.log(length), Math.log(clamp(allSizes - size, FEWEST_OTHER_TOKENS, 400))];
    return [sharedMeaning, ...shared, sharedStems, ...leads, ...style, Number(isPersonal), ...sizing, 1];
  });
}

/** Above 0 for a sentence that does not belong. */
export function strangeness(ties: Ties, weights: number[]): number {
  return ties ? dot(ties, weights) : -Infinity;
}

/** The sentences that belong neither with the rest of the text nor, if there is one, with the task. */
export function strangersIn(
  sentences: Studied[],
  task: Studied[],
  embedder: SentenceEmbedder,
  weights: number[],
): Set<Studied> {
  const among = (others: Studied[]): Studied[] => {
    const ties = tiesOf(sentences, others, embedder);
    return sentences.filter((_, at) => strangeness(ties[at] ?? null, weights) > 0);
  };
  const strangers = new Set(among([]));
  return strangers.size === 0 || task.length === 0
    ? strangers
    : new Set(among(task).filter((one) => strangers.has(one)));
}

/** How far the sentences share a subject: the mean cosine of each one's content words with the others'. */
export function unityOf(sentences: Studied[], embedder: SentenceEmbedder): number {
  const whole = embedder.together(sentences).words;
  const shared = sentences.map((sentence) => {
    const { words } = embedder.of(sentence);
    return sentence.tokens.length * cosine(words, addInto(whole.slice(), words, -1));
  });
  return sum(shared) / sum(sentences.map(({ tokens }) => tokens.length));
}
