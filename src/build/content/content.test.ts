import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mistakesIn } from './check';
import { readContent } from './files';
import { lessonMessages } from './lessons';
import { screenMessages, VALUE_TYPES, valueTypes } from './messages';

const files = readContent();
const BODY = { steps: [{ text: 'Use it.', examples: ['I [used to] swim.'] }], related: ['past-simple'] };

test('the content has no mistakes', async () => {
  expect(await mistakesIn(files)).toEqual([]);
});

test('`npm run content -- types` has been run since the messages changed', () => {
  expect(readFileSync(VALUE_TYPES, 'utf8')).toBe(valueTypes(files));
});

test('the screens load every message, under a key of its own', () => {
  const sections = import.meta.glob(['../../ui/shared/messages/*.ts', '!**/*.test.ts'], { eager: true });
  const keysIn = (tree) => ('defaultMessage' in tree ? [tree.id] : Object.values(tree).flatMap(keysIn));
  const keys = screenMessages(files).map(({ id }) => id);
  expect(keysIn(sections).sort()).toEqual(keys.sort());
  const all = [...keys, ...lessonMessages(files).map(({ id }) => id)];
  expect(new Set(all).size).toBe(all.length);
});

test.each([
  ['translations/es.json', /"drafts\.name": ".*"/, '"drafts.name": ""', /drafts\.name: missing: Draft/],
  ['translations/es.json', /"drafts\.name": ".*"/, '"drafts.name": "B {numero}"', /drafts\.name: has \{numero\}/],
  ['translations/es.json', /"drafts\.name": ".*"/, '"drafts.name": "B {number"', /drafts\.name: not a valid message/],
  ['translations/fr.json', /"drafts\.name": ".*"/, `"drafts.name": "L'{number}"`, /apostrophe/],
  ['translations/es.json', /"plan\.change": ".*"/, '"plan.change": "A {words}"', /<q> tags are missing/],
  ['translations/es.json', '{', '{ "drafts.gone": "Ya no",', /drafts\.gone: no such key/],
  ['translations/de.json', '', '{}', /not in content\/languages\.json/],
  ['languages.json', '"rtl"', '"right"', /ar\.dir: .*"right"/],
  ['messages/teacher/teacher.json', 'Learner {number}', 'Learner {numbr}', /teacher\.learner: .*gives, \{ number/],
  ['messages/teacher/teacher.json', 'Hide names', 'Hide <b>names</b>', /teacher\.hideNames: .*<b>/],
  ['messages/teacher/teacher.json', '"Hide names"', '3', /hideNames: .*string/],
  ['tasks/a1.json', '"message",', '"message"', /line 6: not valid JSON/],
  ['tasks/a1.json', '"message"', '"poem"', /a1-come-to-my-party\.genre: .*"poem"/],
  ['tasks/a1.json', '"genre"', '"gnere"', /a1-come-to-my-party\.gnere: there is no such field/],
  ['tasks/a1.json', /"title": .*/, '', /a1-come-to-my-party\.title: is missing/],
  ['tasks/a1.json', '"message"', '"chart"', /a1-come-to-my-party: a "chart"/],
  ['tasks/a1.json', 'a1-i-am-late', 'a1-come-to-my-party', /another task has this id/],
  ['tasks/mine.json', '', '[]', /is not read/],
  ['exams/tasks.json', 'exam-key-email', 'exam-kee-email', /the id of an exam/],
  ['exams/answers.json', 'exam-key-email', 'exam-key-mail', /exam-key-mail: no task has this id/],
  ['exams/answers.json', '[polite|', '[kind|', /exam-key-email\.A2\.1: \[kind\|Would you like to\] must be/],
  ['exams/tasks.json', '"min": 25', '"min": 30', /exam-key-email: "words" and "minutes" must be/],
  ['topic-words/a1.json', '[birthday]', 'birthday', /a1-come-to-my-party\.0: must mark one/],
  ['task-translations/es.json', /"I am late": .*/, '', /I am late: is missing/],
  ['models.json', '[greeting|', '[hello|', /message\.0\.lines\.0: \[hello/],
  [
    'library/rules/tenses.json',
    '"past-perfect": {',
    '"past-perfect": { "note": "",',
    /past-perfect\.note: there is no/,
  ],
  ['library/rules/tenses.json', '<q>For</q>', '<q>For', /since-for\.steps\.0\.text: .*<q>/],
  ['library/rules/tenses.json', '[for an hour]', '[for an hour', /since-for\.steps\.0\.examples\.0: .*brackets/],
  ['library/rules/tenses.json', '["present-perfect"', '["perfect"', /since-for\.related\.0: no lesson has the id/],
  ['library/rules/mine.json', '', JSON.stringify({ 'used-to': BODY }), /used-to: no teaching point has this id/],
  ['library/rules/zeal.json', '', JSON.stringify({ passive: BODY }), /passive: another file has this lesson/],
  ['library/pairs.json', '"word": "job"', '"word": "task"', /job-work: the id must be its two words/],
  ['library/pair-tests.json', /"job-work": {.*?},/s, '', /job-work: is missing/],
  [
    'library/pair-tests.json',
    '"job-work": {',
    '"job-work": { "unless": "(a",',
    /job-work\.unless: not a valid pattern/,
  ],
  ['library/pair-tests.json', '"job-work": {', '"job-work": { "when": { "task": "_" },', /job-work: "task" is not one/],
  ['library/traps/es.json', '"missing-subject"', '"no-subject"', /no lesson has the id "no-subject"/],
  ['library/traps/es.json', /"example": ".*"/, '"example": "It is late."', /0\.example: .*\[wrong>right\]/],
  ['library/traps/de.json', '', '[]', /is not read/],
  ['samples/class-demo.json', ':article]', ':artikel]', /answers\.A1\.0: \[>a :artikel\] must be/],
])('a mistake in %s is named: %s becomes %s', async (path, before, after, cause) => {
  const edited = new Map(files).set(path, (files.get(path) ?? '').replace(before, after));
  const mistakes = await mistakesIn(edited);
  expect(mistakes).toEqual([expect.stringMatching(cause)]);
  expect(mistakes[0]).toContain(`content/${path}: `);
});
