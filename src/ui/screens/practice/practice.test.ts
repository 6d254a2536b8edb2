import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { testEngine } from '../../../engine/testing/engine';
import { summarise } from '../../../storage/result';
import { TaskSchema, type Help } from '../../../storage/task';
import { aDraft, aWriting, marked } from '../../../storage/testing/records';
import { withFixes } from '../../shared/feedback/wording';
import { dismissalKey } from '../../shared/feedback/dismissal';
import { judge } from '../../state/practice/judge';
import { questionsOn } from '../../state/practice/question';
import { reschedule } from '../../state/practice/schedule';
import { materialOf } from './mistakes';
import { exercisesFor, slotOf } from './own-exercises';
import { planLesson, planRound } from './plan';
import { findRepair } from './repair';

const GO = 'He [go>goes:agreement] to school every day.';
const TAKED = 'Yesterday a boy in my class [taked>took:verb-form] photos.';
const DAY = 86_400_000;
const engine = await testEngine();
const assess = async (text: string) => engine.assess({ text });

function repairOf(source: string) {
  const { text, hints } = marked(source);
  return { wrong: text, right: withFixes(text, hints), hint: hints[0] };
}

/** A learner who has checked this text, and seen the engine's own hints. */
function writerOf(text: string) {
  return { ...materialOf([{ ...aDraft(text), result: summarise(engine.assess({ text })) }], []), cards: [], assess };
}

describe('an answer on the learner’s own sentence', () => {
  it.each([
    [TAKED, 'Yesterday a boy in my class took photos.', 'right'],
    [TAKED, 'Yesterday, a boy in my  class took photos', 'right'],
    [TAKED, 'took', 'right'],
    [TAKED, 'Last week a boy in my class took photos.', 'partly'],
    [TAKED, 'Yesterday a boy in my class taken photos.', 'compare'],
    [TAKED, 'Yesterday a boy in my class taked photos.', 'wrong'],
    [GO, 'They go to school every day.', 'compare'],
    [GO, 'They goes to school every day.', 'compare'],
    ['However, he [go>goes:agreement] home.', 'However he goes home.', 'right'],
    ['Then [i>I:capitals] left.', 'then i left', 'compare'],
    ['I [dont>don’t:punctuation] know.', "I don't know.", 'right'],
    ['I [dont>don’t:punctuation] know.', 'I dont know.', 'wrong'],
    ['She [don’t>doesn’t:agreement] know.', 'She does not know.', 'right'],
    ['The dog hurt [it’s>its:spelling] leg.', 'The dog hurt it is leg.', 'wrong'],
  ])('"%s", rewritten as "%s", is %s', (source, given, expected) => {
    expect(judge({ exercise: exercisesFor(repairOf(source))[1] }, given)).toBe(expected);
  });

  it('is right or wrong where it is a choice', () => {
    const [exercise] = exercisesFor(repairOf(TAKED));
    expect(['took', 'taked'].map((given) => judge({ exercise }, given))).toEqual(['right', 'wrong']);
  });
});

it.each([
  ['I have [>a :article]dog.', 'dog', 'a dog'],
  ['We went [to >:preposition]home.', 'to home', 'home'],
  ['I need [informations>information:noun-number].', 'informations', 'information'],
  ['This is the bag I lost[ it>:pronoun].', 'lost it', 'lost'],
])('the two forms of "%s" are whole words', (source, wrong, right) => {
  expect(slotOf(repairOf(source))).toMatchObject({ wrong, right });
});

describe('a sentence becomes an exercise', () => {
  /** A stand-in for the engine, which doubts these words and no others. */
  const reader =
    (errorProbability = 0.1, doubted = /\b(was|during|go)\b/g) =>
    async (text: string) => ({
      hints: [...text.matchAll(doubted)].map(({ 0: word, index }) => ({
        start: index,
        end: index + word.length,
        suggestions: ['another fix'],
      })),
      lessCertainHints: [],
      sentences: [{ errorProbability }],
    });
  function mistakeOf(source: string, extra: object = { rule: 'some-rule' }) {
    const { text, hints } = marked(source);
    return { sentence: text, hints: hints.map((hint) => ({ ...hint, ...extra })) };
  }

  it('with its other mistakes put right', async () => {
    const both = mistakeOf('We [was>were:agreement]  talking [during>for:preposition] two hours .');
    expect(await findRepair(both, reader(), 1)).toMatchObject({
      wrong: 'We were talking during two hours.',
      right: 'We were talking for two hours.',
      hint: { start: 16, end: 22 },
    });
  });

  it('unless it is still doubtful once mended, or looks right without the rest of its text', async () => {
    expect(await findRepair(mistakeOf(GO), reader(0.6))).toBeNull();
    expect(await findRepair(mistakeOf(GO), reader(0.1, /nothing/g))).toBeNull();
  });

  it.each([
    { point: { id: 'third-person-s' }, confidence: 0.6 },
    { confidence: 0.99 },
    { rule: 'some-rule', otherFixes: ['went'] },
    { rule: 'some-rule', fix: null },
  ])('unless its fix is a guess: %j', async (extra) => {
    expect(await findRepair(mistakeOf(GO, extra), reader())).toBeNull();
  });

  it('by a clause, where the rest is in doubt', async () => {
    const whole = mistakeOf('It was late, but he [go>goes:agreement] to school every day.');
    expect(await findRepair(whole, reader())).toMatchObject({ right: 'He goes to school every day.' });
  });

  it('with the fix that the learner saw, and not the one that it would get alone', async () => {
    const learner = writerOf(
      'Last Sunday I visited my grandmother. She was very happy to see me. She cook a big dinner for us. We ate it in the garden and talked for hours.',
    );
    expect(engine.assess({ text: learner.mistakes[0].sentence }).hints[0].suggestions[0]).toBe('cooks');
    const [own] = (await planRound(learner, 0)).questions;
    expect(own.exercise.solution).toBe('She cooked a big dinner for us.');
    expect(judge(own, 'cooked')).toBe('right');
  });

  it('but never as “The children’s plays in the park”', async () => {
    const learner = writerOf(
      'I live in a small town near the sea with my family. The childrens plays in the park. We like it because it is green and quiet.',
    );
    expect(learner.mistakes[0].hints[0].fix).toBe('children');
    const { questions } = await planRound(learner, 0);
    expect(questions.map(({ lesson }) => lesson)).toContain('irregular-plurals');
    const own = questions.flatMap(({ repair }) => repair?.right ?? []);
    expect(own.filter((answer) => answer !== 'The children play in the park.')).toEqual([]);
  });
});

