import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { testEngine } from '../../../engine/testing/engine';
import { summarise } from '../../../storage/result';
import { TaskSchema, type Help } from '../../../storage/task';
import { aDraft, aWriting, marked } from '../../../storage/testing/records';
import { withFixes } from '../../shared/feedback/wording';
import { dismissalKey } from '../../shared/feedback/dismissal';
import { judge } from './judge';
import { materialOf } from './mistakes';
import { exercisesFor, slotOf } from './question';
import { findRepair } from './repair';
import { planRound } from './round';
import { dueNow, reschedule } from './schedule';

const GO = 'He [go>goes:agreement] to school every day.';
const TAKED = 'Yesterday a boy in my class [taked>took:verb-form] photos.';

function repairOf(source: string) {
  const { text, hints } = marked(source);
  return { wrong: text, right: withFixes(text, hints), hint: hints[0] };
}

function verdict(source: string, shape: string, given: string) {
  const repair = repairOf(source);
  return judge({ repair, exercise: exercisesFor(repair).find((each) => each.shape === shape)! }, given);
}

describe('an answer', () => {
  it.each([
    [TAKED, 'Yesterday a boy in my class took photos.', 'right'],
    [TAKED, 'Yesterday, a boy in my  class took photos', 'right'],
    [TAKED, 'Last week a boy in my class took photos.', 'partly'],
    [TAKED, 'Yesterday a boy in my class taken photos.', 'unsure'],
    [TAKED, 'Yesterday a boy in my class taked photos.', 'wrong'],
    [TAKED, 'took', 'unsure'],
    [GO, 'They go to school every day.', 'unsure'],
    [GO, 'They goes to school every day.', 'unsure'],
    [GO, '', 'unsure'],
    ['However, he [go>goes:agreement] home.', 'However he goes home.', 'right'],
    ['Then [i>I:capitals] left.', 'then i left', 'unsure'],
    ['I [dont>don’t:punctuation] know.', "I don't know.", 'right'],
    [
      "I don't like so much [meats>meat:noun-number], but I love fish.",
      "I don't like meat very much, but I love fish and vegetables",
      'unsure',
    ],
  ])('to "%s" rewritten as "%s" is %s', (source, given, expected) => {
    expect(verdict(source, 'rewrite', given)).toBe(expected);
  });

  it.each([
    ['gap', ' Took', 'right'],
    ['gap', 'taked', 'wrong'],
    ['gap', 'taken', 'unsure'],
    ['choose', 'taked', 'wrong'],
    ['choose', 'took', 'right'],
    ['find', '6', 'right'],
    ['find', '0', 'wrong'],
  ])('to the shape "%s" that is "%s" is %s', (shape, given, expected) => {
    expect(verdict(TAKED, shape, given)).toBe(expected);
  });

  it('in the order of the mistake is wrong, and in a third order is not judged', () => {
    const source = 'We [go always>always go:word-order] by bus.';
    const orders = ['We always go by bus.', 'We go always by bus.', 'always We go by bus.'];
    expect(orders.map((given) => verdict(source, 'order', given))).toEqual(['right', 'wrong', 'unsure']);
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
  /** A stand-in for the engine, which knows these readings and finds nothing in any other. */
  const reader = (readings: Record<string, object>) => async (text: string) => {
    const [source, extra] = Object.entries(readings).find(([each]) => marked(each).text === text) ?? [text, {}];
    const hints = marked(source).hints.map((hint) => ({ ...hint, suggestions: [hint.fix], sure: true, ...extra }));
    return { hints, lessCertainHints: [], sentences: [{ errorProbability: 0.1 }], ...extra };
  };
  const find = (source: string, readings: Record<string, object>, wrongWords = ['during', 'was', 'go']) =>
    findRepair({ sentence: marked(source).text, wrongWords }, reader(readings));
  const DURING = 'We was talking [during>for:preposition] two hours.';

  it('with its other mistakes put right', async () => {
    const both = 'We [was>were:agreement] talking [during>for:preposition] two hours.';
    const repair = await findRepair(
      { sentence: marked(both).text, wrongWords: ['was', 'during'] },
      reader({ [both]: {} }),
      1,
    );
    expect(repair).toMatchObject({ wrong: 'We were talking during two hours.', hint: { start: 16, end: 22 } });
  });

  it('unless it is still doubtful once mended', async () => {
    const mended = { 'We was talking for two hours.': { sentences: [{ errorProbability: 0.6 }] } };
    expect(await find(DURING, { [DURING]: {}, ...mended })).toBeNull();
  });

  it('unless the fix is a guess, or its hint was hidden', async () => {
    expect(await find(GO, { [GO]: { sure: undefined, confidence: 0.6 } })).toBeNull();
    expect(await find(GO, { [GO]: {} }, [])).toBeNull();
  });

  it('by a clause, where the rest is in doubt', async () => {
    const whole = 'I like very much tea, but he [go>goes:agreement] to school every day.';
    const doubted = {
      'I like very much tea, but he goes to school every day.': { sentences: [{ errorProbability: 0.9 }] },
    };
    expect(await find(whole, { [whole]: {}, [GO]: {}, ...doubted })).toMatchObject({
      right: 'He goes to school every day.',
    });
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

  it('gives no more help than the task allows', () => {
    const draft = aDraft(GO);
    draft.result!.hints[0]!.point = { id: 'third-person-s', values: {} };
    expect(materialOf([draft], under('level-only'))).toEqual({ mistakes: [], needs: [] });
    expect(materialOf([draft], under('no-fixes'))).toMatchObject({ mistakes: [], needs: [{ count: 1 }] });
  });
});

describe('the schedule', () => {
  const fresh = { owner: 'ana', writingId: 'text', sentence: 'He go.', card: undefined };

  it('brings a right answer back at growing intervals, and then ends', () => {
    let [item, now] = [fresh, new Date(2026, 0, 1).getTime()];
    const gaps = [];
    while (dueNow([item], now).length > 0) {
      item = { ...item, card: reschedule(item, 'right', now) };
      const next = item.card.dueAt;
      if (next) [gaps[gaps.length], now] = [Math.round((next - now) / 86_400_000), next];
    }
    expect(gaps).toEqual([1, 3, 7, 16, 35]);
  });

  it('starts again after a wrong answer, and counts an unsure one neither way', () => {
    const item = { ...fresh, card: reschedule(fresh, 'right', 0) };
    const card = reschedule(item, 'missed', 0);
    expect([card.streak, dueNow([{ ...item, card }], 3_600_000).length]).toEqual([0, 1]);
    expect(reschedule(item, 'unsure', 0).streak).toBe(1);
  });
});

it("rounds on the engine's own hints are short and varied, repeat nothing, and come to an end", async () => {
  const engine = await testEngine();
  const text =
    'My brother like football very much. Yesterday he buyed a new ball in the town. We played in the park with two childs. It was a beatiful day and we were very happy.';
  const material = materialOf([{ ...aDraft(text), result: summarise(engine.assess({ text })) }], []);
  const [cards, asked] = [[], []];
  for (let round = { hasMore: true }; round.hasMore;) {
    round = await planRound(material, cards, async (part) => engine.assess({ text: part }), 0);
    expect(round.questions.length).toBeLessThanOrEqual(8);
    cards.push(...round.questions.map((question) => reschedule(question, 'right', 0)));
    asked.push(...round.questions);
  }
  expect(asked.some(({ repair }) => repair)).toBe(true);
  expect(new Set(asked.map(({ exercise }) => exercise.shape)).size).toBeGreaterThanOrEqual(4);
  expect(new Set(asked.map(({ sentence }) => sentence)).size).toBe(asked.length);
});
