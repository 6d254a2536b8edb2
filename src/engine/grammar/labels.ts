// A token's labels are all that a pattern can test: its word, its dictionary forms, its classes and its shape.
import { inflect, possibleBases } from '../lexicon/inflection';
import { IRREGULAR_PLURALS, IRREGULAR_VERBS } from '../lexicon/irregular';
import type { Lexicon } from '../lexicon/lexicon';
import { RecentCache } from '../recent-cache';
import { isShouted, startsUpper } from '../text/casing';
import { listedTags } from '../text/tagger';
import { countsAsWord, type Token } from '../text/tokens';
import { LabelTable } from './label-table';
import { ALSO_NOUNS, EVERYDAY_ADJECTIVES, EVERYDAY_VERBS, GRAMMAR_WORDS, WORD_CLASSES, wordsIn } from './word-lists';

const VERB_FORMS = ['base', 's', 'past', 'participle', 'ing'] as const;
/** An unlisted word counts as a verb if its -ing and -ed forms are at least this common. */
const LEAST_FORM_COMMONNESS = 2;

/** In a pattern these two stand for the sentence's edges. */
const SIGNS = new Map([
  ['$', ['@dollar']],
  ['^', []],
]);

const UNSURE_NUMBER =
  /-|(?<!top|^com|clin|picn|fabr|lyr|crit)ics$|.people$|^(bacteria|fungi|cacti|alumni|algae|larvae|stimuli)$/;
/** A rarer word that opens a sentence may be a name: "Brooks says". */
const LEAST_EVERYDAY_COMMONNESS = 5;

const CLASSES = new Map<string, string[]>();
for (const [name, list] of Object.entries({ ...GRAMMAR_WORDS, ...WORD_CLASSES })) {
  for (const word of wordsIn(list)) CLASSES.set(word, [...(CLASSES.get(word) ?? []), `@${name}`]);
}
const GRAMMAR = new Set(Object.values(GRAMMAR_WORDS).flatMap(wordsIn));
const EVERYDAY = new Set(wordsIn(EVERYDAY_VERBS));
const NOUNS_TOO = new Set(wordsIn(ALSO_NOUNS));
const IRREGULAR = new Set(IRREGULAR_VERBS.map(({ base }) => base));
const ADJECTIVES = new Set(wordsIn(EVERYDAY_ADJECTIVES));

function isListedAs(word: string, tag: RegExp): boolean {
  return listedTags(word).some((listed) => tag.test(listed));
}

function canBeVerb(base: string, lexicon: Lexicon): boolean {
  if (EVERYDAY.has(base) || IRREGULAR.has(base)) return true;
  if (isListedAs(base, /^(Infinitive|Verb|Present)$/)) return !isListedAs(base, /^Plural$/);
  if (/i[sz]e$/.test(base)) return inflect(lexicon, base, 'ing') !== undefined;
  const isCommon = (form: 'past' | 'ing'): boolean =>
    lexicon.commonness(inflect(lexicon, base, form) ?? '') >= LEAST_FORM_COMMONNESS;
  return !GRAMMAR.has(base) && inflect(lexicon, base, 'base') === base && isCommon('past') && isCommon('ing');
}

function verbLabels(word: string, bases: string[], lexicon: Lexicon): string[] {
  return bases
    .filter((base) => canBeVerb(base, lexicon))
    .flatMap((base) => {
      const forms = VERB_FORMS.filter((form) => (form === 'base' ? base : inflect(lexicon, base, form)) === word);
      if (forms.length === 0) return [];
      const isOnlyVerb = isListedAs(base, /^Infinitive$/) && !NOUNS_TOO.has(base);
      return [...forms, ...(isOnlyVerb ? ['only-verb'] : []), ...(isOnlyVerb || EVERYDAY.has(base) ? ['verb'] : [])];
    });
}

function numberOf(word: string, singular: string): string[] {
  if (IRREGULAR_PLURALS.get(word) === word || UNSURE_NUMBER.test(word)) return [];
  if (singular !== word) return ['plural'];
  return /[^siu]s$/.test(word) && !/^(news|maths)$/.test(word) ? [] : ['singular'];
}

function nounLabels(word: string, lexicon: Lexicon): string[] {
  const singular = /(ss|us|is|news|maths)$/.test(word) ? word : (inflect(lexicon, word, 'singular') ?? word);
  const isPerson = isListedAs(singular, /^Actor$/) || CLASSES.get(singular)?.includes('@person');
  return ['noun', ...numberOf(word, singular), ...(isPerson ? ['person'] : [])];
}

