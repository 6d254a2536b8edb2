import { addOuter, cholesky, placeIn, triangleOf } from '../../engine/maths/cholesky';
import { addInto, average, unit } from '../../engine/maths/numbers';
import { strangeness, tiesOf } from '../../engine/scoring/belonging';
import { creditFor } from '../../engine/scoring/credit';
import {
  contentWords,
  summedMeanings,
  type SentenceEmbedder,
  type EmbeddingSpace,
  type Studied,
} from '../../engine/scoring/sentence-embeddings';
import type { Meanings } from '../../engine/scoring/meanings';
import { fitClassifier, lowered, type Sample } from './classifier';
import type { Padded } from './padding';
import { study } from './studied';

/** The largest number in the stored factor. */
const STEPS_TO_LARGEST = 150;
/** An honest text that loses the credit for a sentence costs as much as this many added sentences that keep theirs. */
const FALSE_ALARM_COST = 5;
const RIDGE = 0.3;

function meanOf(vectors: Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) addInto(mean, vector, 1 / vectors.length);
  return mean;
}

const stored = (vector: Float32Array): number[] => Array.from(vector, (value) => Number(value.toFixed(4)));

/** The ways in which one essay's sentences differ are style and grammar. What is left when they are shrunk is subject. */
export function fitEmbeddingSpace(texts: Studied[][], meanings: Meanings): Omit<EmbeddingSpace, 'subjectMap'> {
  const vectors = texts.map((sentences) => sentences.map(({ reading }) => reading.vector));
  const meanReading = meanOf(vectors.flat());
  const { length } = meanReading;
  const scatter = triangleOf(length);
  for (const own of vectors.filter((some) => some.length > 1)) {
    const centre = meanOf(own);
    for (const vector of own) addOuter(scatter, addInto(vector.slice(), centre, -1));
  }
  const factor = cholesky(scatter, length, average(Array.from({ length }, (_, at) => scatter[placeIn(at, at)]!)));
  const largest = factor.reduce((most, value) => Math.max(most, value));
  const words = texts.map((sentences) => unit(summedMeanings(sentences.flatMap(contentWords), meanings, length)));
  return {
    meanReading: stored(meanReading),
    spread: Array.from(factor, (value) => Math.round((STEPS_TO_LARGEST * value) / largest)),
    usualWords: stored(unit(meanOf(words))),
  };
}

/** Learns to tell added sentences from a writer's own, and is then given the threshold at which its mistakes cost least. */
export async function fitBelonging(
  honest: Studied[][],
  padded: Padded[],
  embedder: SentenceEmbedder,
): Promise<number[]> {
  const honestTies = honest.map((sentences) => tiesOf(creditFor(sentences).sentences, [], embedder));
  const own = honestTies.flat().flatMap((features): Sample[] => (features ? [{ features, label: false }] : []));
  const added = (await study(padded)).flatMap((all, at) => {
    const [{ text, additions }, { sentences }] = [padded[at]!, creditFor(all)];
    return tiesOf(sentences, [], embedder).flatMap((features, index): Sample[] => {
      const sentence = text.slice(sentences[index]!.start, sentences[index]!.end);
      return features && additions.some((addition) => addition.includes(sentence)) ? [{ features, label: true }] : [];
    });
  });
  const weights = fitClassifier([...own, ...added], RIDGE);
  const worst = honestTies.map((ties) => Math.max(-100, ...ties.map((one) => strangeness(one, weights))));
  const strange = added.map(({ features }) => strangeness(features, weights));
  const shareOver = (values: number[], threshold: number): number =>
    average(values.map((one) => Number(one > threshold)));
  const costOf = (threshold: number): number =>
    FALSE_ALARM_COST * shareOver(worst, threshold) - shareOver(strange, threshold);
  return lowered(
    weights,
    worst.reduce((best, each) => (costOf(each) < costOf(best) ? each : best)),
  );
}
