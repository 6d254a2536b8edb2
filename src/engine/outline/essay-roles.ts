import { sigmoid } from '../maths/chance';
import { sum } from '../maths/numbers';
import { roleFeatures } from './role-features';
import { applyHead, type Statement, type Wording } from './statements';

export const ESSAY_ROLES = ['position', 'idea', 'reason', 'example'] as const;
export type EssayRole = (typeof ESSAY_ROLES)[number];
export type RoleChances = Record<EssayRole, number>;

export type Weighed = Statement & { chances: RoleChances };

/** The likeliest sentence is the position from the first chance, and any other from the second. */
const [LIKELIEST_POSITION, FURTHER_POSITION] = [0.3, 0.6];
/** "There are many examples of this" is no example, whatever its cues. */
const LEAST_SPECIFICITY = 0.6;

/** A question, a promise to give an opinion, and "there are two sides" stand where a position would, and are none. */
function takesNoSide({ cues }: Statement): boolean {
  const isOwn = cues.has('thinks') || cues.has('agrees');
  const isEven = cues.has('bothSides') && !cues.has('should') && !cues.has('better') && !cues.has('view');
  return cues.has('asks') || (!isOwn && (cues.has('announces') || isEven));
}

export function weigh(statements: Statement[], task: Wording, heads: Record<EssayRole, number[]>): Weighed[] {
  const features = roleFeatures(statements, task);
  return statements.map((statement, at) => {
    const input = [...(features[at] ?? []), ...statement.reading.vector];
    const chance = (role: EssayRole): number => sigmoid(applyHead(heads[role], input));
    const isTelling =
      statement.particulars + sum(statement.content.map((word) => word.specificity)) >= LEAST_SPECIFICITY;
    const chances = {
      position: takesNoSide(statement) ? 0 : chance('position'),
      idea: statement.cues.has('asks') ? 0 : chance('idea'),
      reason: isTelling ? chance('reason') : 0,
      example: isTelling ? chance('example') : 0,
    };
    return { ...statement, chances };
  });
}

/** The likeliest sentence for a role, if its chance is enough. */
export function likeliest(sentences: Weighed[], role: EssayRole, least: number): Weighed | undefined {
  const best = Math.max(least, ...sentences.map(({ chances }) => chances[role]));
  return sentences.find(({ chances }) => chances[role] === best);
}

/** In text order. An essay often gives its position twice. */
export function positionsIn(sentences: Weighed[]): Weighed[] {
  const best = likeliest(sentences, 'position', LIKELIEST_POSITION);
  return sentences.filter((each) => each === best || each.chances.position >= FURTHER_POSITION);
}
