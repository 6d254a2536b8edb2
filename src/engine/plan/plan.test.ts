import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HINT_TYPES } from '../hint-types';
import { splitSentences } from '../text/sentences';
import { isOfHints, RANKS } from './job';
import { jobsFor, planFor } from './plan';
import { worstSentences } from './sentences';

/** `[go:agreement]` is a hint, `[go:agreement:point]` has a teaching point, and `[go!:agreement]` has no fix. */
function materialOf(marked, { doubts = [], ...rest } = {}) {
  const hints = [];
  let removed = 0;
  const text = marked.replace(/\[([^:!]+)(!?):([^:\]]+)(?::([^\]]+))?\]/g, (whole, words, noFix, type, id, at) => {
    const start = at - removed;
    removed += whole.length - words.length;
    const point = id && { id, values: {} };
    hints.push({ start, end: start + words.length, type, point, confidence: 0.8, suggestions: noFix ? [] : ['x'] });
    return words;
  });
  const sentences = splitSentences(text).map(({ start, end }, at) => ({
    start,
    end,
    errorProbability: doubts[at] ?? 0,
  }));
  return { text, hints, sentences, ...rest };
}

const quoted = ({ text }, places) => places.map(({ start, end }) => text.slice(start, end));
const keysOf = (material) => planFor(material).map(({ key }) => key);

const VERBS = 'My aunt [go:agreement:third-person-s] to the market. ';
const ARTICLES = 'We saw [a:article] elephant at the zoo. ';
const SPELLING = 'It was a [beatiful:spelling] day there. ';
const RUN_ON = 'It was [late:punctuation:comma-splice] we went home. ';
const BROKEN =
  'For [me:pronoun] is [very:word-choice] the [cars!:noun-number] [makes:agreement] to people go much bad air. ';
const NO_OPINION = { kind: 'essay', sections: [{ parts: [{ part: 'position', place: null }] }] };
const note = (type, name, count = 0) => ({ type, note: name, places: Array(count).fill({ start: 0, end: 2 }) });

