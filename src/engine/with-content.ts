import type { Assessment } from './assessment';
import { reconciled } from './outline/asked-parts';
import type { Content } from './outline/outliner';

/** Adds what a text says to what was found of its language. */
export function withContent(assessment: Assessment, content: Content, asked: string[] = []): Assessment {
  const { flags, sentences, guidance } = assessment;
  const { isThin, roles, advice } = content;
  // Stock phrases may sound like answers.
  const found = isThin ? assessment.points.map(() => null) : assessment.points;
  const { outline, points } = content.outline
    ? reconciled(content.outline, asked, found)
    : { outline: undefined, points: found };
  return {
    ...assessment,
    flags: isThin ? [...flags, 'thin'] : flags,
    // The outline may still quote an opinion, but it does not answer the task.
    points: isThin || flags.includes('off-topic') ? found : points,
    sentences: sentences.map((each) => (roles.has(each.start) ? { ...each, role: roles.get(each.start) } : each)),
    // Praise for the linking words or the grammar of a text that says nothing would reward learning it by heart.
    guidance: { ...guidance, advice: [...advice, ...guidance.advice], strengths: isThin ? [] : guidance.strengths },
    ...(outline && { outline }),
  };
}
