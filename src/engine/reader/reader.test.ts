import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import parity from '../../../models/reader/parity.json';
import { Weights } from '../encoder/weights';
import { average } from '../maths/numbers';
import { testEngine, testModels, testReader } from '../testing/engine';
import { PARITY_TEXT } from '../testing/parity-texts';
import { splitSentences, wordsOf } from '../text/sentences';
import { BytePairs } from './byte-pairs';
import { readerInput } from './input';
import { passagesOf } from './passages';
import { loadReader, READER_FILES } from './reader';

const [engine, reader] = [await testEngine(), await testReader()];

describe('the reader gives what PyTorch gave', () => {
  const passage = splitSentences(PARITY_TEXT).map(wordsOf);

  it('from the same pieces', async () => {
    const { pieces } = new Weights(gunzipSync(await testModels(READER_FILES[0]))).settings;
    expect(readerInput(passage, new BytePairs(pieces)).ids).toEqual(parity.ids);
  });

  it('for errors', () => {
    const errors = reader(passage).flatMap((opinion) => opinion.errors);
    // PyTorch's activations are floats, and the engine's are rounded to eight bits in each of twelve layers.
    const misses = errors.map((error, slot) => Math.abs(error - parity.errors[slot]));
    expect(errors).toHaveLength(parity.errors.length);
    expect(Math.max(...misses)).toBeLessThan(0.1);
    expect(average(misses)).toBeLessThan(0.01);
  });
});

it('comes in parts under 10 MB, and names one that is damaged', async () => {
  for (const name of READER_FILES) expect((await testModels(name)).length).toBeLessThan(10_000_000);
  const cut = async (name) => (await testModels(name)).subarray(0, 5000);
  await expect(loadReader(cut)).rejects.toThrow('reader/reader-0.bin is damaged');
});

describe('passages', () => {
  const sentence = fc.array(fc.constantFrom('we', 'go', 'it', 'the', 'so', 'a', 'big'), {
    minLength: 1,
    maxLength: 45,
    size: 'max',
  });
  const text = fc.array(sentence, { minLength: 1, maxLength: 40, size: 'max' });

  it('hold every sentence once, in order, and only one sentence may overfill its own', () => {
    const property = fc.property(text, (sentences) => {
      const passages = passagesOf(sentences).map((bounds) => sentences.slice(...bounds));
      expect(passages.flat()).toEqual(sentences);
      for (const passage of passages.filter(({ length }) => length > 1)) expect(passage.flat().length).toBeLessThan(86);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('stay as they were far from an edit', () => {
    const sentences = Array.from({ length: 60 }, (_, at) => Array(8 + ((at * 7) % 19)).fill(`word${at}`));
    const before = new Set(passagesOf(sentences).map((bounds) => String(sentences.slice(...bounds))));
    const edited = [Array(30).fill('new'), ...sentences];
    const changed = passagesOf(edited).filter((bounds) => !before.has(String(edited.slice(...bounds))));
    expect(changed.length).toBeLessThanOrEqual(2);
  });
});

describe('with the reader', () => {
  const text = `Last summer I went to Lisbon with my cousins. We stayed in small hotel near the river, and every morning we walked to a market. The people there was very kind to us.

On the last day we take a train to the coast. I had never saw such big waves before. My cousin wanted to swim, but the water was too cold for him.

I think that everybody should to visit Portugal one day. The food is delicious and the prices are not high. I am looking forward to go there again.`;

  it('the scores are the same, and the hints have another version', () => {
    const [quick, full] = [engine.assess({ text }), engine.assess({ text }, reader)];
    expect([full.scores, full.ranges, full.flags, full.modelsVersion]).toEqual([
      quick.scores,
      quick.ranges,
      quick.flags,
      quick.modelsVersion,
    ]);
    expect(full.hintsVersion).not.toBe(quick.hintsVersion);
  });

  it('the steps end in the same result, and what a step has read is final', async () => {
    const steps = [];
    const last = await engine.assessInSteps(
      { text },
      { read: async (passage) => reader(passage), onStep: (soFar) => steps.push(soFar()) },
    );
    expect(last).toEqual(engine.assess({ text }, reader));
    expect(steps.length).toBeGreaterThan(0);
    for (const { hints, readUpTo } of steps) {
      const isRead = ({ end }) => end <= readUpTo;
      expect(hints.filter(isRead)).toEqual(last.hints.filter(isRead));
      expect(hints.filter(isRead).length).toBeGreaterThan(0);
    }
  });

  it('a refused reading stops the work', async () => {
    let asked = 0;
    const refuse = async () => {
      asked++;
      throw new Error('Called off');
    };
    await expect(engine.assessInSteps({ text }, { read: refuse })).rejects.toThrow('Called off');
    expect(asked).toBe(1);
  });
});
