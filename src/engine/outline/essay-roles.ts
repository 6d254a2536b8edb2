import { sigmoid } from '../maths/chance';
import { sum } from '../maths/numbers';
import { cue, type Cue } from './cues';
import { roleFeatures, STANCES } from './role-features';
import { applyHead, type Statement, type Wording } from './statements';

export const ESSAY_ROLES = ['position', 'idea', 'reason', 'example'] as const;
export type EssayRole = (typeof ESSAY_ROLES)[number];
export type RoleChances = Record<EssayRole, number>;

export type Weighed = Statement & { chances: RoleChances };

/** The likeliest sentence is the position from the first chance, and the next likeliest from the second. */
const [LIKELIEST_POSITION, SECOND_POSITION] = [0.15, 0.75];
/** Or from this chance, where the two are this close. */
const [RIVAL_POSITION, CLOSE] = [0.3, 0.1];
/** In an essay that ends by weighing both sides and never says "I think", a position needs this chance and one of these cues. */
const POSITION_OF_UNDECIDED = 0.5;
const VERDICTS: Cue[] = ['should', 'judges', 'compares', 'denies'];
export const CLOSING_SENTENCES = 3;
const TIPS_BALANCE = cue(`but(?! also| others?)|outweighs?|although|despite|even so`);
/** "There are many examples of this" is no example, whatever its cues. */
const LEAST_SPECIFICITY = 0.6;

/** Whether the writer speaks for themselves. */
export function takesSides({ cues }: Statement): boolean {
  return STANCES.some((name) => cues.has(name));
}

/** "There are two sides", with nothing after it to tip the balance. */
function sitsOnFence({ cues, flat }: Statement): boolean {
  const tips = cues.has('agrees') || cues.has('prefers') || cues.has('compares') || TIPS_BALANCE.test(flat);
  return !tips && (cues.has('undecided') || (cues.has('bothSides') && !cues.has('should') && !cues.has('better')));
}

/** A question and a promise to give an opinion also stand where a position would, and are none. */
function takesNoSide(statement: Statement): boolean {
  const { cues } = statement;
  return (
    cues.has('asks') || sitsOnFence(statement) || (cues.has('announces') && !cues.has('thinks') && !cues.has('agrees'))
  );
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
  const isUndecided =
    sentences.slice(-CLOSING_SENTENCES).some(sitsOnFence) &&
    !sentences.some((each) => (takesSides(each) || each.cues.has('prefers')) && !takesNoSide(each));
  const among = isUndecided ? sentences.filter(({ cues }) => VERDICTS.some((name) => cues.has(name))) : sentences;
  const best = likeliest(among, 'position', isUndecided ? POSITION_OF_UNDECIDED : LIKELIEST_POSITION);
  if (!best) return [];
  const least = Math.min(SECOND_POSITION, Math.max(RIVAL_POSITION, best.chances.position - CLOSE));
  const second = likeliest(
    among.filter((each) => each !== best),
    'position',
    least,
  );
  return among.filter((each) => each === best || each === second);
}
