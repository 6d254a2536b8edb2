import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeResume, encodeResume } from './resume';
import { BLANK, earlierGrade } from './attempt';

const DRAFT = { ...BLANK, text: 'Dear Zoë,\nI’m here 🙂', endsAt: 1800000600000, savedAt: 1800000000000 };
const SUBMISSION = {
  text: 'Dear Zoë',
  savedAt: 1700000000000,
  score: 75,
  verdict: 'below-target',
  modelsVersion: 'm1',
};
const WORK = { attempt: 'a1', draft: { ...DRAFT, by: 'b2' }, submission: SUBMISSION };

test('resume data that version 1 stored still opens whole', () => {
  expect(
    decodeResume(
      '1.q1YqSa0oUbJScklNLFKIyj-8Wicmz_NRw8xchYzUolSFD_NnNinpKKXmpRQ7ApUZWhiAgBmY1FEqTixLTUEShwCgeHJ-UaqSlbmpjlJmsXNGanJ2aoqSVVpiTnEqWKQUqAXMqwUA.w01ov',
    ),
  ).toEqual({ attempt: 'version-1', draft: DRAFT, submission: earlierGrade(75) });
});

test('resume data that version 2 stored still opens whole', () => {
  expect(
    decodeResume(
      '2.bY3BCcJAEEVbCXNewQgayU30YgMexMsmO9GFbFZ2NlEJAbGLnCzAMuzECizBiTmo4D8MzJ__39QgvUez9xCDDEGAcjLjpQaPx85coHTB2t5vYlMsH-fWBDt0GDyv7YXTWCiacSycDjtN3lMAyQrVl99LQHJiYjLioqZ5yfdM5oQNF8rEaCJti3-vOf8hRj9ESq1DiKOxgAqd0mlXTDC3h4GXboueu8YqzGmFrueDCaFpXg.ccedq',
    ),
  ).toEqual(WORK);
});

test('any text fits the limit as plain ASCII, and comes back whole or as a first part that says so', () => {
  const anyText = fc.string({ unit: 'binary', maxLength: 3000, size: 'max' });
  const outcomes = new Set();
  const property = fc.property(anyText, (text) => {
    const { data, fits } = encodeResume({ ...WORK, draft: { ...DRAFT, text } }, 4096);
    const back = decodeResume(data).draft;
    expect(data).toMatch(/^[\w.-]{1,4096}$/);
    expect(back).toEqual({ ...DRAFT, text: fits ? text : text.slice(0, back.text.length), isCut: !fits });
    expect(back.text.isWellFormed()).toBe(true);
    if (!fits) expect(data.length).toBeGreaterThan(4000);
    outcomes.add(fits);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect(outcomes.size).toBe(2);
});

test('mangled resume data is refused, and never opens as other words', () => {
  const { data } = encodeResume(WORK, 4096);
  const property = fc.property(fc.nat(data.length), fc.nat(data.length), fc.string(), (at, removed, added) => {
    const mangled = data.slice(0, at) + added + data.slice(at + removed);
    expect([undefined, WORK]).toContainEqual(decodeResume(mangled));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
