import { tagSentence } from '../text/tagger';
import { countsAsWord, type Token } from '../text/tokens';

/** compromise gives a word several tags. Its tag here is the first row that it wholly has. */
const WORD_TAGS = [
  'Pronoun Verb',
  'There',
  'Possessive Pronoun',
  'Possessive',
  'Pronoun',
  'QuestionWord',
  'Modal',
  'Copula',
  'Auxiliary',
  'Negative',
  'Particle',
  'Determiner',
  'Condition',
  'Preposition',
  'Conjunction',
  'Ordinal',
  'Value',
  'Superlative',
  'Comparative',
  'Adverb',
  'Adjective',
  'Gerund',
  'Participle',
  'Verb Passive',
  'PastTense',
  'Infinitive',
  'Verb',
  'ProperNoun',
  'Date',
  'Plural',
  'Uncountable',
  'Noun',
  'Expression',
] as const;

export const TAGS = [...WORD_TAGS, 'Other', 'Stop', 'Comma', 'Mark'] as const;
export type Tag = (typeof TAGS)[number];
export type Tagger = (tokens: Token[]) => Tag[];

const NEEDED = WORD_TAGS.map((tag) => tag.split(' '));
const GRAMMAR_TAGS = new Set<Tag>(WORD_TAGS.slice(0, WORD_TAGS.indexOf('Ordinal')));

/** Pronouns, articles, prepositions and the like, without which words make no sentence. */
export function isGrammarTag(tag: Tag): boolean {
  return GRAMMAR_TAGS.has(tag);
}

function tagOf(token: Token, given: Set<string>): Tag {
  if (countsAsWord(token)) return WORD_TAGS[NEEDED.findIndex((row) => row.every((tag) => given.has(tag)))] ?? 'Other';
  if (/^[.!?]/.test(token.text)) return 'Stop';
  return token.text === ',' ? 'Comma' : 'Mark';
}

export function singleTags(tokens: Token[]): Tag[] {
  const given = tagSentence(tokens);
  return tokens.map((token, index) => tagOf(token, given[index] ?? new Set()));
}