/** What a word can be in any sentence. The tagger's guess is not enough, since a learner's mistake misleads it. */
function classesOf(word: string, bases: string[], lexicon: Lexicon): string[] {
  const asVerb = verbLabels(word, bases, lexicon);
  if (GRAMMAR.has(word)) return ['grammar', ...asVerb];
  if (!lexicon.knows(word)) return word.includes("'") ? ['unknown', 'misplaced-apostrophe'] : ['unknown'];
  if (word.endsWith("'s")) return ['owner'];
  const isAdjective =
    ADJECTIVES.has(word) ||
    isListedAs(word, /^(Adj|Adjective|Comparable)$/) ||
    /..(ful|ous|less|(?<!veget|timet)[ai]ble)$/.test(word);
  const isAdverb = !isAdjective && (isListedAs(word, /^Adverb$/) || (/...ly$/.test(word) && bases.length > 1));
  const degree = ['Comparative', 'Superlative'].filter((tag) => listedTags(word).includes(tag));
  const isVerbForm =
    asVerb.includes('only-verb') || (asVerb.length > 0 && !asVerb.includes('base') && !asVerb.includes('s'));
  const isOther =
    isAdjective ||
    isAdverb ||
    isVerbForm ||
    degree.length > 0 ||
    isListedAs(word, /Conjunction|Preposition|Value|Determiner|Expression/);
  return [
    ...asVerb,
    ...degree.map((tag) => tag.toLowerCase()),
    ...(isAdjective ? ['adjective'] : []),
    ...(lexicon.commonness(word) >= LEAST_EVERYDAY_COMMONNESS ? ['common'] : []),
    ...(isAdverb ? ['adverb'] : []),
    ...(!isOther || isListedAs(word, /^Noun$/) ? nounLabels(word, lexicon) : []),
    ...(isListedAs(word, /^(Country|City|Region)$/) ? ['place'] : []),
    ...(isListedAs(word, /^Country$/) ? ['country'] : []),
    ...(isListedAs(word, /^Demonym$/) ? ['nationality'] : []),
    ...(isListedAs(word, /^(Male|Female|First)Name$/) ? ['first-name'] : []),
    ...(startsUpper(lexicon.find(word)?.spelling ?? '') ? ['proper'] : []),
    ...(lexicon.find(word)?.withheld ? ['withheld'] : []),
  ];
}

/** As in "two-hours" and "12-years-old". */
function isNumberAndPlural(word: string, lexicon: Lexicon): boolean {
  const [, count = '', noun = ''] = /^(?:[a-z]+ty-)?(\w+)-([a-z]{3,}s|feet)(?:-old|-long|-high)?$/.exec(word) ?? [];
  const isCount = /^\d+$/.test(count) || CLASSES.get(count)?.includes('@number') === true;
  return isCount && !/^(thirds|quarters|\w+(?<!mon)ths)$/.test(noun) && hasLabel(lexicon, noun, '@plural');
}

const known = new RecentCache<string[]>(20_000);

function labelsOfWord(word: string, lexicon: Lexicon): string[] {
  return known.remember(word, () => {
    const own = [word, ...(CLASSES.get(word) ?? [])];
    if (isNumberAndPlural(word, lexicon)) own.push('@number-and-plural');
    if (!/^\p{L}/u.test(word)) return own;
    const bases = possibleBases(lexicon, word);
    const lemmas = /(er|est|ly)$/.test(word) ? [word] : bases;
    const isNumber = word.split('-').every((part) => CLASSES.get(part)?.includes('@number'));
    const classes = isNumber ? ['number'] : classesOf(word, bases, lexicon);
    return [...own, ...lemmas.map((lemma) => `~${lemma}`), ...classes.map((name) => `@${name}`)];
  });
}

/** Whether a lower-case word has a label such as "@plural" or "~go", in any sentence. */
export function hasLabel(lexicon: Lexicon, word: string, label: string): boolean {
  return labelsOfWord(word, lexicon).includes(label);
}

function labelsOfShape(token: Token, opens: boolean, shouted: boolean): string[] {
  const { text, kind } = token;
  if (!countsAsWord(token)) return ['@mark'];
  if (kind === 'address') return ['@word', '@address'];
  if (kind === 'number') {
    if (/^(19|20)\d\d$/.test(text)) return ['@word', '@digits', '@year'];
    return /^[\d.,]+$/.test(text) ? ['@word', '@digits', '@number'] : ['@word', '@digits'];
  }
  if (shouted) return ['@word', '@plain'];
  if (!startsUpper(text)) return ['@word', '@plain', '@lower'];
  return opens || /^I('|$)/.test(text) ? ['@word', '@plain', '@capital'] : ['@word', '@capital', '@name'];
}

/** The labels of each token, and of the sentence's two edges. A pattern writes one of the tagger's `tags` as "#Tag". */
export function labelled(tokens: Token[], lexicon: Lexicon, tags: string[] = []): LabelTable {
  const shouted = isShouted(tokens.map((token) => token.text));
  const rows = tokens.map((token, slot) => {
    const opens = slot === 0 || (tokens[slot - 1]?.text === '"' && token.gapBefore === 'none');
    return [
      '_',
      `#${tags[slot]?.replace(' ', '')}`,
      ...(token.gapBefore === 'none' ? ['@joined'] : []),
      ...labelsOfShape(token, opens, shouted),
      ...(SIGNS.get(token.text) ?? labelsOfWord(token.text.toLowerCase(), lexicon)),
    ];
  });
  return new LabelTable([['^', '@start'], ...rows, ['$', '@end']]);
}
