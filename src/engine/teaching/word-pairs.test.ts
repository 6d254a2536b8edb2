import { expect, test } from 'vitest';
import pairs from '../../../content/library/pairs.json' with { type: 'json' };
import { loadLexicon } from '../lexicon/lexicon';
import { testEngine, testModels } from '../testing/engine';
import { splitSentences } from '../text/sentences';
import { withPoints } from './name-points';
import { siteOf } from './site';
import { pairOf } from './word-pairs';

const lexicon = await loadLexicon(testModels);

function hintIn(marked) {
  const [, before, was, now, after] = /^(.*)\[(.*)>(.*)\](.*)$/.exec(marked);
  const [start, end] = [before.length, before.length + was.length];
  const hint = { start, end, type: 'word-choice', action: 'replace', confidence: 1, suggestions: [now] };
  const text = before + was + after;
  return { hint, text, sentences: splitSentences(text) };
}

function pairIn(marked) {
  const { hint, text, sentences } = hintIn(marked);
  const own = sentences.filter(({ start, end }) => start <= hint.start && hint.end <= end);
  return pairOf(siteOf(hint, hint.suggestions[0], text, own, lexicon))?.id;
}

test('each pair is found in its own examples, when the other word is written there', () => {
  for (const [id, { words }] of Object.entries(pairs)) {
    words.forEach(({ example }, at) => {
      const marked = example.replace('[', `[${words[1 - at].word}>`);
      expect.soft(pairIn(marked), marked).toBe(id);
    });
  }
});

test.each([
  ['She [borrowed>lent] me her bike.', 'confused-words', 'borrow-lend', 'borrow'],
  ['We [made>took] many photos.', 'make-do', 'make-take', 'make'],
  ['He won a [price>prize].', 'sound-alike', 'price-prize', 'price'],
  ['I [practice>do] sport.', 'confused-words', 'do-practise', 'practise'],
])('%j has its point and names its pair', (marked, id, pair, written) => {
  const { hint, text, sentences } = hintIn(marked);
  expect(withPoints([hint], text, sentences, lexicon)[0].point).toMatchObject({ id, values: { pair, written } });
});

test.each([
  ['a tense', 'The lessons [were>had] finished.'],
  ['a helping verb', 'I [do>have] not seen it.'],
  ['a phrasal verb', 'The lights [went>came] on.'],
  ['a partner that the lesson does not give', 'They [have>make] a mess.'],
  ['a fix that the lesson would call wrong', 'I [make>do] a mistake.'],
  ['a form of a word that has none in its lesson', 'I [am>where] late.'],
])('no pair explains %s: %j', (_, marked) => {
  expect(pairIn(marked)).toBeUndefined();
});

test('the engine names the pair of a rule’s hint', async () => {
  const { hints } = (await testEngine()).assess({ text: 'I did a mistake in the test.' });
  expect(hints.map(({ point }) => point?.values.pair)).toContain('do-make');
});
