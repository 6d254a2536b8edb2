import { expect, test } from 'vitest';
import { ruleFindings } from '../feedback/rules';
import { loadLexicon } from '../lexicon/lexicon';
import { testEngine, testModels } from '../testing/engine';
import { splitSentences } from '../text/sentences';
import { exerciseOf, isRightAnswer } from './exercises';
import { withPoints } from './name-points';
import { explanationOf, POINTS } from './points';
import { KEYBOARD_POINTS } from './points/keyboards';

const lexicon = await loadLexicon(testModels);

/** The point of a hint that turns one sentence into the other. */
function pointOfEdit(wrong, right, type, action = 'replace', rule = undefined) {
  const hint = { start: 0, end: wrong.length, type, action, confidence: 1, suggestions: [right], rule };
  return withPoints([hint], wrong, splitSentences(wrong), lexicon)[0].point;
}

function pointIn(marked, type) {
  const [, before, was, now, after] = /^(.*)\[(.*)>(.*)\](.*)$/.exec(marked);
  return pointOfEdit(before + was + after, before + now + after, type);
}

test.each(POINTS.map((point) => [point.id, point]))('%s is recognised in its own first example', (id, point) => {
  const [{ wrong, right }] = point.examples;
  const context = { text: wrong, lexicon, variety: 'both', ownWords: new Set() };
  const rule = KEYBOARD_POINTS.includes(point) ? ruleFindings(splitSentences(wrong), context)[0][0].rule : undefined;
  const found = pointOfEdit(wrong, right, point.kind, id === 'spaces' ? 'remove-space' : 'replace', rule);
  expect(found?.id).toBe(id);
  expect(explanationOf(found)).toBeDefined();
});

test('every point has its own id and six exercises that can be got right and wrong', () => {
  expect(new Set(POINTS.map(({ id }) => id)).size).toBe(POINTS.length);
  const exercises = POINTS.flatMap((point) => point.exercises);
  expect(new Set(exercises.map(({ id }) => id)).size).toBe(exercises.length);
  for (const point of POINTS) expect(point.exercises.length, point.id).toBeGreaterThanOrEqual(6);
  for (const exercise of exercises) {
    const { shape, answers, solution, options, words, wrongAt, pieces } = exercise;
    expect(solution).not.toMatch(/[[\]|>]| {2}/);
    expect(isRightAnswer(exercise, answers[0]), solution).toBe(true);
    if (shape === 'choose') expect(options.filter((option) => isRightAnswer(exercise, option))).toHaveLength(1);
    if (shape === 'find')
      expect
        .soft(
          words.filter((word) => word === words[wrongAt]),
          solution,
        )
        .toHaveLength(1);
    if (shape === 'order') expect(isRightAnswer(exercise, pieces.join(' ')), solution).toBe(false);
  }
});

test('the right option is as often second as first', () => {
  const choices = POINTS.flatMap(({ exercises }) => exercises).filter(({ shape }) => shape === 'choose');
  const first = choices.filter(({ options, answers }) => options[0] === answers[0]).length / choices.length;
  expect(first).toBeGreaterThan(0.4);
  expect(first).toBeLessThan(0.6);
});

test('a gap accepts any keyboard, and only its answers', () => {
  const exercise = exerciseOf('We [didn’t/did not] go. (not)');
  expect([" DIDN'T ", 'did  not', 'dont', ''].map((given) => isRightAnswer(exercise, given))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  ['My brother [like>likes] football.', 'agreement', { subject: 'My brother', words: 'like' }],
  ['I think the old man always [walk>walks] here.', 'agreement', { subject: 'the old man', words: 'walk' }],
  ['The colour of the walls [look>looks] odd.', 'agreement', { words: 'look' }],
  ['My mother and my father [likes>like] tea.', 'agreement', { words: 'likes' }],
  ['😀 She is [>a ]good doctor.', 'article', { noun: 'good doctor' }],
])('the explanation of %j quotes only what is surely so', (marked, type, values) => {
  expect(pointIn(marked, type).values).toEqual(values);
});

test.each([
  ['It is a [big>large] problem.', 'word-choice'],
  ['The dogs [bark>barks] all night.', 'agreement'],
  ['I watch [tv>TV].', 'capitals'],
  ['We went [in>on] the school holiday.', 'preposition'],
  ['I slept all [the >]night.', 'article'],
  ['If I [was>were] you, I would go.', 'agreement'],
])('%j falls back to its kind', (marked, type) => {
  expect(pointIn(marked, type)).toBeUndefined();
});

test('the engine names the points of its own hints', async () => {
  const { hints } = (await testEngine()).assess({ text: 'Yesterday i recieved your letter.' });
  expect(hints.map(({ point }) => point?.id)).toEqual(expect.arrayContaining(['capital-i', 'letter-order']));
});
