import type { Assessment } from './assessment';
import type { Content } from './outline/outliner';

/** Adds what a text says to what was found of its language. */
export function withContent(assessment: Assessment, { isThin, roles, outline, advice }: Content): Assessment {
  const { flags, sentences, guidance } = assessment;
  return {
    ...assessment,
    flags: isThin ? [...flags, 'thin'] : flags,
    // Stock phrases may sound like answers.
    points: isThin ? assessment.points.map(() => null) : assessment.points,
    sentences: sentences.map((each) => (roles.has(each.start) ? { ...each, role: roles.get(each.start) } : each)),
    // Praise for the linking words or the grammar of a text that says nothing would reward learning it by heart.
    guidance: { ...guidance, advice: [...advice, ...guidance.advice], strengths: isThin ? [] : guidance.strengths },
    ...(outline && { outline }),
  };
}
