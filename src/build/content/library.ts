import * as v from 'valibot';
import languages from '../../../content/languages.json' with { type: 'json' };
import lessonWords from '../../../content/messages/learner/lessons.json' with { type: 'json' };
import { LEVELS } from '../../engine/scales';
import { POINTS } from '../../engine/teaching/points';
import { pairPattern } from '../../engine/teaching/word-pairs';
import { mistake, parseFile, pathsIn, type Files } from './files';

const [WRITING, PAIRS, PAIR_TESTS] = ['library/writing.json', 'library/pairs.json', 'library/pair-tests.json'];

function isPattern(source: string): boolean {
  try {
    return Boolean(pairPattern(source));
  } catch {
    return false;
  }
}

const Words = v.pipe(v.string(), v.nonEmpty('is empty'));
const Prose = v.pipe(Words, v.regex(/^([^<>]|<q>[^<>]+<\/q>)*$/, 'each <q> needs its </q>, and there is no other tag'));
const Specimen = v.pipe(Words, v.regex(/^([^[\]<>]|\[[^[\]<>]+\])*$/, 'its brackets must come in pairs, with no tags'));
const Mended = v.pipe(Words, v.regex(/^[^[\]]*\[[^[\]>]*>[^[\]>]*\][^[\]]*$/, 'needs one [wrong>right]'));
const Pattern = v.pipe(Words, v.check(isPattern, 'not a valid pattern'));
const some = <Item>(item: v.GenericSchema<unknown, Item>, least = 1): v.GenericSchema<unknown, Item[]> =>
  v.pipe(v.array(item), v.minLength(least, `needs at least ${least}`));

const Pair = v.strictObject({
  level: v.picklist(LEVELS),
  words: v.pipe(
    v.array(v.strictObject({ word: Words, meaning: Prose, partners: some(Words, 2), example: Specimen })),
    v.length(2, 'needs two words'),
  ),
});
const PairTest = v.strictObject({
  inflects: v.optional(v.boolean()),
  when: v.optional(v.record(v.string(), Pattern)),
  unless: v.optional(Pattern),
});

/** Adds a mistake for each id that a file lacks or should not have. */
function compare(path: string, found: string[], wanted: string[], stranger: string, mistakes: string[]): void {
  for (const id of wanted) if (!found.includes(id)) mistakes.push(mistake(path, id, 'is missing'));
  for (const id of found) if (!wanted.includes(id)) mistakes.push(mistake(path, id, stranger));
}

/** Returns the pairs' ids. */
function checkPairs(files: Files, otherIds: string[], mistakes: string[]): string[] {
  const pairs = parseFile(files, PAIRS, v.record(v.string(), Pair), mistakes);
  const tests = parseFile(files, PAIR_TESTS, v.record(v.string(), PairTest), mistakes);
  const ids = Object.keys(pairs ?? tests ?? {});
  for (const [id, { words }] of Object.entries(pairs ?? {})) {
    if (id !== words.map(({ word }) => word).join('-'))
      mistakes.push(mistake(PAIRS, id, 'the id must be its two words, joined by a hyphen'));
    if (otherIds.includes(id)) mistakes.push(mistake(PAIRS, id, 'another lesson has this id'));
  }
  if (tests) compare(PAIR_TESTS, Object.keys(tests), ids, 'no pair has this id', mistakes);
  for (const [id, { when = {} }] of Object.entries(tests ?? {})) {
    const strangers = Object.keys(when).filter((word) => !id.split('-').includes(word));
    for (const word of strangers) mistakes.push(mistake(PAIR_TESTS, id, `"${word}" is not one of its words`));
  }
  return ids;
}

function checkRules(files: Files, schema: v.GenericSchema<unknown, object>, mistakes: string[]): void {
  const waiting = new Set(POINTS.map(({ id }) => id));
  let isAllRead = true;
  for (const path of pathsIn(files, 'library/rules')) {
    const bodies = parseFile(files, path, v.record(v.string(), schema), mistakes);
    isAllRead &&= bodies !== undefined;
    for (const id of Object.keys(bodies ?? {})) {
      if (waiting.delete(id)) continue;
      const isKnown = POINTS.some((point) => point.id === id);
      mistakes.push(mistake(path, id, isKnown ? 'another file has this lesson' : 'no teaching point has this id'));
    }
  }
  if (isAllRead) for (const id of waiting) mistakes.push(mistake('library/rules', id, 'this point has no lesson'));
}

/** The lessons' bodies, the word pairs and the traps. */
export function mistakesInLibrary(files: Files): string[] {
  const mistakes: string[] = [];
  const writingIds = Object.keys(lessonWords.writing);
  const ids = [...POINTS.map(({ id }) => id), ...writingIds];
  ids.push(...checkPairs(files, ids, mistakes));

  const Ids = some(v.picklist(ids, ({ received }) => `no lesson has the id ${received}`));
  const body = {
    steps: some(v.strictObject({ text: Prose, examples: some(Specimen) })),
    related: Ids,
  };
  const contrast = v.optional(some(v.strictObject({ example: Specimen, text: Prose }), 2));
  checkRules(files, v.strictObject({ ...body, contrast }), mistakes);

  const rewrite = { level: v.picklist(LEVELS), weak: Specimen, better: Specimen, phrases: some(Words) };
  const writing = parseFile(files, WRITING, v.record(v.string(), v.strictObject({ ...body, ...rewrite })), mistakes);
  const unnamed = 'has no name under "writing" in messages/learner/lessons.json';
  if (writing) compare(WRITING, Object.keys(writing), writingIds, unnamed, mistakes);

  const Traps = v.array(v.strictObject({ lessons: Ids, text: Prose, example: Mended }));
  const trapFiles = Object.keys(languages).map((language) => `library/traps/${language}.json`);
  for (const path of pathsIn(files, 'library')) {
    if (trapFiles.includes(path)) parseFile(files, path, Traps, mistakes);
    else if (![WRITING, PAIRS, PAIR_TESTS].includes(path) && !/^library\/rules\/[^/]+$/.test(path))
      mistakes.push(mistake(path, 'this file is not read'));
  }
  return mistakes;
}
