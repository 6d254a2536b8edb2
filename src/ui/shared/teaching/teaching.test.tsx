import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import EXAM_TASKS from '../../../../content/exams/tasks.json' with { type: 'json' };
import { loadLexicon } from '../../../engine/lexicon/lexicon';
import { isFormal, textKindOf } from '../../../engine/teaching/advice/genre';
import { labelAll } from '../../../engine/teaching/advice/places';
import { informalPlaces } from '../../../engine/teaching/advice/register';
import { testModels } from '../../../engine/testing/engine';
import { pointOf } from '../../../engine/teaching/points';
import { splitSentences } from '../../../engine/text/sentences';
import { countWords } from '../../../engine/text/tokens';
import { explain, nameOf } from '../feedback/explain';
import { estimateOn, EXAMS } from '../tasks/exams/exams';
import { answerAbove, modelAnswersTo } from '../tasks/exams/model-answer';
import { examTaskOf } from '../tasks/exams/tasks';
import { RichText } from '../language/RichText';
import { Worksheet } from './Worksheet';

const lexicon = await loadLexicon(testModels);

test('a hint is explained in the learner’s words, which stay text', () => {
  const point = { id: 'third-person-s', values: { subject: '<b>{My} brother', words: 'like' } };
  expect(explain({ start: 0, end: 4, type: 'agreement', point }, 'like')).toBe(
    '“<b>{My} brother” is one person or thing, so “like” needs its “-s” form.',
  );
  expect(renderToStaticMarkup(<RichText message={pointOf(point.id).why[0]} values={point.values} />)).toContain(
    '&lt;b&gt;{My}',
  );
});

test.each([undefined, { id: 'from-a-later-release', values: {} }])(
  'a stored hint with the point %j falls back to its kind',
  (point) => {
    const hint = { start: 0, end: 4, type: 'agreement', point };
    expect([nameOf(hint), explain(hint, 'like')]).toEqual([
      'Agreement',
      'Look at “like”. Who or what is it about? Is that one, or more than one?',
    ]);
  },
);

test('a worksheet keeps its answers for the key', () => {
  const { exercises } = pointOf('third-person-s');
  const remark = { start: 3, end: 6, type: 'word-choice', fix: 'baked' };
  const sections = [
    { topic: 'third-person-s', exercises, sentences: [] },
    { topic: 'word-choice', exercises: [], sentences: [{ id: 'a', text: 'We did a cake.', remark }] },
  ];
  const [sheet, key] = renderToStaticMarkup(<Worksheet sections={sections} />).split('Answer key');
  expect(sheet).toMatch(/B\. Word choice.*>did<\/mark> a cake/);
  for (const { solution } of [...exercises, { solution: 'baked' }]) {
    expect(sheet).not.toContain(solution);
    expect(key).toContain(solution);
  }
});

test.each([
  ['first', 'B2', { low: 160, high: 179 }],
  ['first', 'A2', { below: 140 }],
  ['key', 'C1', { low: 140, high: 150 }],
  ['ielts', 'C1', { low: 7, high: 8 }],
  ['ielts', 'A1', { below: 4 }],
])('the estimate on %s for %s', (id, level, expected) => {
  expect(
    estimateOn(
      EXAMS.find((exam) => exam.id === id),
      level,
    ),
  ).toEqual(expected);
});

test('every exam has tasks, which a teacher’s copy is known by', () => {
  expect(new Set(EXAM_TASKS.map(({ prompt }) => examTaskOf({ prompt }).exam))).toEqual(new Set(EXAMS));
});

test('the model answer is the nearest above the text’s level', () => {
  const levels = ['A1', 'B1', 'B2', 'C2'].map((level) => answerAbove('exam-first-essay', level).level);
  expect(levels).toEqual(['B1', 'B2', 'C1', 'C2']);
});

test.each(EXAM_TASKS.filter(({ id }) => modelAnswersTo(id).length > 0).map((task) => [task.id, task]))(
  'the model answers to %s keep to its length and register, and have notes',
  (id, task) => {
    const answers = modelAnswersTo(id);
    for (const { level, text, notes } of answers) {
      expect(text).not.toMatch(/[[\]|]/);
      expect(notes.length, level).toBeGreaterThanOrEqual(3);
      expect.soft(countWords(text), level).toBeGreaterThanOrEqual(task.words.min);
      expect.soft(countWords(text), level).toBeLessThanOrEqual(task.words.max ?? Infinity);
      if (!isFormal(textKindOf(task.genre, task.prompt, false))) continue;
      expect(informalPlaces(labelAll(splitSentences(text), lexicon))).toEqual({ informal: [], contraction: [] });
    }
  },
);
