import { describe, expect, it } from 'vitest';
import { createEngine } from '../../library/browser';
import type { AssessInput } from '../assessment';
import { testEngine, testModels } from '../testing/engine';

const engine = await testEngine();

function found(text: string, task: Omit<AssessInput, 'text'>): (string | null)[] {
  return engine.preview({ ...task, text }).points.map((place) => place && text.slice(place.start, place.end));
}

const COMPLAINT = {
  prompt: 'You bought some headphones online, and they do not work. Write to the company.',
  points: ['Say what you bought and when.', 'Explain what is wrong.', 'Say what you want the company to do.'],
};
const LINES = [
  'Last Monday I buyed wireless headphones from your website.',
  'The left side is broken and makes no sound.',
  'Please send me a new ones or give me back my money.',
];
const letter = (lines: string[]): string =>
  `Dear Sir or Madam,\n\nI am writing about my order. ${lines.join(' ')} I look forward to hearing from you.\n\nYours faithfully,\nAna`;

describe('a point', () => {
  it('is ticked by the sentence that makes it, even in other words and with mistakes', () => {
    expect(found(letter(LINES), COMPLAINT)).toEqual(LINES);
  });

  it.each([0, 1, 2])('is not ticked when it is left out: %i', (index) => {
    expect(found(letter(LINES.toSpliced(index, 1)), COMPLAINT)[index]).toBeNull();
  });

  it.each([
    [1, 'Now I will explain what is wrong.'],
    [1, 'Something is wrong.'],
    [2, 'I am going to tell you what I want the company to do.'],
    [2, 'Say what you want the company to do.'],
    [0, 'You asked me what I bought and when.'],
  ])('is not ticked by an echo: %i, %s', (index, echo) => {
    expect(found(letter(LINES.with(index, echo)), COMPLAINT)[index]).toBeNull();
  });

  it('may be made in its own words, where saying so is doing it', () => {
    const task = {
      prompt: 'Write to your aunt, who sent you a present.',
      points: ['Thank her for the present.', 'Invite her to your party.'],
    };
    const lines = ['Thank you so much for the present!', 'Would you like to come to my party?'];
    expect(
      found(`Dear Aunt Rosa,\n\n${lines[0]} I wear it every day at school. ${lines[1]}\n\nLove,\nEva`, task),
    ).toEqual(lines);
  });

  it('is not ticked in an essay of memorised phrases', () => {
    const text = `In this day and age, this is a highly controversial issue which has sparked heated debate. There are many advantages and disadvantages which must be taken into consideration.

On the one hand, it is undeniable that there are numerous benefits. On the other hand, every coin has two sides, and the drawbacks cannot be ignored.

In conclusion, taking everything into account, I firmly believe that the advantages outweigh the disadvantages.`;
    const points = ['Describe the advantages.', 'Describe the disadvantages.', 'Give your opinion.'];
    expect(found(text, { prompt: 'Should cars be banned from city centres?', points })).toEqual([null, null, null]);
  });

  it('is not ticked in a text on another subject', () => {
    const text =
      'My cat is small and black. She sleeps on my bed all day, and at night she hunts mice in the garden. Please give her some fish.';
    expect(found(text, COMPLAINT)).toEqual([null, null, null]);
  });

  it('keeps its place beside points that have no words, and past the limit', () => {
    const points = ['', ...COMPLAINT.points, '  ', ...Array<string>(40).fill(''), COMPLAINT.points[1]];
    const sentences = found(letter(LINES), { ...COMPLAINT, points });
    expect(sentences).toHaveLength(points.length);
    expect([sentences[0], sentences[3], sentences[4], sentences.at(-1)]).toEqual([null, LINES[2], null, null]);
  });

  it('comes from the library with its span', async () => {
    const text = letter(LINES.toSpliced(1, 1));
    const start = text.indexOf(LINES[2]);
    expect((await createEngine(testModels)).assess({ ...COMPLAINT, text }).points).toEqual([
      expect.objectContaining({ found: true }),
      { found: false },
      { found: true, start, end: start + LINES[2].length },
    ]);
  });

  it('is found alike in a preview and in the full check', () => {
    const input = { ...COMPLAINT, text: letter(LINES) };
    expect(engine.assess(input).points).toEqual(engine.preview(input).points);
  });
});
