import { memoised } from '../memoised';
import { RecentCache } from '../recent-cache';
import { IRREGULAR_DEGREES, IRREGULAR_PLURALS, IRREGULAR_VERBS } from './irregular';
import type { Lexicon } from './lexicon';

export const FORMS = ['base', 'singular', 's', 'plural', 'past', 'participle', 'ing', 'er', 'est', 'ly'] as const;
export type Form = (typeof FORMS)[number];

const VERB_BY_BASE = new Map(IRREGULAR_VERBS.map((verb) => [verb.base, verb]));
const THIRD_PERSON = new Map([
  ['be', 'is'],
  ['have', 'has'],
]);
const SINGULARS = new Map([...IRREGULAR_PLURALS].map(([singular, plural]) => [plural, singular]));
const IRREGULAR_BASES = new Map<string, string>([
  ...IRREGULAR_VERBS.flatMap(({ base, past, participle }) => [[past, base] as const, [participle, base] as const]),
  ...[...IRREGULAR_DEGREES].flatMap(([plain, degrees]) => degrees.map((degree) => [degree, plain] as const)),
  ...['am', 'is', 'are', 'were', 'being'].map((form) => [form, 'be'] as const),
  ['has', 'have'],
]);
const ENDING = /(s|es|ed|ing|er|est|ly)$/;

function commonest(lexicon: Lexicon, candidates: string[]): string | undefined {
  const known = candidates.filter((word) => lexicon.find(word));
  return known.sort((a, b) => lexicon.commonness(b) - lexicon.commonness(a))[0];
}

/** The ways that English spelling may join an ending to a word; the lexicon says which one is real. */
function joinings(base: string, ending: string): string[] {
  if (/[^aeiou]y$/.test(base) && ending !== 'ing') return [`${base.slice(0, -1)}i${ending === 's' ? 'es' : ending}`];
  if (ending === 's') return /(s|x|z|ch|sh|o)$/.test(base) ? [`${base}es`, `${base}s`] : [`${base}s`];
  if (ending === 'ly')
    return [
      `${base}ly`,
      `${base}ally`,
      base.replace(/(le|ll|ue)$/, (end) => `${end[0]}`) + (base.endsWith('ue') ? 'ly' : 'y'),
    ];
  if (base.endsWith('ie') && ending === 'ing') return [`${base.slice(0, -2)}ying`];
  if (base.endsWith('e'))
    return [/^be$|[eoy]e$/.test(base) && ending === 'ing' ? base + ending : base.slice(0, -1) + ending];
  const doubled = base + base.slice(-1) + ending;
  if (/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(base)) return [doubled];
  return /[aeiou][^aeiou]$/.test(base) ? [base + ending, doubled] : [base + ending];
}

/** What the word might be with its ending taken off, spelt rightly or not. */
function stems(word: string): string[] {
  const ending = ENDING.exec(word)?.[0];
  if (!ending || word.endsWith('ss')) return [];
  const stem = word.slice(0, -ending.length);
  const found = [stem, stem.replace(/i$/, 'y')];
  if (ending === 'ly') found.push(`${stem}le`, `${stem}l`, stem.replace(/al$/, ''));
  else if (ending !== 's') found.push(`${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/y$/, 'ie'));
  return [...new Set(found)].filter((candidate) => candidate.length > 1 && candidate !== word);
}

function regularBase(lexicon: Lexicon, word: string): string | undefined {
  const ending = ENDING.exec(word)?.[0].replace(/^es$/, 's') ?? '';
  const candidates = stems(word);
  // A real word must be exactly its base's form: "hoping" is from "hope", not "hop".
  const isReal = lexicon.find(word) !== undefined;
  return commonest(lexicon, isReal ? candidates.filter((stem) => joinings(stem, ending).includes(word)) : candidates);
}

/** The dictionary forms that a lower-case word may come from, itself first. */
export function possibleBases(lexicon: Lexicon, word: string): string[] {
  const bases = [word, IRREGULAR_BASES.get(word), SINGULARS.get(word), regularBase(lexicon, word)];
  return [...new Set(bases.filter((base) => base !== undefined))];
}

function baseFor(lexicon: Lexicon, word: string, form: Form): string {
  if (form === 'singular' || form === 'plural') {
    const stripped = word.endsWith('s') && !IRREGULAR_PLURALS.has(word) ? regularBase(lexicon, word) : undefined;
    return SINGULARS.get(word) ?? SINGULARS.get(stripped ?? '') ?? stripped ?? word;
  }
  if (VERB_BY_BASE.has(word)) return word;
  // "Need" has forms of its own, so it is not the past of "nee". "Agreed" has none.
  if (word.endsWith('eed') && lexicon.find(`${word}ing`)) return word;
  // Only an adjective loses -er, -est or -ly: "offer" is no form of "off".
  const keepsEnding = /(er|est|ly|eed)$/.test(word) && !['base', 'er', 'est'].includes(form) && word !== 'agreed';
  const stripped = keepsEnding ? undefined : regularBase(lexicon, word);
  return IRREGULAR_BASES.get(word) ?? IRREGULAR_BASES.get(stripped ?? '') ?? stripped ?? word;
}

/** In characters. */
const knownForms = memoised<Lexicon, RecentCache<string>>(() => new RecentCache(200_000, (key) => key.length));

/** A form of a lower-case word that may itself be inflected, rightly or wrongly. Undefined where English has none. */
export function inflect(lexicon: Lexicon, word: string, form: Form): string | undefined {
  return knownForms(lexicon).remember(`${form} ${word}`, () => formOf(lexicon, word, form) ?? '') || undefined;
}

function formOf(lexicon: Lexicon, word: string, form: Form): string | undefined {
  const base = baseFor(lexicon, word, form);
  const regular = (ending: string): string | undefined => commonest(lexicon, joinings(base, ending));
  switch (form) {
    case 'base':
    case 'singular':
      return lexicon.find(base) ? base : undefined;
    case 's':
      return THIRD_PERSON.get(base) ?? regular('s');
    case 'plural':
      return IRREGULAR_PLURALS.get(base) ?? regular('s');
    case 'past':
    case 'participle':
      return VERB_BY_BASE.get(base)?.[form] ?? regular('ed');
    case 'er':
    case 'est':
      return IRREGULAR_DEGREES.get(base)?.[form === 'er' ? 0 : 1] ?? regular(form);
    case 'ing':
    case 'ly':
      return regular(form);
  }
}

/** The real form that a regular ending was aiming at: "teached" gives "taught", "childs" gives "children". */
export function intendedForm(lexicon: Lexicon, word: string): string | undefined {
  if (word.endsWith('ed')) {
    const stem = stems(word).find((candidate) => VERB_BY_BASE.has(candidate) || IRREGULAR_BASES.has(candidate));
    return stem === undefined ? undefined : inflect(lexicon, stem, 'past');
  }
  const stem = word.endsWith('s') ? stems(word).find((s) => IRREGULAR_PLURALS.has(s) || SINGULARS.has(s)) : undefined;
  return stem === undefined ? undefined : (IRREGULAR_PLURALS.get(stem) ?? stem);
}

/** Of a lower-case word. A regular participle counts, since it looks the same. */
export function isPastForm(lexicon: Lexicon, word: string): boolean {
  if (/^(were|(did|was|were|could)n't)$/.test(word)) return true;
  return inflect(lexicon, word, 'past') === word && inflect(lexicon, word, 'base') !== word;
}
