import { describe, expect, it } from 'vitest';
import { testEngine, testReader } from '../testing/engine';
import { SUPPRESSORS } from './suppressors';

const [engine, reader] = [await testEngine(), await testReader()];
/** `npm run evaluate -- suppressors` shows their gain. */
const GAIN_ON_ESSAYS = ['postal-address'];

it('every suppressor has an id and a reason of its own', () => {
  for (const key of ['id', 'reason'])
    expect(new Set(SUPPRESSORS.map((each) => each[key])).size).toBe(SUPPRESSORS.length);
});

describe.each(SUPPRESSORS.filter(({ id }) => !GAIN_ON_ESSAYS.includes(id)))('$id', ({ id, examples }) => {
  it('silences a detection in one of its examples', () => {
    const silences = (model) => (example) =>
      engine
        .assess({ text: example.replace(/[[\]]/g, ''), explain: true }, model)
        .explanation.some(({ by }) => by === id);
    expect(examples.some(silences(undefined)) || examples.some(silences(reader))).toBe(true);
  });
});
