import { expect, test } from 'vitest';
import { ruleFindings } from '../feedback/rules';
import { RULES } from '../feedback/rules/book';
import { HINT_TYPES } from '../hint-types';
import { loadLexicon } from '../lexicon/lexicon';
import { LEVELS } from '../scales';
import { testEngine, testModels } from '../testing/engine';
import { splitSentences } from '../text/sentences';
import { withPoints } from './name-points';
import { explanationOf, pointOf, POINTS } from './points';
import { RECOGNISERS } from './recognisers';

const lexicon = await loadLexicon(testModels);

/** The point of a model's hint that turns one sentence into the other. */
function pointOfEdit(wrong, right, type, overrides) {
  const hint = {
    start: 0,
    end: wrong.length,
    type,
    action: 'replace',
    confidence: 1,
    suggestions: [right],
    sure: true,
  };
  return withPoints([{ ...hint, ...overrides }], wrong, splitSentences(wrong), lexicon)[0].point;
}

/** The hints that the rules give, with their points. */
function ruleHints(text) {
  const sentences = splitSentences(text);
  const findings = ruleFindings(sentences, { text, lexicon, variety: 'both', ownWords: new Set() }).flat();
  const hints = findings.map((finding) => ({ ...finding, suggestions: [finding.fixes[0].replacement] }));
  return withPoints(hints, text, sentences, lexicon);
}

function pointIn(marked, type, overrides) {
  const [, before, was, now, after] = /^(.*)\[(.*)>(.*)\](.*)$/.exec(marked);
  return pointOfEdit(before + was + after, before + now + after, type, overrides);
}

test.each(POINTS.flatMap((point) => point.examples.map(({ wrong, right }) => [point.id, wrong, right, point.kind])))(
  '%s is the point of its example %j',
  (id, wrong, right, kind) => {
    // A point with no recogniser comes only from a rule.
    const found = RECOGNISERS[id] ? pointOfEdit(wrong, right, kind) : ruleHints(wrong)[0]?.point;
    expect(found?.id).toBe(id);
    expect(explanationOf(found)).toBeDefined();
  },
);

test.each(RULES.flatMap(({ id, becomes }) => becomes.map((example) => [id, example])))(
  'the rule %s names a point in %j',
  (id, example) => {
    const hints = ruleHints(example.replace(/\[(.*?) → .*?\]/g, '$1')).filter(({ rule }) => rule === id);
    expect(hints.length).toBeGreaterThan(0);
    for (const { point } of hints) expect(point && explanationOf(point)).toBeDefined();
  },
);

test('every point that a rule or a recogniser names has a lesson, with a known level and kind', () => {
  const ofRules = RULES.flatMap((rule) => [rule, ...(rule.cases ?? [])]).map(({ point }) => point);
  const named = [...ofRules.filter((point) => typeof point === 'string'), ...Object.keys(RECOGNISERS)];
  expect(named.filter((id) => !pointOf(id))).toEqual([]);
  for (const { id, level, kind, why } of POINTS) {
    expect(LEVELS, id).toContain(level);
    expect(HINT_TYPES, id).toContain(kind);
    expect(why.length, id).toBeGreaterThan(0);
  }
});

test.each([
  ['Every day my cousin play chess.', { id: 'third-person-s', values: { subject: 'my cousin', words: 'play' } }],
  ['Everybody know that.', { id: 'everyone-is', values: { singular: 'Everybody' } }],
  ['We need new furnitures.', { id: 'uncountable-nouns', values: { noun: 'furniture' } }],
  ['Why she left?', { id: 'do-with-base', values: { question: 'Why' } }],
  ['I am ten years.', undefined],
])('a rule passes on what it captured in %j', (text, point) => {
  expect(ruleHints(text).map((hint) => hint.point)).toEqual([point]);
});

test('every point has its own id', () => {
  expect(new Set(POINTS.map(({ id }) => id)).size).toBe(POINTS.length);
});

test.each([
  ['My brother [like>likes] football.', 'agreement', { subject: 'My brother', words: 'like' }],
  ['I think the old man always [walk>walks] here.', 'agreement', { subject: 'the old man', words: 'walk' }],
  ['The colour of the walls [look>looks] odd.', 'agreement', { words: 'look' }],
  ['My mother and my father [likes>like] tea.', 'agreement', { words: 'likes' }],
  ['Every day dad [walk>walks] here.', 'agreement', { subject: 'dad', words: 'walk' }],
  ['Every day [bring>brings] news.', 'agreement', { subject: 'Every day', words: 'bring' }],
  ['They share [>the ]interest of the club.', 'article', { noun: 'interest' }],
  ['😀 She is [>a ]good doctor.', 'article', { noun: 'good doctor' }],
])('the explanation of %j quotes only what is surely so', (marked, type, values) => {
  expect(pointIn(marked, type).values).toEqual(values);
});

test.each([
  ['It is a [big>large] problem.', 'word-choice'],
  ['The dogs [bark>barks] all night.', 'agreement'],
  ['We left for [theses>these] reasons.', 'word-form'],
  ['We need time for [answering>to answer] it.', 'verb-form'],
  ['We avoid foods [those>that] are salty.', 'agreement'],
  ['The bus is cheaper [compare>compared] with the train.', 'verb-form'],
  ['The air holds smoke and [the >]other gases.', 'article'],
  ['It is cheap, however[>,] we never go.', 'punctuation'],
  ['We use films[,>] pictures in class.', 'punctuation'],
  ['I watch [tv>TV].', 'capitals'],
  ['We went [in>on] the school holiday.', 'preposition'],
  ['I slept all [the >]night.', 'article'],
  ['If I [was>were] you, I would go.', 'agreement'],
])('%j falls back to its kind', (marked, type) => {
  expect(pointIn(marked, type)).toBeUndefined();
});

test.each([
  ['We waited at [>the ]station.', 'article', { confidence: 0.6 }],
  ['I like [book>books].', 'noun-number', { confidence: 0.6 }],
  ['My [flatmatter>flat matter] is kind.', 'spelling', { sure: undefined }],
  ['It is a [havy>have] bag.', 'spelling', { sure: undefined }],
])('%j has a point only if its hint is sure', (marked, type, uncertain) => {
  expect(pointIn(marked, type)).toBeDefined();
  expect(pointIn(marked, type, uncertain)).toBeUndefined();
});

test.each([
  ['Yesterday I [maked>made] a cake.', 'irregular-verbs'],
  ['Yesterday I [maked>make] a cake.', 'irregular-verbs'],
  ['Yesterday I [maked>baked] a cake.', undefined],
  ['We [leaved>left] early.', 'irregular-verbs'],
  ['I can [maked>make] a cake.', 'modal-verbs'],
  ['They are very [friendlys>friendly].', 'adjective-no-plural'],
  ['These rules are [importants>important].', 'adjective-no-plural'],
  ['We go [togethers>together].', undefined],
])('a wrong ending in %j is grammar, and gets no lesson on spelling', (marked, id) => {
  expect(pointIn(marked, 'spelling')?.id).toBe(id);
});

test('a misspelt plural is a matter of spelling', () => {
  expect(pointIn('They opened their [mouthes>mouths].', 'noun-number').id).toBe('spelling-endings');
});

test('the engine names the points of its own hints', async () => {
  const { hints } = (await testEngine()).assess({ text: 'Yesterday i recieved your letter.' });
  expect(hints.map(({ point }) => point?.id)).toEqual(expect.arrayContaining(['capital-i', 'letter-order']));
});
