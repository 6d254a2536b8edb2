import { LEVELS } from '../engine/scales';
import type { Exercise } from '../engine/teaching/exercises';
import { pointOf, POINTS } from '../engine/teaching/points';
import type { Span } from '../engine/text/span';
import { asEdited } from './edited-answer';
import { isError, samePlace, withFixes, within, type Remark } from './edits';
import { commonTopics, examplesOf, medianScore, type Topic } from './statistics';
import type { Work } from './work';

const MOST_SENTENCES = 5;
const LONGEST_SENTENCE = 200;
const BORROWED_EXERCISES = 6;
const BORROWED_POINTS = 3;

/** A learner's sentence with one error left in it. */
export interface ClassSentence {
  id: string;
  text: string;
  /** It has a fix. */
  remark: Remark;
}

/**
 * Only from answers that the teacher has been through, since a wrong hint would be taught to the whole class.
 * A sentence with a learner's name in it is left out, and so is one with an error that has no fix.
 */
export function classSentences(works: Work[], topic: Topic, hasName: (text: string) => boolean): ClassSentence[] {
  const checked = works.filter(({ answer }) => answer.review === 'done');
  const sentences = examplesOf(checked, topic).flatMap(({ work: { answer }, sentence, remark }) => {
    const { text, remarks } = asEdited(answer);
    const typed = text.slice(sentence.start, sentence.end);
    const [errors, [target]] = [within(sentence, remarks.filter(isError)), within(sentence, [remark])];
    const isUsable = errors.every(({ fix }) => fix !== null) && typed.length <= LONGEST_SENTENCE && !hasName(typed);
    if (!target || !isUsable) return [];
    const at = errors.findIndex((error) => samePlace(error, target));
    const start = withFixes(typed.slice(0, target.start), errors.slice(0, at)).length;
    const place: Span = { start, end: start + target.end - target.start };
    return {
      id: `${answer.id} ${remark.start}`,
      text: withFixes(typed, errors.toSpliced(at, 1)),
      remark: { ...target, ...place },
    };
  });
  return sentences.slice(0, MOST_SENTENCES);
}

/**
 * A kind of error has no exercises of its own. It borrows from its points that are not on the sheet: those that the
 * class got wrong, and then those nearest its level.
 */
export function exercisesFor(works: Work[], topic: Topic, onSheet: Topic[]): Exercise[] {
  const own = pointOf(topic)?.exercises;
  if (own) return own;
  const learners = new Map(commonTopics(works).map((each) => [each.topic, each.learners]));
  const middle = medianScore(works.map(({ answer }) => answer)) ?? 0;
  const points = POINTS.filter(({ id, kind }) => kind === topic && !onSheet.includes(id))
    .map((point) => ({
      point,
      wrong: learners.get(point.id) ?? 0,
      away: Math.abs(LEVELS.indexOf(point.level) + 1 - middle),
    }))
    .sort((a, b) => b.wrong - a.wrong || a.away - b.away)
    .slice(0, BORROWED_POINTS);
  return points.flatMap(({ point }) => point.exercises.slice(0, BORROWED_EXERCISES / points.length));
}
