import { describe, expect, it } from 'vitest';
import { modelsIn } from '../../../node/models';
import { MODELS_FOLDER } from '../../../node/paths';
import { loadLexicon } from '../../lexicon/lexicon';
import { splitSentences } from '../../text/sentences';
import { ruleFindings, exemptSlots } from '.';
import { RULES } from './book';
import { EXEMPTIONS } from './book/exemptions';
import { LAYOUT_EXEMPTIONS } from './layout';

const lexicon = await loadLexicon(modelsIn(MODELS_FOLDER));
const findingsIn = (text) =>
  ruleFindings(splitSentences(text), { text, lexicon, variety: 'both', ownWords: new Set() }).flat();
const marked = (text) =>
  findingsIn(text).reduceRight(
    (result, { start, end, fixes }) =>
      `${result.slice(0, start)}[${text.slice(start, end)} → ${fixes[0].replacement}]${result.slice(end)}`,
    text,
  );
const CHANGE = /\[(.*?) → (.*?)\]/g;

it('every rule has an id of its own', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});

describe.each(RULES)('$id', ({ id, becomes, silent }) => {
  for (const example of becomes) {
    it(example, () => {
      const wrong = example.replace(CHANGE, '$1');
      const right = example.replace(CHANGE, '$2');
      expect(marked(wrong)).toBe(example);
      expect(findingsIn(wrong).map(({ rule }) => rule)).toContain(id);
      expect(marked(right)).toBe(right);
    });
  }
  it.each(silent)('stays silent: %s', (text) => expect(marked(text)).toBe(text));
});

function exemptWords(text, exemption) {
  return splitSentences(text).flatMap((sentence) => {
    const found = [...exemptSlots(sentence, { lexicon })].filter(([each]) => each === (exemption ?? each));
    return sentence.tokens.filter((_, slot) => found.some(([, slots]) => slots.has(slot)));
  });
}

describe.each([...EXEMPTIONS, ...LAYOUT_EXEMPTIONS])('exemption: $id', (exemption) => {
  it.each(exemption.examples)('%j', (example) => {
    const text = example.replace(/[[\]]/g, '');
    const wanted = [...example.matchAll(/\[(.*?)\]/g)].flatMap(([, words]) =>
      splitSentences(words).flatMap(({ tokens }) => tokens.map((token) => token.text.replace(/\b\.$/, ''))),
    );
    const exempt = exemptWords(text, exemption).map((token) => token.text.replace(/\b\.$/, ''));
    expect(exempt).toEqual(expect.arrayContaining(wanted.filter((word) => word !== '.')));
    expect(marked(text)).toBe(text);
  });
});

it.each(['She go to work by bus.', 'Warm Wishs,', 'Did he came late?', 'I said that he stay here.'])(
  'exempts nothing in %j',
  (text) => expect(exemptWords(text)).toEqual([]),
);
