import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { explain, fixLabel } from '../feedback/explain';
import { when } from '../messages/drafts';
import { kinds } from '../messages/kinds';
import { write } from '../messages/write';
import { ENGLISH_MESSAGES } from './catalogue';
import { differencesFromEnglish } from './differences';
import { speak } from '../language/format';
import { LANGUAGE_CODES, languageOf } from '../language/language';

const catalogueOf = (language) => JSON.parse(readFileSync(`${import.meta.dirname}/../language/languages/${language}.json`, 'utf8'));

afterEach(() => speak('en', {}));

test.each(LANGUAGE_CODES.filter((language) => language !== 'en'))(
  '%s has the English keys and placeholders, in valid ICU',
  (language) => {
    expect(differencesFromEnglish(language, catalogueOf(language))).toEqual([]);
  },
);

test('no two messages share a key', () => {
  expect(new Set(ENGLISH_MESSAGES.map(({ id }) => id)).size).toBe(ENGLISH_MESSAGES.length);
});

test.each([
  ['drafts.name', undefined, /missing/],
  ['drafts.name', 'Borrador {numero}', /has \{numero\}/],
  ['drafts.name', 'Borrador {number', /not valid ICU/],
  ['drafts.name', "L'{number}", /apostrophe/],
  ['guidance.change', 'Cambiar a {words}', /<q>/],
  ['drafts.gone', 'Ya no', /no such key/],
])('the check finds %s = %s', (key, message, fault) => {
  expect(differencesFromEnglish('es', { ...catalogueOf('es'), [key]: message })).toEqual([
    expect.stringMatching(fault),
  ]);
});

test('a section that is already in hand follows the language, and falls back to English', () => {
  const { count } = write;
  speak('es', { 'write.count.words': '{count, plural, one {# palabra} other {# palabras}}' });
  expect([count.words(1), count.words(12_000), count.within]).toEqual(['1 palabra', '12.000 palabras', 'Good length']);
  expect(when.date(new Date(2026, 2, 5).getTime())).toBe('5 de marzo de 2026');
  speak('en', {});
  expect(count.words(12_000)).toBe('12,000 words');
});

test('a hint is explained in Spanish around English words and examples', () => {
  speak('es', catalogueOf('es'));
  const gap = { start: 2, end: 2, type: 'punctuation' };
  expect(explain(gap, 'Hi Sam')).toBe('Falta un signo de puntuación entre “Hi” y “Sam”.');
  expect(fixLabel(gap, 'Hi Sam', ',')).toBe('Añadir una coma');
  expect(kinds.article.right).toBe('My sister is a doctor.');
});

test('Arabic has its own plurals, and keeps English words apart', () => {
  speak('ar', catalogueOf('ar'));
  expect([2, 5, 40].map((count) => write.count.words(count))).toEqual(['كلمتان', '5 كلمات', '40 كلمة']);
  expect(explain({ start: 0, end: 3, type: 'word-form' }, 'go.')).toContain('\u2068“go.”\u2069');
});

test.each([
  ['pt-BR', 'pt'],
  ['zh_cn', 'zh'],
  ['AR', 'ar'],
  ['de', undefined],
  ['constructor', undefined],
  [null, undefined],
])('the tag %s means %s', (tag, language) => {
  expect(languageOf(tag)).toBe(language);
});
