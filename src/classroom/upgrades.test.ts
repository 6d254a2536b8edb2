import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { restore, type Row } from '../storage/collection';
import { differencesOf, revised } from '../storage/facts';
import { needsMarking } from './class-set';
import { NO_EDITS, shownEdits, withFixes } from './edits';
import { FEEDBACK_FILE } from './feedback-file';
import { classAnswers } from './records';
import { readSharedFile } from './shared-file';
import { anAnswer, aResult, hintOn } from './testing/desk';
import { asEdited, withoutCut } from './edited-answer';

const read = (path: string) => readFileSync(new URL(path, import.meta.url));
const answerIn = (sample: string): Row =>
  JSON.parse(String(read(`../storage/samples/${sample}`))).rows.find((row: Row) => row.collection === 'class-answers');
const OLD = anAnswer('Ana');
const released = (more: object) =>
  restore(classAnswers, { collection: 'class-answers', id: OLD.id, version: 2, value: { ...OLD, ...more } }).value!;
const merge = classAnswers.merge!;

test('a released answer shows the same text, with every edit at the same place', () => {
  const row = answerIn('backup-desk-v2.json');
  const { edits } = restore(classAnswers, row).value!;
  const old = (row.value as typeof OLD).edits;
  expect({ ...shownEdits(edits), cuts: edits.cuts, level: edits.level }).toEqual({ ...old, setAside: [] });
});

test('released cuts, each in what the last one left, keep their words and their result', () => {
  const [text, left] = ['Title. One two. He go home. The end.', 'He go home.'];
  const cuts = [hintOn(text, 'One two. ', null), hintOn(text, 'Title. ', null), { start: 11, end: 20 }];
  const result = aResult(2, [hintOn(left, 'go', 'goes'), hintOn(left, 'home', 'house')]);
  const own = [{ ...hintOn(left, 'home', null), type: null, note: 'Whose?', isOwn: true }];
  const answer = released({ text, result, edits: { ...NO_EDITS, cuts, own } });
  const corrected = (each: typeof answer) => withFixes(asEdited(each).text, asEdited(each).remarks);
  expect([corrected(answer), needsMarking(answer)]).toEqual(['He goes home.', false]);
  expect(corrected(answer.edits.cuts.reduce(withoutCut, answer))).toBe(text.replace('go', 'goes'));
});

test('two released backups of one answer give both their changes, and both of two marks', () => {
  const home = released({ updatedAt: 1, mark: '7', comment: 'Good.' });
  expect(merge(home, released({ updatedAt: 2, learnerId: 'ana' }))).toMatchObject({
    mark: '7',
    comment: 'Good.',
    learnerId: 'ana',
  });
  const both = merge(home, released({ updatedAt: 2, mark: '8' }))!;
  expect(differencesOf(classAnswers, both).map(({ shown, other }) => [shown.value, other.value])).toEqual([['8', '7']]);
});

test('a released backup does not bring back a mark that has been changed since', () => {
  const before = released({ updatedAt: 1, mark: '7' });
  const now = merge(
    revised(classAnswers, before, { ...before, mark: '9' }, 'tab'),
    released({ updatedAt: 8e12, mark: '7' }),
  )!;
  expect([now.mark, differencesOf(classAnswers, now)]).toEqual(['9', []]);
});

test('a stored answer with two marks opens with both, and its facts say what its fields do', () => {
  const answer = restore(classAnswers, answerIn('backup-desk-v3.json')).value!;
  expect(differencesOf(classAnswers, answer).map(({ other }) => other.value)).toEqual(['6']);
  expect(merge({ ...answer, updatedAt: 0 }, answer)).toEqual(answer);
});

test('a fact that does not fit its record is damage', () => {
  const row = answerIn('backup-desk-v3.json');
  for (const fact of [
    { key: 'mark', value: 7 },
    { key: 'own 1-2', value: {} },
    { key: 'owner', value: 'x' },
  ]) {
    const value = { ...(row.value as object), facts: [{ ...fact, at: 1, by: 'tab', seen: { tab: 1 } }] };
    expect(restore(classAnswers, { ...row, value })).toMatchObject({ fault: 'damaged' });
  }
});

test('a feedback file of version 2 opens with a comment over its hints', () => {
  const opened = readSharedFile(FEEDBACK_FILE, read('testing/samples/feedback-2.json'));
  expect(opened).toMatchObject({ value: { remarks: [{ start: 0, end: 25 }, { start: 9 }, { start: 14 }] } });
});
