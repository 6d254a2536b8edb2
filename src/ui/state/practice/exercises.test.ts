import { describe, expect, test } from 'vitest';
import { ruleFindings } from '../../../engine/feedback/rules';
import { loadLexicon } from '../../../engine/lexicon/lexicon';
import { exerciseOf } from '../../../engine/teaching/exercises';
import { POINTS } from '../../../engine/teaching/points';
import { testModels } from '../../../engine/testing/engine';
import { splitSentences } from '../../../engine/text/sentences';
import { PAIRS } from '../../shared/lessons/pairs';
import { lessons } from '../../shared/messages/lessons';
import { judge, shortfallOf } from './judge';
import { closingQuestion, PRACTISED, questionsOn } from './question';

const lexicon = await loadLexicon(testModels);
const LESSONS = [...POINTS.map(({ id }) => id), ...Object.keys(lessons.writing), ...PAIRS.keys()];
const ALL = LESSONS.flatMap(questionsOn);
const isClosed = ({ exercise }) => exercise.shape !== 'compose';
const verdict = (source: string, given: string) => judge({ exercise: exerciseOf(source) }, given);

function arrangements(pieces: string[], length: number): string[][] {
  if (length === 0) return [[]];
  return pieces.flatMap((piece, at) =>
    arrangements(pieces.toSpliced(at, 1), length - 1).map((rest) => [piece, ...rest]),
  );
}

/** All that the screen lets a learner answer; for a gap, its cue and some nonsense too. */
function possibleAnswers({ shape, options, words, pieces, length, cue, answers, mistakes }): string[] {
  if (shape === 'order') return arrangements(pieces, length).map((order) => order.join(' '));
  return shape === 'gap' ? [...answers, ...mistakes, ...cue, 'banana'] : (options ?? words);
}

test('every lesson has exercises, each with a sentence of its own to schedule it by', () => {
  expect(PRACTISED.toSorted()).toEqual(LESSONS.toSorted());
  for (const id of LESSONS) expect(questionsOn(id).length, id).toBeGreaterThanOrEqual(PAIRS.has(id) ? 1 : 6);
  const sentences = ALL.map(({ sentence }) => sentence);
  expect(sentences.filter((each, at) => sentences.indexOf(each) !== at)).toEqual([]);
});

test.each(LESSONS)('in %s, each listed answer is right, and the typical mistake and all else are wrong', (id) => {
  for (const question of questionsOn(id).filter(isClosed)) {
    const { answers, mistakes, solution, solutions } = question.exercise;
    const possible = possibleAnswers(question.exercise);
    expect(solutions.join(' ')).not.toMatch(/[[\]|>/=]| {2}/);
    expect(mistakes.length, solution).toBeGreaterThan(0);
    expect(possible, solution).toEqual(expect.arrayContaining([...answers, ...mistakes]));
    for (const mistake of mistakes) expect(judge(question, mistake), `${solution}: ${mistake}`).toBe('wrong');
    for (const given of possible)
      expect(judge(question, given), `${solution}: ${given}`).toBe(answers.includes(given) ? 'right' : 'wrong');
  }
});

test('no answer can be mistaken for another word of its sentence, and no cue is an instruction', () => {
  for (const { exercise } of ALL.filter(isClosed)) {
    const { shape, words, answers, cue, solution } = exercise;
    if (shape === 'find')
      expect
        .soft(
          words.filter((word) => answers.includes(word)),
          solution,
        )
        .toHaveLength(answers.length);
    if (shape === 'choose') expect.soft(solution).not.toMatch(/ \([a-z ]+\)$/);
    if (shape === 'gap') for (const word of cue) expect.soft(word, solution).toMatch(/^(\S+|\w+ not|I have)$/);
  }
});

test('no rule of English finds fault with a right answer or a model', () => {
  const texts = [...ALL, ...LESSONS.map(closingQuestion)].flatMap(({ exercise }) => exercise.solutions);
  const faults = texts.flatMap((text) =>
    ruleFindings(splitSentences(text), { text, lexicon, variety: 'both', ownWords: new Set() })
      .flat()
      // A greeting or a sign-off stands on one line here.
      .filter(({ type }) => type !== 'punctuation' || !/^(Dear|Yours|Kind|Hi) /.test(text))
      .map(({ rule }) => `${text} (${rule})`),
  );
  expect(faults).toEqual([]);
});

test('the right option is as often second as first', () => {
  const choices = ALL.map(({ exercise }) => exercise).filter(({ options }) => options?.length === 2);
  const first = choices.filter(({ options, answers }) => options[0] === answers[0]).length / choices.length;
  expect(first).toBeGreaterThan(0.4);
  expect(first).toBeLessThan(0.6);
});

test.each([
  ['It was an interesting film.', 'a', 'wrong'],
  ['It was an interesting film.', 'banana', 'wrong'],
  ['It was an interesting film.', ' An ', 'right'],
  ['Yesterday he caught a big fish.', 'catched', 'wrong'],
  ['Though I tried hard, I failed.', 'Though', 'right'],
  ['Though I tried hard, I failed.', 'but', 'right'],
  ['Though I tried hard, I failed.', 'hard,', 'wrong'],
  ['If you study, you will pass.', "'ll", 'right'],
  ['We need six boxes.', 'boxes.', 'right'],
  ['What time is it?', '？', 'right'],
])('for %j, the answer %j is %s', (sentence, given, expected) => {
  expect(
    judge(
      ALL.find((question) => question.sentence === sentence),
      given,
    ),
  ).toBe(expected);
});

test('a gap accepts any keyboard, but a short form must be short', () => {
  const answers = [" DIDN'T ", 'didn´t', 'didn ’t', 'did not', 'didnt', ''];
  expect(answers.map((given) => verdict('We [didnt>didn’t] go. (did not)', given))).toEqual([
    ...Array(3).fill('right'),
    ...Array(3).fill('wrong'),
  ]);
});

describe('a sentence that the learner composes', () => {
  const [combine] = questionsOn('joining-sentences');
  const twoNew = closingQuestion('passive');

  test('is right if it is one of our models, each of which meets its own task', () => {
    for (const question of ALL.filter((each) => !isClosed(each))) {
      for (const model of question.exercise.solutions)
        expect([shortfallOf(question, model), judge(question, model)], model).toEqual([undefined, 'right']);
    }
    expect(judge(combine, 'because it was raining I stayed at home')).toBe('right');
  });

  test('is otherwise left to be compared, whether it is good or bad', () => {
    for (const given of ['I stayed in because of the rain.', 'It was raining because I stayed at home.'])
      expect([shortfallOf(combine, given), judge(combine, given)]).toEqual([undefined, 'compare']);
    expect(judge(twoNew, twoNew.exercise.solutions[0])).toBe('compare');
  });

  test.each([
    [combine, ' ', 'whole'],
    [combine, 'I stayed at home. It was raining', 'copied'],
    [combine, 'It was raining, so I stayed at home.', 'use'],
    [combine, 'I stayed at home. Because it was raining.', 'one'],
    [twoNew, 'The window was broken.', 'two'],
    [twoNew, twoNew.exercise.solution, 'copied'],
    [twoNew, 'The window was broken. It was mended', undefined],
  ])('is sent back while it is not yet an answer (%#)', (question, given, shortfall) => {
    expect(shortfallOf(question, given)).toBe(shortfall);
  });
});
