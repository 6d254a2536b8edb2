import type { Span } from '../text/span';
import { likeliest, positionsIn, type EssayRole, type Weighed } from './essay-roles';
import { paragraphsOf, type Paragraph } from './paragraphs';
import { partAt, type Outlined, type OutlineSection } from './parts';

/** A paragraph's likeliest sentence is quoted from these chances. Asking for what is there annoys more than a near miss. */
const QUOTED = { idea: 0.2, reason: 0.25, example: 0.35 };
/** Any other sentence has a role from this chance. */
const LIKELY = 0.5;
/** The conclusion of a text without paragraphs is among this many last sentences. */
const CLOSING_SENTENCES = 3;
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

function firstClause(sentences: Weighed[], role: keyof typeof CLAUSES): Span | undefined {
  return sentences.map((sentence) => clauseIn(sentence, role)).find(Boolean);
}

function bodyOf(paragraphs: Paragraph[], positions: Weighed[]): Paragraph[] {
  const hasIdea = ({ sentences }: Paragraph): boolean => likeliest(sentences, 'idea', LIKELY) !== undefined;
  const concludes = ({ sentences }: Paragraph): boolean =>
    sentences.some((each) => each.cues.has('concludes') || positions.includes(each));
  const last = paragraphs.length - 1;
  const body = paragraphs.filter((each, at) => hasIdea(each) || (at > 0 && (at < last || !concludes(each))));
  return body.length > 0 ? body : paragraphs.slice(0, 1);
}

/** The position, each middle paragraph's idea, reason and example, and the conclusion. */
export function outlineEssay(sentences: Weighed[]): Outlined {
  const [paragraphs, positions] = [paragraphsOf(sentences), positionsIn(sentences)];
  const roles: Outlined['roles'] = new Map(positions.map(({ start }) => [start, 'position']));
  const take = (among: Weighed[], role: keyof typeof QUOTED): Weighed | undefined => {
    const found = likeliest(
      among.filter(({ start }) => !roles.has(start)),
      role,
      QUOTED[role],
    );
    if (found) roles.set(found.start, role);
    return found;
  };
  const body = bodyOf(paragraphs, positions).map(({ sentences: own, ...paragraph }): OutlineSection => {
    // A paragraph may have no point but the position itself.
    const idea = take(own, 'idea') ?? own.find((each) => positions.includes(each));
    const example = take(own, 'example') ?? firstClause(own, 'example');
    const reason = take(own, 'reason') ?? firstClause(own, 'reason');
    const parts = [partAt('idea', idea), partAt('reason', reason), partAt('example', example)];
    return { stage: 'body', ...(paragraphs.length > 1 && { paragraph }), parts };
  });
  for (const { start, chances } of sentences) {
    const [role] = (['idea', 'reason', 'example'] as EssayRole[]).sort((a, b) => chances[b] - chances[a]);
    if (role && chances[role] >= LIKELY && !roles.has(start)) roles.set(start, role);
  }

  const ending = paragraphs.length > 1 ? (paragraphs.at(-1)?.sentences ?? []) : sentences.slice(-CLOSING_SENTENCES);
  const earlier = positions.filter((each) => !ending.includes(each));
  const [opening, closing] = [earlier, positions.filter((each) => ending.includes(each))].map((among) =>
    likeliest(among, 'position', 0),
  );
  if (closing && !opening) {
    return { roles, sections: [...body, { stage: 'closing', parts: [partAt('position', closing)] }] };
  }
  const conclusion = closing ?? ending.find(({ cues }) => cues.has('concludes') || cues.has('therefore'));
  return {
    roles,
    sections: [
      { stage: 'opening', parts: [partAt('position', opening)] },
      ...body,
      { stage: 'closing', parts: [partAt('conclusion', conclusion)] },
    ],
  };
}
