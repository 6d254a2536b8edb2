import { inflect } from '../lexicon/inflection';
import type { Lexicon } from '../lexicon/lexicon';
import type { Token } from '../text/tokens';
import { labelled } from './labels';
import { Pattern } from './pattern';
import { ADVERB, AUXILIARY, MODIFIERS, START, SUBJECT } from './pattern-parts';

/** The agreement that a subject asks of its verb: as after "I", "he" or "they". */
export type Person = 'i' | 'he' | 'they';

export interface Subject {
  /** As the learner spelt it. */
  text: string;
  /** Its last word, in lower case. */
  head: string;
  person: Person;
}

/** No pattern here looks further than this many tokens. */
const REACH = 16;
/** Wider than the rules' `START`, since a model has already found a verb here. */
const CLAUSE_START = `(${START} / so|that|then|where|why|how|what|whenever|once|~think|~believe|~know|~hope / ^ _? _? _? !@noun|@name|@ing ,)`;
/** "Every day dad walks": the time is no part of the subject. */
const WHEN = '(every|each|last|next|this|that|one|these|those|some|all @time|@periods)';
const ANY_SUBJECT = `(${SUBJECT} / @determiner|@quantity? ${MODIFIERS} @noun&!@ing)`;
const ADVERBS = `${ADVERB}|@certainty|not|all|both*`;
const SUBJECT_AT_END = [
  new Pattern(`(${CLAUSE_START} ${WHEN}? / ,|and) [@subject] ${ADVERBS} $`),
  new Pattern(`!and [i|he|she|we|they] ${ADVERBS} $`),
  new Pattern(`${CLAUSE_START} ${WHEN}? [${ANY_SUBJECT}] ${ADVERBS} $`),
];
const CLAUSE = new Pattern(
  `^ (i|he|she|we|they|@subject-be|@subject-have|@subject-modal|@subject-would|that's|there's /
    (there / ${ANY_SUBJECT}) ${ADVERBS} ${AUXILIARY}|@past|@verb&!@ing)`,
);

export function personOf(subject: string, lexicon: Lexicon): Person {
  const last = subject.split(' ').at(-1) ?? '';
  const lower = last.toLowerCase();
  if (/ and /i.test(subject) || /^(you|we|they|these|those|police)$/.test(lower)) return 'they';
  if (lower === 'i') return 'i';
  const isName = /^\p{Lu}/u.test(lexicon.find(lower)?.spelling ?? last);
  const isSingular =
    /(ss|us|is|ics|news|maths)$/.test(lower) || (inflect(lexicon, lower, 'singular') ?? lower) === lower;
  return isName || isSingular ? 'he' : 'they';
}

/** The subject of a verb that follows these tokens, if a short phrase plainly starts the clause. */
export function subjectAtEnd(before: Token[], lexicon: Lexicon): Subject | undefined {
  const tokens = before.slice(-REACH);
  const labels = labelled(tokens, lexicon);
  const [phrase] = SUBJECT_AT_END.flatMap((pattern) => pattern.matches(labels).at(-1)?.captures ?? []);
  const words = phrase ? tokens.slice(phrase.from, phrase.to).map(({ text }) => text) : [];
  const [text, head] = [words.join(' '), words.at(-1)?.toLowerCase()];
  // In "my brother and I", the pronoun is only half of the subject.
  if (!phrase || !head || (head === 'i' && tokens[phrase.from - 1]?.text === 'and')) return undefined;
  return { text, head, person: personOf(text, lexicon) };
}

/** Whether these tokens begin with a subject and its verb. */
export function startsClause(tokens: Token[], lexicon: Lexicon): boolean {
  return CLAUSE.matches(labelled(tokens.slice(0, REACH), lexicon)).length > 0;
}
