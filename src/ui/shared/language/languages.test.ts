import { afterEach, expect, test } from 'vitest';
import { explain, fixLabel } from '../feedback/explain';
import { deskBackup } from '../messages/desk-backup';
import { kinds } from '../messages/kinds';
import { settings } from '../messages/settings';
import { teacher } from '../messages/teacher';
import { write } from '../messages/write';
import { formatTime } from './format';
import { languageOf } from './language';
import { languageStore, showLanguage } from './store';
import { t } from './t';

afterEach(() => languageStore.setState(languageStore.getInitialState(), true));

test('a section that is already in hand follows the language, and falls back to English', () => {
  const { count } = write;
  languageStore.setState({
    chosen: 'es',
    catalogue: { 'write.count.words': '{count, plural, one {# palabra} other {# palabras}}' },
  });
  expect([t(count.words, { count: 1 }), t(count.words, { count: 12_000 }), t(count.within)]).toEqual([
    '1 palabra',
    '12.000 palabras',
    'Good length',
  ]);
  expect(formatTime.date(new Date(2026, 2, 5).getTime())).toBe('5 de marzo de 2026');
  languageStore.setState({ isEnglishOnly: true });
  expect(t(count.words, { count: 12_000 })).toBe('12,000 words');
});

test('a hint is explained in Spanish around English words and examples', async () => {
  await showLanguage('es');
  const gap = { start: 2, end: 2, type: 'punctuation' };
  expect(explain(gap, 'Hi Sam')).toBe('Falta un signo de puntuación entre “Hi” y “Sam”.');
  expect(fixLabel(gap, 'Hi Sam', ',')).toBe('Añadir una coma');
  expect(t(kinds.article.right)).toBe('My sister is a doctor.');
});

test('Arabic has its own plurals, and keeps English words apart', async () => {
  await showLanguage('ar');
  expect([2, 5, 40].map((count) => t(write.count.words, { count }))).toEqual(['كلمتان', '5 كلمات', '40 كلمة']);
  expect(explain({ start: 0, end: 3, type: 'word-form' }, 'go.')).toContain('\u2068“go.”\u2069');
});

test('a message that stays English gets no direction marks from the language around it', async () => {
  await showLanguage('ar');
  expect(t(deskBackup.differences, { count: 2 })).toBe('2 things on the desk now have two versions. Both are kept.');
  expect(t(teacher.remove.title, { name: '7B' })).toBe('Delete “7B”?');
});

test('a user’s text in a message stays text', () => {
  expect(t(settings.learners.remove, { name: "<q>{name}</q> '#'" })).toBe("Delete <q>{name}</q> '#'");
});

test.each([
  ['pt-BR', 'pt'],
  ['zh_cn', 'zh'],
  ['AR', 'ar'],
  // A tag for private use, so that adding a language cannot take it.
  ['qaa', undefined],
  ['constructor', undefined],
  [null, undefined],
])('the tag %s means %s', (tag, language) => {
  expect(languageOf(tag)).toBe(language);
});
