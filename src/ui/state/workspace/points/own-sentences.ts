import { splitSentences } from '../../../../engine/text/sentences';
import { contains, spanOf, type Span } from '../../../../engine/text/span';
import { suppliedIn } from '../../../../engine/text/supplied';
import type { Task } from '../../../../storage/task';

/** The sentences that a learner may point at. The task's own are not among them, though one of its useful phrases may be. */
export function ownSentences(text: string, task: Task | null): Span[] {
  const sentences = splitSentences(text);
  const { required, verbatim } = suppliedIn({ prompt: task?.prompt, points: task?.points }, sentences);
  return sentences.filter((each) => ![...required, ...verbatim].some((place) => contains(place, each))).map(spanOf);
}
