import { expose, wrap } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cancellable } from '../../../worker/cancellable';
import { assessInSteps } from '../../../worker/reader-steps';
import { EngineClient } from './client';

beforeEach(() => void vi.stubGlobal('postMessage', () => undefined));
afterEach(() => void vi.unstubAllGlobals());

/** Each word is a passage, and the result is what the reader said of them. */
const engine = {
  async assessInSteps({ text }, { read, onStep }) {
    const said = [];
    for (const word of text.split(' ')) {
      said.push(await read([[word]]));
      onStep?.(() => said.join(' '));
    }
    return said.join(' ');
  },
};
const client = () =>
  new EngineClient({ run: (job) => job({ assessInSteps: (...given) => assessInSteps(engine, ...given) }) });

const lineTo = (read) => async (port, over) => {
  expose(read, port);
  await over;
  port.close();
};
const shout = ([[word]]) => [word.toUpperCase()];

test('the first step comes before the result, and results keep their order', async () => {
  const [one, events] = [client(), []];
  const note = (event) => events.push(event);
  await Promise.all([
    one.assessInSteps({ text: 'a b c' }, lineTo(shout), undefined, note).then(note),
    one.assessInSteps({ text: 'd' }, lineTo(shout)).then(note),
  ]);
  expect([events[0], ...events.slice(-2)]).toEqual(['A', 'A B C', 'D']);
});

test('a check that is called off asks the reader for no more, and the next one runs', async () => {
  const [one, stale, read] = [client(), new AbortController(), vi.fn(shout)];
  const text = 'word '.repeat(100);
  expect(await one.assessInSteps({ text }, lineTo(read), stale.signal, () => stale.abort())).toBeNull();
  expect(await one.assessInSteps({ text: 'a' }, lineTo(shout))).toBe('A');
  expect(read.mock.calls.length).toBeLessThan(3);
});

test.each([
  ['dies', () => Promise.reject(new Error('died'))],
  ['throws', lineTo(() => Promise.reject(new RangeError('out of memory')))],
])('a reader that %s gives no result, and is no failure of the engine’s', async (_, line) => {
  expect(await client().assessInSteps({ text: 'a b' }, line)).toBeNull();
});

test('a check that goes stale stops in the worker, and the next one is answered', async () => {
  const [checks, stale, { port1, port2 }] = [cancellable(), new AbortController(), new MessageChannel()];
  const assess = ({ text }) =>
    checks.run(async (pause) => {
      do await pause();
      while (text === 'endless');
      return text;
    });
  expose({ assess, cancel: checks.cancel }, port1);
  const one = new EngineClient({ runInTurn: (job) => job(wrap(port2)) });
  const endless = one.assess({ text: 'endless' }, stale.signal);
  stale.abort(new Error('Stale'));
  await expect(endless).rejects.toThrow('Stale');
  expect(await one.assess({ text: 'short' })).toBe('short');
  port1.close();
});