describe('a plan', () => {
  test('puts the task first, then sentence boundaries, then a repeated error, and then slips', () => {
    const text = SPELLING.repeat(9) + ARTICLES.repeat(3) + RUN_ON.repeat(2);
    expect(keysOf(materialOf(text, { outline: NO_OPINION }))).toEqual(['gap position', 'boundaries', 'rule article']);
    expect(keysOf(materialOf(text))).toEqual(['boundaries', 'rule article', 'rule spelling']);
  });

  test('keeps one job on the English, however much is wrong with the task', () => {
    const openPoints = ['Say where.', 'Say when.'].map((words, index) => ({ index, words }));
    const advice = [note('genre', 'greeting'), note('register', 'informal')];
    expect(keysOf(materialOf(SPELLING, { openPoints, advice }))).toEqual(['point 0', 'advice greeting', 'leftovers']);
  });

  test('asks once for an opinion that the task asks for too, and before more words', () => {
    const openPoints = ['Give your own opinion.', 'Say when.'].map((words, index) => ({ index, words }));
    const material = materialOf(SPELLING, { openPoints, outline: NO_OPINION, fewestWords: 100 });
    expect(jobsFor(material).map(({ key }) => key)).toEqual(['gap position', 'length', 'point 1', 'leftovers']);
  });

  test('puts a repeated error before short forms and one stock phrase, but not before many', () => {
    const advice = (phrases) => [note('register', 'contraction', 5), note('style', 'stock-phrases', phrases)];
    const text = VERBS.repeat(3) + ARTICLES.repeat(3) + SPELLING;
    expect(keysOf(materialOf(text, { advice: advice(1) }))).toEqual(['rule agreement', 'rule article', 'leftovers']);
    expect(keysOf(materialOf(text, { advice: advice(3) }))[0]).toBe('advice stock-phrases');
  });

  test('asks to split a very long sentence, unless a hint already says where', () => {
    const long = `We ${'ran and walked and '.repeat(12)}went home.`;
    expect(planFor(materialOf(long))).toMatchObject([{ kind: 'split', words: 51, rank: 'style' }]);
    expect(keysOf(materialOf(long.replace('went', '[goed:verb-form]')))).toEqual([
      expect.stringMatching(/^split/),
      'leftovers',
    ]);
    expect(keysOf(materialOf(long.replace('went', '[went:punctuation:comma-splice]')))).toEqual(['leftovers']);
  });

  test('would rather have a broken sentence written again than gather slips', () => {
    const keys = keysOf(materialOf(RUN_ON.repeat(2) + BROKEN + VERBS.repeat(3) + SPELLING));
    expect(keys).toEqual(['boundaries', expect.stringMatching(/^rebuild/), 'rule agreement']);
  });

  test('never gives the same instruction twice', () => {
    const openPoints = ['Say where.', 'Say when.'].map((words, index) => ({ index, words }));
    expect(keysOf(materialOf(SPELLING, { openPoints }))).toEqual(['point 0', 'leftovers']);
  });

  test('does not mend the parts of a text that is off its task', () => {
    const material = materialOf(VERBS.repeat(3), { flags: ['off-topic'], outline: NO_OPINION, fewestWords: 100 });
    expect(keysOf(material)).toEqual(['off-topic', 'rule agreement']);
  });

  test('quotes the learner even where something is missing', () => {
    const material = materialOf('Some people like cats a lot. Other people like dogs more.\n\nThe end', {
      outline: NO_OPINION,
    });
    const [job] = planFor(material);
    expect([job.landmark, ...quoted(material, job.places)]).toEqual(['end', 'Other people like dogs more.']);
  });

  test('narrows a type to its one teaching point, and takes its eight surest places', () => {
    const material = materialOf('There [is:agreement:there-is-are] two cats here. ' + VERBS.repeat(12));
    material.hints.at(-1).confidence = 0.99;
    const [job] = planFor(material);
    expect(job.point).toBe('third-person-s');
    expect(quoted(material, job.places)).toEqual(Array(8).fill('go'));
    expect(job.places.at(-1).start).toBe(material.hints.at(-1).start);
  });

  test('gathers hints that share no rule into one job', () => {
    const material = materialOf(VERBS + ARTICLES + SPELLING);
    expect(planFor(material).map(({ places }) => quoted(material, places))).toEqual([['go', 'a', 'beatiful']]);
  });

  test('gives a broken sentence one instruction, and its hints only if that is declined', () => {
    const material = materialOf(BROKEN + SPELLING);
    const quotes = (jobs) => jobs.map(({ kind, places }) => [kind, places.length]);
    expect(quotes(planFor(material))).toEqual([
      ['rebuild', 1],
      ['leftovers', 1],
    ]);
    expect(quotes(jobsFor(material, (key) => key.startsWith('rebuild')))).toEqual([['leftovers', 5]]);
  });

  test('sets one rewriting job when the hints have run out', () => {
    const text =
      'I live in a flat in the city. My room is quite small. I share the room to my brother. We are happy in this place.';
    const [doubtful, plain] = [materialOf(text, { doubts: [0.1, 0.1, 0.9, 0.75] }), materialOf(text)];
    const said = (material) => planFor(material).map(({ kind, places }) => [kind, ...quoted(material, places)]);
    expect(said(doubtful)).toEqual([['reread', 'I share the room to my brother.', 'We are happy in this place.']]);
    expect(said(plain)).toEqual([['extend', 'My room is quite small.']]);
  });

  test('always has at most three ranked jobs, marks some hint, and has no hint in two jobs', () => {
    const hint = fc.tuple(fc.constantFrom(...HINT_TYPES), fc.constantFrom('', ':comma-splice', ':other'));
    const sentence = fc
      .array(hint, { maxLength: 7 })
      .map(
        (hints) => `Now we ${hints.map(([type, point]) => `[word:${type}${point}] `).join('')}go to the old house. `,
      );
    const property = fc.property(
      fc.array(sentence, { minLength: 1, maxLength: 15 }),
      fc.boolean(),
      (sentences, isShort) => {
        const material = materialOf(sentences.join(''), { outline: NO_OPINION, fewestWords: isShort ? 500 : 0 });
        const jobs = planFor(material);
        const ranks = jobs.map(({ rank }) => RANKS.indexOf(rank));
        const starts = jobs.filter(isOfHints).flatMap(({ places }) => places.map(({ start }) => start));
        expect(jobs.length).toBeLessThanOrEqual(3);
        expect(ranks).toEqual(ranks.toSorted());
        expect(jobs.every(({ places }) => places.length >= 1 && places.length <= 8)).toBe(true);
        expect(new Set(starts).size).toBe(starts.length);
        if (material.hints.length > 0) expect(jobs.some((job) => isOfHints(job) || job.kind === 'rebuild')).toBe(true);
      },
    );
    fc.assert(property, { seed: 4, numRuns: 100 });
  });
});

test('the three worst sentences are shaded, and a slip counts for less than an error', () => {
  const material = materialOf(SPELLING + VERBS + 'All is well here. ' + BROKEN + ARTICLES);
  expect(quoted(material, worstSentences(material)).map((sentence) => sentence.slice(0, 6))).toEqual([
    'For me',
    'My aun',
    'We saw',
  ]);
});