describe('the material', () => {
  const sentences = (...given: Parameters<typeof materialOf>) =>
    materialOf(...given).mistakes.map(({ sentence }) => sentence);
  const under = (help: Help) => [
    aWriting({ id: 'text', task: v.parse(TaskSchema, { id: 't', title: '', prompt: '', help }) }),
  ];

  it('lists an error once, however many drafts hold it', () => {
    const first = aDraft(`It is sunny. ${GO}`);
    const second = aDraft('It is sunny. He [go>goes:agreement] to school by bus.', { firstId: first.id, createdAt: 1 });
    expect(sentences([second, first], [])).toEqual([marked(GO).text]);
  });

  it('leaves out samples, hidden hints, unscored texts and a running exam', () => {
    const draft = aDraft(GO);
    const dismissed = [dismissalKey(draft.text, draft.result!.hints[0]!)];
    expect(sentences([{ ...draft, isSample: true }], [])).toEqual([]);
    expect(sentences([{ ...draft, result: { ...draft.result!, scores: null } }], [])).toEqual([]);
    expect(sentences([draft], [aWriting({ id: 'text', dismissed })])).toEqual([]);
    expect(sentences([draft], [aWriting({ id: 'text', dismissed: ['She|go|by'] })])).toEqual([]);
    expect(sentences([draft], [aWriting({ id: 'text', examEndsAt: Date.now() + 3_600_000 })])).toEqual([]);
    expect(sentences([draft], [aWriting({ id: 'text', examEndsAt: 1 })])).toHaveLength(1);
  });

  it('keeps the fix that was shown, whatever later models say', () => {
    const draft = { ...aDraft(GO), renewed: aDraft('He [go>went:verb-tense] to school every day.').result };
    expect(materialOf([draft], []).mistakes[0].hints).toMatchObject([{ fix: 'goes' }]);
  });

  it('gives no more help than the task allows', () => {
    const draft = aDraft(GO);
    draft.result!.hints[0]!.point = { id: 'third-person-s', values: {} };
    expect(materialOf([draft], under('level-only'))).toEqual({ mistakes: [], needs: [] });
    expect(materialOf([draft], under('no-fixes'))).toMatchObject({ mistakes: [], needs: [{ count: 1 }] });
  });
});

describe('rounds', () => {
  const TEXT =
    'My brother like football very much. Yesterday he buyed a new ball in the town. We played in the park with two childs. It was a beatiful day and we were very happy.';
  const answered = (question, now = 0) => reschedule('ana', question, undefined, 'right', now);

  it('are short and varied, repeat nothing, and come to an end', async () => {
    const [learner, asked] = [writerOf(TEXT), []];
    for (let plan = { hasMore: true }; plan.hasMore;) {
      plan = await planRound(learner, 0);
      expect(plan.questions.length).toBeLessThanOrEqual(8);
      learner.cards.push(...plan.questions.map((question) => answered(question)));
      asked.push(...plan.questions);
    }
    expect(new Set(asked.map(({ exercise }) => exercise.shape)).size).toBe(5);
    expect(new Set(asked.map(({ sentence }) => sentence)).size).toBe(asked.length);
  });

  it('ask every due review before anything new, and give up a card that has no question', async () => {
    const reviews = [...questionsOn('passive'), questionsOn('linking')[0]];
    const gone = answered({ ...reviews[0], sentence: 'An exercise of an earlier release.' });
    const learner = { ...writerOf(TEXT), cards: [gone, ...reviews.map((question) => answered(question))] };
    const { questions, spent, hasMore } = await planRound(learner, 2 * DAY);
    expect(questions.slice(0, 7)).toEqual(reviews);
    expect([spent, hasMore]).toEqual([[gone], true]);
  });

  it('on one lesson have all its exercises, and the learner’s own mistake', async () => {
    const { questions } = await planLesson('third-person-s', writerOf(TEXT));
    expect(questions.slice(0, -1)).toEqual(questionsOn('third-person-s'));
    expect(questions.at(-1).sentence).toBe('My brother like football very much.');
  });
});
