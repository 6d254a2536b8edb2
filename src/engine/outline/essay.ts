import type { Span } from '../text/span';
import { CLOSING_SENTENCES, likeliest, positionsIn, takesSides, type EssayRole, type Weighed } from './essay-roles';
import { paragraphsOf, type Paragraph } from './paragraphs';
import { partAt, SHAPES, type Outlined, type OutlinePart, type OutlineSection } from './parts';
import type { Wording } from './statements';

/** A paragraph's likeliest sentence is quoted from these chances. Asking for what is there annoys more than a near miss. */
const QUOTED = { idea: 0.2, reason: 0.25, example: 0.35, conclusion: 0.15 };
/** Any other sentence has a role from this chance. */
const LIKELY = 0.5;
const LEAST_CLAUSE_TOKENS = 4;

const CLAUSES = { reason: /^because$/i, example: /^(such as|for (example|instance))$/i };

/** "I like trains because they are quiet" holds an idea and its reason. */
export function clauseIn({ tokens, end }: Weighed, role: keyof typeof CLAUSES): Span | undefined {
  const opener = tokens
    .slice(0, -LEAST_CLAUSE_TOKENS)
    .find(
      ({ text }, at) => at > 1 && [text, `${text} ${tokens[at + 1]?.text}`].some((each) => CLAUSES[role].test(each)),
    );
  return opener && { start: opener.start, end };
}

/** A last paragraph with no new idea is the ending, whatever its words. */
function bodyOf(paragraphs: Paragraph[], positions: Weighed[]): Paragraph[] {
  const hasIdea = ({ sentences }: Paragraph): boolean => likeliest(sentences, 'idea', LIKELY) !== undefined;
  const concludes = ({ sentences }: Paragraph): boolean =>
    sentences.some((each) => each.cues.has('concludes') || positions.includes(each));
  const last = paragraphs.length - 1;
  const isBody = (each: Paragraph, at: number): boolean =>
    hasIdea(each) || (at > 0 && (at < last || (last === 1 && !concludes(each))));
  const body = paragraphs.filter(isBody);
  return body.length > 0 ? body : paragraphs.slice(0, 1);
}

/** A text without paragraphs is parted where each likely idea begins. */
function partedAtIdeas(whole: Paragraph, positions: Weighed[]): Paragraph[] {
  const { sentences } = whole;
  const starts = sentences.flatMap((each, at) => (each.chances.idea >= LIKELY && !positions.includes(each) ? at : []));
  const apart = starts.filter((at) => !starts.includes(at - 1));
  if (apart.length < 2) return [whole];
  return apart.map((from, at) => ({ ...whole, sentences: sentences.slice(from, apart[at + 1]) }));
}

/** A sentence that says "I think" or "should" is an opinion, even if it is not the main one. */
function positionPart(sentence: Weighed | undefined): OutlinePart {
  const isMarked = sentence && (takesSides(sentence) || sentence.cues.has('should') || sentence.cues.has('prefers'));
  const isUnsure = sentence && !isMarked && sentence.chances.position < LIKELY;
  const isStated = sentence && takesSides(sentence) && sentence.chances.position >= LIKELY;
  return { ...partAt('position', sentence), ...(isUnsure && { isUnsure }), ...(isStated && { isStated }) };
}

/** The position, each middle paragraph's idea, reason and example, and the conclusion. */
export function outlineEssay(sentences: Weighed[]): Outlined {
  const [paragraphs, positions] = [paragraphsOf(sentences), positionsIn(sentences)];
  const roles: Outlined['roles'] = new Map(positions.map(({ start }) => [start, 'position']));
  const take = (among: Weighed[], role: Exclude<EssayRole, 'position'>): Weighed | undefined => {
    const found = likeliest(
      among.filter(({ start }) => !roles.has(start)),
      role,
      QUOTED[role],
    );
    if (found) roles.set(found.start, role);
    return found;
  };
  const isDivided = paragraphs.length > 1;
  const middle = isDivided
    ? bodyOf(paragraphs, positions)
    : paragraphs.flatMap((each) => partedAtIdeas(each, positions));
  const body = middle.map(({ sentences: own, ...paragraph }): OutlineSection => {
    const idea = take(own, 'idea');
    // A paragraph may have no point but the position itself, which is shown once.
    const isOnPosition = !idea && own.some((each) => positions.includes(each));
    const support = (role: keyof typeof CLAUSES): Span | undefined =>
      take(own, role) ??
      own
        .slice(idea ? own.indexOf(idea) : 0)
        .map((sentence) => clauseIn(sentence, role))
        .find(Boolean);
    // The head misses many a plain example from the writer's own life.
    const example = support('example') ?? own.find((each) => !roles.has(each.start) && each.cues.has('family'));
    if (example && own.some(({ start }) => start === example.start)) roles.set(example.start, 'example');
    const reason = support('reason');
    const parts = [
      ...(isOnPosition ? [] : [partAt('idea', idea)]),
      partAt('reason', reason),
      partAt('example', example),
    ];
    return { stage: 'body', ...(isDivided && { paragraph }), parts };
  });
  for (const { start, chances } of sentences) {
    const [role] = (['idea', 'reason', 'example'] as EssayRole[]).sort((a, b) => chances[b] - chances[a]);
    if (role && chances[role] >= LIKELY && !roles.has(start)) roles.set(start, role);
  }

  const last = isDivided ? paragraphs.at(-1) : undefined;
  const ending = last?.sentences ?? sentences.slice(-CLOSING_SENTENCES);
  const earlier = positions.filter((each) => !ending.includes(each));
  const [opening, closing] = [earlier, positions.filter((each) => ending.includes(each))].map((among) =>
    likeliest(among, 'position', 0),
  );
  if (closing && !opening) return { roles, sections: [...body, { stage: 'closing', parts: [positionPart(closing)] }] };
  const conclusion =
    closing ??
    ending.find(({ cues }) => cues.has('concludes') || cues.has('therefore')) ??
    (last && !middle.includes(last) ? ending[0] : undefined) ??
    likeliest(ending, 'position', QUOTED.conclusion);
  return {
    roles,
    sections: [
      { stage: 'opening', parts: [positionPart(opening)] },
      ...body,
      { stage: 'closing', parts: [partAt('conclusion', conclusion)] },
    ],
  };
}

/**
 * A thin essay's sentences only look like ideas and reasons, so its outline is one round of questions. An opinion counts
 * if it names the task's subject.
 */
export function outlineThinEssay(sentences: Weighed[], task: Wording): Outlined {
  const subject = new Set(task.content.filter(({ specificity }) => specificity > 0).map(({ stem }) => stem));
  const position = positionsIn(sentences).find(
    (each) => takesSides(each) && each.content.some(({ stem }) => subject.has(stem)),
  );
  const support = SHAPES.essay.body.filter((part) => part !== 'idea');
  return {
    roles: new Map(position && [[position.start, 'position']]),
    sections: [
      { stage: 'opening', parts: [positionPart(position)] },
      { stage: 'body', parts: support.map((part) => partAt(part, undefined)) },
    ],
  };
}
