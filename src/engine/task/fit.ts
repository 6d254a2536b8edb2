// How well one sentence fits one point.
import { addInto, clamp, cosine, dot, sum, unit } from '../maths/numbers';
import { weightOf } from '../scoring/meanings';
import { actShare } from './echo';
import type { Word } from './phrasing';
import { shareOn, type Offered, type Wanted } from './profiles';

/** Words with the first cosine have nothing to do with each other, and from the second they are as good as one word. */
const [UNRELATED, ALIKE] = [0.15, 0.72];
/** A point's word with less weight than this names the kind of answer, as "reason" does, so repeating it is a bad sign. */
const LEAST_KEY_WEIGHT = 0.35;
/** A demand that the point makes this surely must be met. */
const SURE_DEMAND = 0.35;

const most = (values: number[]): number => Math.max(0, ...values);

/** From 0 to 1: how near the nearest of these words comes. */
export function nearest(word: Word, among: Word[]): number {
  const closest = most(
    among.map(({ stem, meaning }) => (stem === word.stem ? 1 : dot(word.meaning.vector, meaning.vector))),
  );
  return clamp((closest - UNRELATED) / (ALIKE - UNRELATED), 0, 1);
}

/** Whether it is the kind of sentence that the point asks for: a time, a reason, a request. */
function formFeatures(point: Wanted, sentence: Offered): number[] {
  const { demands, focus } = point;
  const unmet = demands.map((chance, at) => chance * (1 - (sentence.cues[at] ?? 0)));
  const sure = sentence.meets.filter((_, at) => (demands[at] ?? 0) > SURE_DEMAND);
  const [met, isQuestion] = [dot(focus, sentence.meets), Number(sentence.flat.includes('?'))];
  return [
    met,
    sure.length > 0 ? Math.min(...sure) : 0,
    most(sentence.meets),
    cosine(
      Float32Array.from(demands),
      Float32Array.from(sentence.meets, (deviations) => Math.max(0, deviations + 0.2)),
    ),
    dot(focus, sentence.cues),
    dot(unmet, point.cues),
    shareOn(unmet, 'thanks', 'sorry', 'ask', 'when', 'why', 'cost', 'number', 'invite', 'compare'),
    isQuestion,
    isQuestion * shareOn(demands, 'ask', 'invite', 'request'),
    Number(point.isPast && sentence.isPast),
    Number(point.isPast && !sentence.isPast),
    Number(!point.isPast && sentence.isPast),
    Number(sentence.isFirstPerson && /\byour?\b/.test(point.flat)),
    Number(sentence.isFirstPerson),
    met * sum(point.keyWords.map(({ weight }) => weight)),
  ];
}

/** Whether it is about what the point is about. */
function subjectFeatures(point: Wanted, sentence: Offered, fresh: Word[]): number[] {
  const weights = point.keyWords.map(({ weight }) => weight);
  const given = point.keyWords.map((word) => word.weight * nearest(word, sentence.content));
  const subject = dot(point.subject, sentence.subject);
  return [
    sum(weights),
    sum(given),
    most(given),
    most(weights.map((weight, at) => weight - (given[at] ?? 0))),
    sum(given) / (sum(weights) + 0.2),
    most(point.keyWords.map((word) => word.weight * nearest(word, fresh))),
    most(sentence.content.map(({ meaning }) => dot(point.keyMeaning, meaning.vector))),
    dot(point.keyMeaning, sentence.words),
    dot(point.words, sentence.words),
    subject,
    subject * shareOn(point.focus, 'topic', 'describe', 'things', 'event'),
    subject * Math.log(sentence.tokenCount),
    dot(point.ownSubject, sentence.subject),
    most(point.prompt.map((each) => dot(each.subject, sentence.subject))),
  ];
}

/** Whether it adds anything to the task's own words. */
function newsFeatures(point: Wanted, sentence: Offered, fresh: Word[]): number[] {
  const weigh = (words: Word[]): number => sum(words.map(({ meaning }) => weightOf(meaning)));
  const [news, act] = [Math.min(2, weigh(fresh)), actShare(point)];
  const repeated = point.keyWords.filter(({ stem }) => sentence.stems.has(stem));
  const covered = weigh(repeated) / (weigh(point.keyWords) + 0.3);
  return [
    sentence.substance,
    news,
    weigh(fresh) / (weigh(sentence.content) + 0.3),
    covered,
    covered * news,
    repeated.filter(({ weight }) => weight < LEAST_KEY_WEIGHT).length,
    act,
    act * news,
    Math.log(sentence.tokenCount),
    Number(sentence.isFormula),
    Number(sentence.announces),
  ];
}

/** These depend on the task and the sentence alone, and so can be kept while the rest of the text changes. */
export function pairFeatures(point: Wanted, sentence: Offered): number[] {
  const fresh = sentence.content.filter(({ stem }) => !point.taskStems.has(stem));
  return [
    ...formFeatures(point, sentence),
    ...subjectFeatures(point, sentence, fresh),
    ...newsFeatures(point, sentence, fresh),
  ];
}

/** By point and sentence: the pair's features, then how the sentence stands out from its text, and 1. */
export function fitFeatures(
  points: Wanted[],
  sentences: Offered[],
  pairs: (point: number, at: number) => number[],
): number[][][] {
  // The two more keep a very short text from being all centre.
  const centre = new Float32Array(sentences[0]?.subject.length ?? 0);
  for (const { subject } of sentences) addInto(centre, subject, 1 / (sentences.length + 2));
  const places = sentences.map(({ subject }) => ({
    apart: unit(addInto(subject.slice(), centre, -1)),
    central: cosine(centre, subject),
  }));
  return points.map((point, index) =>
    places.map(({ apart, central }, at) => [...pairs(index, at), dot(point.subject, apart), central, 1]),
  );
}
