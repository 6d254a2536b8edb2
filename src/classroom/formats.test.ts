import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { FEEDBACK_FILE } from './feedback-file';
import { readAnswers } from './testing/answers';
import { earlierDrafts, HAND_IN_FILE, MAX_HANDED_IN_DRAFTS } from './hand-in';
import { SCALE_FILE } from './scale';
import { fileNameOf, readSharedFile, writeSharedFile, type FileFormat } from './shared-file';
import { TASK_FILE } from './task-file';
import { decodeTask, encodeTask, taskLink } from '../storage/task-link';
import { textFile } from './testing/files';
import { FEEDBACK, HAND_IN, SCALE, TASK } from './testing/values';

const SEEDED = { seed: 6, numRuns: 300 };
const sample = (name: string) => readFileSync(new URL(`testing/samples/${name}`, import.meta.url), 'utf8');

/** Some characters cut out, put in or both. */
function mangled(text: string) {
  const edit = fc.tuple(fc.nat(text.length), fc.oneof(fc.nat(3), fc.nat(text.length)), fc.string({ maxLength: 3 }));
  return edit.map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
}

/** Good JSON with one value, at any depth, replaced. */
function misshapen(text: string) {
  return fc.tuple(fc.nat(60), fc.jsonValue({ maxDepth: 2 })).map(([place, other]) => {
    let seen = 0;
    return JSON.stringify(JSON.parse(text), (_, value) => (seen++ === place ? other : value));
  });
}

describe('a task link', () => {
  test('of version 1 still opens, even with a full stop after it', () => {
    expect(decodeTask(sample('link-1.txt'))).toEqual({ task: TASK });
    expect(decodeTask(`${sample('link-1.txt').trim()}).`)).toEqual({ task: TASK });
  });

  test('holds any words, in the fragment alone', () => {
    const property = fc.property(fc.string({ unit: 'binary', maxLength: 300 }), (prompt) => {
      const url = new URL(taskLink('https://school.example/redraft/#/teacher', { ...TASK, prompt }));
      expect(url.origin + url.pathname + url.search).toBe('https://school.example/redraft/');
      expect(decodeTask(new URLSearchParams(url.hash.split('?')[1]).get('t')!)).toEqual({ task: { ...TASK, prompt } });
    });
    fc.assert(property, { ...SEEDED, numRuns: 50 });
  });

  test('that is mangled never opens as another task', () => {
    const property = fc.property(mangled(encodeTask(TASK)), (code) => {
      expect([{ task: TASK }, { problem: 'damaged' }, { problem: 'newer' }]).toContainEqual(decodeTask(code));
    });
    fc.assert(property, SEEDED);
  });

  test('that is cut short or newer says which', () => {
    expect(decodeTask(encodeTask(TASK).slice(0, -20))).toEqual({ problem: 'damaged' });
    expect(decodeTask('2.anything')).toEqual({ problem: 'newer' });
  });
});

describe.each([
  ['task', TASK_FILE, TASK],
  ['hand-in', HAND_IN_FILE, HAND_IN],
  ['scale', SCALE_FILE, SCALE],
  ['feedback', FEEDBACK_FILE, FEEDBACK],
] as [string, FileFormat<unknown>, unknown][])('a %s file', (name, format, value) => {
  const open = (text: string) => readSharedFile(format, textFile('', text).bytes);
  const written = writeSharedFile(format, value);

  test('of version 1 still opens, also after Notepad has saved it', () => {
    expect(open(sample(`${name}-1.json`))).toEqual({ value });
    expect(open(`\uFEFF${written.replaceAll('\n', '\r\n')}`)).toEqual({ value });
  });

  test('that is cut short, newer or of another kind says which', () => {
    expect(open(written.slice(0, -9))).toEqual({ problem: 'damaged' });
    expect(open(written.replace(/"version":\d/, '"version":99'))).toEqual({ problem: 'newer' });
    expect(open(written.replace(name, 'other'))).toEqual({ problem: 'other-kind' });
  });

  test('that is mangled gives a cause or a value that can be stored', () => {
    const property = fc.property(fc.oneof(mangled(written), misshapen(written)), (text) => {
      const opened = open(text);
      if ('problem' in opened) expect(['damaged', 'newer', 'other-kind']).toContain(opened.problem);
      else expect(v.parse(format.schema, JSON.parse(JSON.stringify(opened.value)))).toEqual(opened.value);
    });
    fc.assert(property, SEEDED);
  });
});

test('a score written into a hand-in is ignored', async () => {
  const forged = writeSharedFile(HAND_IN_FILE, HAND_IN).replace('"name"', '"mark":"10","scores":{"cefr":6},"name"');
  const { prompt, points, genre } = TASK;
  expect((await readAnswers([textFile('a.json', forged)])).answers).toEqual([
    {
      file: 'a.json',
      name: HAND_IN.name,
      text: HAND_IN.text,
      drafts: [HAND_IN.drafts[0]!.text],
      prompt,
      points,
      genre,
      handedInAt: HAND_IN.handedInAt,
      handIn: HAND_IN,
    },
  ]);
});

test('a hand-in keeps the first and the latest of very many drafts, but not its own text twice', () => {
  const drafts = Array.from({ length: 150 }, (_, createdAt) => ({ text: `${createdAt}`, createdAt }));
  const kept = earlierDrafts(drafts, '149');
  expect([kept.length, kept[0]!.text, kept.at(-1)!.text]).toEqual([MAX_HANDED_IN_DRAFTS, '0', '148']);
});

test("a file's name keeps letters and loses what a file system refuses", () => {
  expect(fileNameOf('7B: “Café” <b>/..', 'csv')).toBe('7B Café b.csv');
  expect(fileNameOf('???', 'csv')).toBe('Redraft.csv');
});
