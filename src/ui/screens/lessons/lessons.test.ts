import * as v from 'valibot';
import { expect, test } from 'vitest';
import { HINT_TYPES } from '../../../engine/hint-types';
import { TaskSchema } from '../../../storage/task';
import { aDraft, aWriting } from '../../../storage/testing/records';
import { showLanguage } from '../../shared/language/store';
import { CATALOGUE, search } from './catalogue';
import { textsByLesson } from './mine';

const idsFor = (query: string) => search(CATALOGUE, query).map(({ id }) => id);

test('every type of hint has a lesson to choose', () => {
  expect(HINT_TYPES.filter((type) => !CATALOGUE.some(({ kind }) => kind === type))).toEqual([]);
});

test.each([
  ['Present perfect', 'present-perfect'],
  ['funny', 'fun-funny'],
  ['work / job', 'job-work'],
  ['apostrophes', 'apostrophes'],
  ['  paragr', 'paragraph'],
  ['luggage', 'uncountable-nouns'],
])('a search for %j puts %s first', (query, id) => {
  expect(idsFor(query)[0]).toBe(id);
});

test('a search is plain words, and a word is sought from its start', () => {
  expect(idsFor('(.*')).toHaveLength(CATALOGUE.length);
  expect(idsFor('aragraph')).toEqual([]);
});

test.each([
  ['es', 'parrafo'],
  ['tr', 'PARAGRAF'],
  ['vi', 'doan van'],
  ['ar', 'فقرة'],
  ['zh', '段'],
])('in %s, %j finds a lesson, and English still does', async (language, query) => {
  await showLanguage(language);
  const found = [idsFor(query), idsFor('build a paragraph')];
  await showLanguage('en');
  for (const ids of found) expect(ids).toContain('paragraph');
});

function draftWithPair(change) {
  const draft = aDraft('I want a new [work>job].', change);
  draft.result.hints[0].point = { id: 'confused-words', values: { words: 'work', pair: 'job-work', written: 'work' } };
  return draft;
}

test('my mistakes count texts, not drafts, and leave out the sample', () => {
  const drafts = [{ id: 'a' }, { firstId: 'a' }, { id: 'b' }, { isSample: true }].map(draftWithPair);
  expect([...textsByLesson(drafts, [])]).toEqual([['job-work', 2]]);
});

test.each([
  ['no-fixes', ['confused-words']],
  ['none', []],
])('with the help %j, my mistakes give nothing away', (help, ids) => {
  const task = v.parse(TaskSchema, { id: 'jobs', title: 'Jobs', prompt: 'What job do you want?', help });
  expect([...textsByLesson([draftWithPair({})], [aWriting({ id: 'text', task })]).keys()]).toEqual(ids);
});
