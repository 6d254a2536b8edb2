import { describe, expect, it } from 'vitest';
import { jobsFor } from './plan/plan';
import { testEngine } from './testing/engine';
import { splitSentences } from './text/sentences';
import { suppliedIn } from './text/supplied';

const engine = await testEngine();

const FIRST = 'The message had been sent ten years ago, but it had only just arrived.';
const PROMPT = `Write a story. It must begin with this sentence: "${FIRST}"`;
const REST =
  'I opened it and read it two times. It was from my old friend Tom. He wanted to meet me at the station, so I ran there.';

it.each([
  [`Write a story that begins with this sentence: “It was too late.”`, true],
  [`Your story must begin: 'It was too late.'`, true],
  ['Begin your story with these words:\nIt was too late.', true],
  ['Write a story ending "It was too late".', true],
  ['Somebody said, "It was too late." Do you agree?', false],
  ['School starts at eight: it was too late. Discuss.', false],
])('knows a required sentence from one that is only quoted: %s', (prompt, isRequired) => {
  const { required } = suppliedIn({ prompt }, splitSentences('It was too late. The bus had gone.'));
  expect(required).toEqual(isRequired ? [{ start: 0, end: 16 }] : []);
});

it('does not take an answer to a required title for the title', () => {
  const prompt = 'Write an article with the title "Should cars be banned?"';
  const { required } = suppliedIn({ prompt }, splitSentences('Should cars be banned?\n\nCars should be banned.'));
  expect(required).toEqual([{ start: 0, end: 22 }]);
});

describe('the first sentence that the task requires', () => {
  const text = `${FIRST} ${REST}`;
  const assessment = engine.assess({ text, prompt: PROMPT, points: ['Say when the message was sent.'] });
  const isInFirst = ({ start }: { start: number }): boolean => start < FIRST.length;

  it('is not called copying, nor quoted in a job', () => {
    expect(assessment.flags).toEqual([]);
    expect(assessment.uncredited).toEqual([{ start: 0, end: FIRST.length, reason: 'required' }]);
    const { flags, uncredited, hints, sentences } = assessment;
    const jobs = jobsFor({ text, flags, uncredited, hints, sentences }, () => false);
    expect(jobs.length).toBeGreaterThan(0);
    expect(jobs.flatMap(({ places }) => places).filter(isInFirst)).toEqual([]);
  });

  it('earns no level, point, praise or word', () => {
    const { scores, points, guidance, words } = assessment;
    expect(scores).toEqual(engine.assess({ text: REST, prompt: PROMPT }).scores);
    const places = [...guidance.strengths, ...guidance.structures].flatMap((each) => each.places);
    expect([...places, ...words, ...points.filter(Boolean)].filter(isInFirst)).toEqual([]);
    expect(
      engine
        .assess({ text })
        .guidance.structures.flatMap((each) => each.places)
        .some(isInFirst),
    ).toBe(true);
  });

  it('gets a hint where it is miscopied, and is still not called copying', () => {
    const miscopied = text.replace('arrived', 'arived');
    const { hints, uncredited } = engine.assess({ text: miscopied, prompt: PROMPT });
    expect(hints.filter(isInFirst).map(({ suggestions }) => suggestions[0])).toEqual(['arrived']);
    expect(uncredited.map(({ reason }) => reason)).toEqual(['required']);
  });
});

it.each([
  ['a whole sentence', 'He dont have no money.', 'He dont have no money.'],
  ['the start of one', 'He dont have no money, so …', 'He dont have no money, so he walks.'],
])('gives no hint on a mistake of the task’s own, in %s', (_, required, written) => {
  const text = `${written} She go home.`;
  const hinted = (prompt?: string): string[] =>
    engine.assess({ text, prompt }).hints.map(({ start, end }) => text.slice(start, end));
  expect(hinted()).toContain('dont');
  expect(hinted(`Begin with these words: "${required}"`)).toEqual(['go']);
});

it('does not praise the phrases that the task suggests', () => {
  const text = `However, the shop was closed. As a result, we went home. ${REST}`;
  const praised = (given?: string[]): string[] =>
    engine.assess({ text, given }).guidance.strengths.map(({ kind }) => kind);
  expect(praised()).toContain('linking-words');
  expect(praised(['As a result, …'])).not.toContain('linking-words');
});
