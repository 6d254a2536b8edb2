import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { pack } from '../storage/packed';
import { taskLink } from '../storage/task-link';
import { FEEDBACK_FILE } from './feedback-file';
import type { HandIn } from './hand-in';
import { LIMITS } from './input/limits';
import { feedbackLink, HAND_IN_CODE, handInLink, SAFE_LINK_LENGTH } from './links';
import { readLinks, readReceivedFile } from './received';
import { writeSharedFile } from './shared-file';
import { readAnswers } from './testing/answers';
import { textFile } from './testing/files';
import { FEEDBACK, HAND_IN, TASK } from './testing/values';

const SITE = 'https://school.example/redraft/';
const SEEDED = { seed: 26, numRuns: 100 };
const sample = (name: string) => readFileSync(new URL(`testing/samples/${name}`, import.meta.url), 'utf8');
const linkOf = (change: Partial<HandIn> = {}) => handInLink(SITE, { ...HAND_IN, ...change })!.link;
const handedIn = (change: Partial<HandIn> = {}) => ({ kind: 'hand-in', value: { ...HAND_IN, ...change } });
/** Letters that do not compress. */
const noise = (seed: string, length: number) =>
  createHash('shake256', { outputLength: length }).update(seed).digest('base64').slice(0, length);

describe('a link', () => {
  test('that was sent by an earlier release still opens', () => {
    expect(readLinks(sample('hand-in-link-1.txt') + sample('feedback-link-2.txt')).received).toEqual([
      handedIn(),
      { kind: 'feedback', value: FEEDBACK },
    ]);
  });

  test('has a dictionary that never changes', () => {
    expect(createHash('sha256').update(HAND_IN_CODE.dictionary!).digest('hex').slice(0, 16)).toBe('9bd5baab6040e7e7');
  });

  test('holds any words, after the # alone', () => {
    const words = fc.oneof(fc.string({ unit: 'binary', maxLength: 200 }), fc.lorem({ maxCount: 200 }));
    const property = fc.property(words, (text) => {
      const link = linkOf({ text });
      expect(link.split('#')[0]).toBe(SITE);
      expect(readLinks(link)).toEqual({ received: [handedIn({ text })], unread: [] });
    });
    fc.assert(property, SEEDED);
  });

  test('gives the learner exactly what the feedback file gives', () => {
    const feedback = { ...FEEDBACK, comment: noise('long', 40_000) };
    const file = readReceivedFile(strToU8(writeSharedFile(FEEDBACK_FILE, feedback)));
    expect(readLinks(feedbackLink(SITE, feedback)!)).toEqual(file);
  });

  test('keeps every draft, then only the first, and then gives way to the file', () => {
    const text = noise('answer', 1200);
    const draft = (createdAt: number, added: number) => ({ createdAt, text: text + noise(`${createdAt}`, added) });
    const drafts = [draft(1, 50), draft(2, 500), draft(3, 500)];
    expect(handInLink(SITE, { ...HAND_IN, text, drafts: [draft(1, 50), draft(2, 50)] })?.drafts).toBe(2);
    const link = linkOf({ text, drafts });
    expect(link.length).toBeLessThanOrEqual(SAFE_LINK_LENGTH);
    expect(readLinks(link).received).toEqual([handedIn({ text, drafts: drafts.slice(0, 1) })]);
    expect(handInLink(SITE, { ...HAND_IN, text: noise('long', 2000) })).toBeUndefined();
  });

  test('that unpacks to something huge is neither made nor opened', () => {
    const huge = { ...HAND_IN, text: 'a'.repeat(200_000) };
    expect(handInLink(SITE, huge)).toBeUndefined();
    expect(readLinks(`#/task?h=${pack(HAND_IN_CODE, huge)}`).unread).toMatchObject([{ problem: 'too-big' }]);
  });

  test('that is cut anywhere says so, and says whose it is if it can', () => {
    const link = linkOf({ text: noise('cut', 900) });
    const property = fc.property(fc.integer({ min: link.indexOf('=') + 1, max: link.length - 1 }), (length) => {
      const { received, unread } = readLinks(link.slice(0, length));
      expect([received, unread.map(({ problem }) => problem)]).toEqual([[], ['damaged']]);
      if (length > 400) expect(unread[0]?.name).toBe(HAND_IN.name);
    });
    fc.assert(property, SEEDED);
  });

  test('from a newer release says so', () => {
    expect(readLinks('#/task?f=99.anything').unread).toMatchObject([{ kind: 'feedback', problem: 'newer' }]);
  });
});

describe('pasted text', () => {
  const link = linkOf();
  const wrapped = (width: number, gap: string) => link.match(new RegExp(`.{1,${width}}`, 'g'))!.join(gap);

  test.each([
    ['a full stop and a bracket', `(see ${link}).`],
    ['words straight after it', `${link}\nthanks miss`],
    ['wrapped lines', wrapped(33, '\r\n')],
    ['a quoted reply', `> ${wrapped(72, '\n> ')}`],
    ['invisible breaks', wrapped(20, '\u200b')],
    ['percent-encoding', encodeURIComponent(link)],
    ['two mail filters', `https://filter.example/?url=${encodeURIComponent(encodeURIComponent(link))}&data=05`],
    ['Markdown', `[mine](${link.replace(/[_-]/g, '\\$&')})`],
    ['a shortened copy', `<a href="${link}">${link.slice(0, 90)}…</a>`],
    ['the same link again', `${link} ${link}`],
  ])('gives the one hand-in despite %s', (_, text) => {
    expect(readLinks(text)).toEqual({ received: [handedIn()], unread: [] });
  });

  const chat = [
    `[02/03/2027, 17:01] Ms Day: ${taskLink(SITE, TASK)}`,
    `[02/03/2027, 18:15] Wei: ${linkOf({ name: 'Wei Li', text: noise('Wei', 900) }).slice(0, 700)}`,
    `[02/03/2027, 18:16] José: here is mine ${link}`,
  ].join('\n');

  test('of a chat gives every link, and a cut one does not spoil the next', () => {
    expect(readLinks(chat)).toEqual({
      received: [{ kind: 'task', value: TASK }, handedIn()],
      unread: [{ kind: 'hand-in', problem: 'damaged', name: 'Wei Li' }],
    });
  });

  test('in a chat’s export is read as a class file', async () => {
    expect(await readAnswers([textFile('_chat.txt', chat)])).toMatchObject({
      answers: [{ name: HAND_IN.name, handIn: HAND_IN }],
      problems: [{ name: 'Wei Li', cause: 'link-damaged' }],
    });
  });

  test('with too many links is refused whole', () => {
    const many = Array.from({ length: LIMITS.links }, (_, at) => `#/task?h=1.${at}`).join(', ');
    expect(readLinks(link + many)).toMatchObject({ received: [], unread: [{ problem: 'too-many' }] });
  });
});

test.each(['task-1', 'hand-in-1', 'feedback-1', 'feedback-2', 'scale-1'])(
  'the file %s is told by its contents',
  (name) => {
    expect(readReceivedFile(strToU8(sample(`${name}.json`)))).toMatchObject({
      received: [{ kind: name.slice(0, -2) }],
    });
  },
);
