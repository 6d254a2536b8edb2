import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createEngine } from './engine';
import * as checkCache from './feedback/check-cache';
import { testEngine, testModels } from './testing/engine';

const SENTENCES = [
  'He go to school by bus.',
  'Yesterday we visited a old castle.',
  'Then I walk home and eat dinner.',
  'Marco is my freind , he like football.',
  'We saw Lisa and Frends there.',
  'Frends is important for me.',
  'Because it was raining.',
  'My favourite colour is grey and my neighbor has the same',
  'i dont know what to say it is too late',
  'The committee has published its findings.',
  'Dear Sam,',
];
const GAPS = [' ', '  ', '', '\n', '\n\n'];

const anyInput = fc.record({
  text: fc
    .array(fc.tuple(fc.constantFrom(...SENTENCES), fc.constantFrom(...GAPS)), { minLength: 1, maxLength: 7 })
    .map((parts) => parts.flat().join('')),
  variety: fc.constantFrom('both', 'both', 'british', 'american'),
  ownWords: fc.constantFrom([], [], ['freind']),
  explain: fc.constant(true),
});

async function engineWith(cached) {
  const spy = vi.spyOn(checkCache, 'cached').mockImplementation(cached);
  const engine = await createEngine(testModels);
  spy.mockRestore();
  return engine;
}

test('a result is the same whatever was checked before it, and whether or not it is made in steps', async () => {
  const [engine, uncached] = [
    await testEngine(),
    await engineWith((check) => (all, context) => check(all, () => context)),
  ];
  const isSame = async (input) => {
    const [preview, result] = [uncached.preview(input), uncached.assess(input)];
    expect(await engine.assessInSteps(input, { isPreview: true })).toEqual(preview);
    expect(await engine.assessInSteps(input, {})).toEqual(result);
    expect(engine.assess(input)).toEqual(result);
  };
  await fc.assert(fc.asyncProperty(anyInput, isSame), { seed: 1, numRuns: 80 });
});

test('a sentence that has only moved is not checked again', async () => {
  const [{ cached }, checked] = [checkCache, []];
  const engine = await engineWith((check) =>
    cached((sentences, contextAt) => {
      checked.push(...sentences.map(({ tokens }) => tokens[0].text));
      return check(sentences, contextAt);
    }),
  );
  const rest = 'He go to school by bus. The committee has published its findings.';
  engine.assess({ text: `We live here. ${rest}` });
  expect(checked.splice(0)).toEqual(['We', 'He', 'The']);
  engine.assess({ text: `We  live here. ${rest}` });
  expect(checked).toEqual(['We']);
});

test('a check stops at the pause that rejects', async () => {
  const onStep = vi.fn();
  const pause = async () => {
    if (onStep.mock.calls.length === 2) throw new Error('Called off');
  };
  const result = (await testEngine()).assessInSteps({ text: 'He go home. '.repeat(40) }, { pause, onStep });
  await expect(result).rejects.toThrow('Called off');
  expect(onStep).toHaveBeenCalledTimes(2);
});
