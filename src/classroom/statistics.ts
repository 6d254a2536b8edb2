import { levelOf, LEVELS, type Level } from '../engine/scales';
import type { Span } from '../engine/text/span';
import { isError, type Remark } from './edits';
import { reachesOf } from './lesson';
import type { ClassAnswer } from './records';
import { asEdited } from './edited-answer';
import type { Work } from './work';

const MAX_EXAMPLES = 8;
/** A sentence of about this length reads well from the back of a room. */
const GOOD_EXAMPLE_CHARACTERS = 60;

/** A teaching point's id or, for a hint with none, its kind. */
export type Topic = string;

export const topicOf = ({ point, type }: Remark): Topic | null => point?.id ?? type;

export interface Example {
  work: Work;
  sentence: Span;
  remark: Remark;
}

export interface CommonTopic {
  topic: Topic;
  places: number;
  learners: number;
}

/** Rounded down, so that 4.46 does not show as 4.5 beside the name of the level below 4.5. */
export const shortScore = (cefr: number): number => Math.floor(cefr * 10 + 1e-9) / 10;

const levelsOf = (answers: ClassAnswer[]): number[] => answers.flatMap((answer) => asEdited(answer).cefr ?? []);

export function levelSpread(answers: ClassAnswer[]): { level: Level; learners: number }[] {
  const levels = levelsOf(answers).map(levelOf);
  return LEVELS.map((level) => ({ level, learners: levels.filter((other) => other === level).length }));
}

export function medianScore(answers: ClassAnswer[]): number | undefined {
  const scores = levelsOf(answers).sort((a, b) => a - b);
  return scores[Math.floor(scores.length / 2)];
}

export function hintsPer100Words(answer: ClassAnswer): number | undefined {
  const { remarks, result } = asEdited(answer);
  return result ? (100 * remarks.filter(isError).length) / Math.max(1, result.wordCount) : undefined;
}

/** The topics in one answer, the most frequent first. */
export function topicsIn(answer: ClassAnswer): { topic: Topic; count: number }[] {
  const counts = new Map<Topic, number>();
  for (const topic of asEdited(answer).remarks.flatMap((remark) => topicOf(remark) ?? [])) {
    counts.set(topic, (counts.get(topic) ?? 0) + 1);
  }
  return [...counts].map(([topic, count]) => ({ topic, count })).sort((a, b) => b.count - a.count);
}

/** Ranked by how many learners made the error, so that one learner's habit does not set the lesson. */
export function commonTopics(works: Work[]): CommonTopic[] {
  const found = new Map<Topic, { places: number; learners: Set<string> }>();
  for (const { answer, learner } of works) {
    for (const { topic, count } of topicsIn(answer)) {
      const { places, learners } = found.get(topic) ?? { places: 0, learners: new Set<string>() };
      found.set(topic, { places: places + count, learners: learners.add(learner.id) });
    }
  }
  return [...found]
    .map(([topic, { places, learners }]) => ({ topic, places, learners: learners.size }))
    .sort((a, b) => b.learners - a.learners || b.places - a.places);
}

/** Lower is better: a sentence with a fix, no other hint to distract, and a handy length. */
function bestExample(work: Work, topic: Topic): (Example & { cost: number }) | undefined {
  const { text, remarks } = asEdited(work.answer);
  const wanted = remarks.filter((remark) => topicOf(remark) === topic).slice(0, MAX_EXAMPLES);
  const reaches = wanted.length > 0 ? reachesOf(text, remarks) : [];
  const examples = wanted.flatMap((remark) => {
    const reach = reaches.find((each) => each.remarks.includes(remark));
    if (!reach) return [];
    const awkwardness = Math.abs(Math.log((reach.end - reach.start) / GOOD_EXAMPLE_CHARACTERS));
    const cost = (remark.fix === null ? 5 : 0) + reach.remarks.length + awkwardness;
    return { work, remark, sentence: { start: reach.start, end: reach.end }, cost };
  });
  return examples.sort((a, b) => a.cost - b.cost)[0];
}

/** One a learner, the best for teaching first. */
export function examplesOf(works: Work[], topic: Topic): Example[] {
  const ranked = works.flatMap((work) => bestExample(work, topic) ?? []).sort((a, b) => a.cost - b.cost);
  const wordsOf = ({ work, sentence }: Example): string =>
    asEdited(work.answer).text.slice(sentence.start, sentence.end).trim();
  return [...new Map(ranked.map((example) => [wordsOf(example), example])).values()].slice(0, MAX_EXAMPLES);
}
