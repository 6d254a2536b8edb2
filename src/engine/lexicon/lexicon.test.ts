import { describe, expect, it } from 'vitest';
import { testModels } from '../testing/engine';
import { inflect } from './inflection';
import { loadLexicon } from './lexicon';
import { Speller } from './speller';
import { inVariety } from './varieties';

const lexicon = await loadLexicon(testModels);
const speller = new Speller(lexicon);

it('knows both spellings, possessives and compounds', () => {
  expect(
    ['colour', 'color', 'organise', 'organize', "teacher's", 'well-known', 'LONDON'].filter(
      (word) => !lexicon.knows(word),
    ),
  ).toEqual([]);
  expect(['informations', 'alot', 'wel-known'].filter((word) => lexicon.knows(word))).toEqual([]);
});

describe('inflection', () => {
  it.each([
    ['go', 's', 'goes'], ['went', 'participle', 'gone'], ['hoping', 'base', 'hope'], ['stop', 'ing', 'stopping'],
    ['studies', 'past', 'studied'], ['offer', 'ing', 'offering'], ['woman', 'plural', 'women'], ['cities', 'singular', 'city'],
    ['easy', 'ly', 'easily'], ['good', 'est', 'best'], ['information', 'plural', undefined],
    ['need', 'base', 'need'], ['seed', 'base', 'seed'], ['agreed', 'base', 'agree'], ['freed', 'base', 'free'],
  ])('%s as %s is %s', (word, form, expected) => expect(inflect(lexicon, word, form)).toBe(expected)); // prettier-ignore
});

describe('the speller', () => {
  it.each([
    ['teached', 'taught'], ['buyed', 'bought'], ['childs', 'children'], ['recieve', 'receive'], ['becouse', 'because'],
    ['acomodation', 'accommodation'], ['alot', 'a lot'], ['dont', "don't"], ['wensday', 'Wednesday'], ['wich', 'which'],
  ])('%s becomes %s', (word, expected) => expect(speller.respell(word)[0]?.spelling).toBe(expected)); // prettier-ignore

  it('never offers an offensive word', () => {
    const offered = ['shitt', 'fuk', 'bich', 'dammn'].flatMap((word) =>
      speller.respell(word).map(({ spelling }) => spelling),
    );
    expect(offered.length).toBeGreaterThan(0);
    expect(offered.filter((word) => /shit|fuck|bitch|damn/.test(word))).toEqual([]);
  });

  it('never offers an obscure word, though the lexicon accepts it', () => {
    expect(lexicon.knows('trifurcate')).toBe(true);
    expect(speller.respell('trifurcat').map(({ spelling }) => spelling)).not.toContain('trifurcate');
  });

  it('gives up at once on an enormous word', () => expect(speller.respell('a'.repeat(50_000))).toEqual([]));
});

describe('varieties', () => {
  it.each([
    ['british', 'color', 'colour'], ['british', 'traveling', 'travelling'], ['british', 'organize', 'organize'],
    ['american', 'centre', 'center'], ['american', 'organise', 'organize'], ['american', 'four', 'four'], ['both', 'color', 'color'],
  ])('in %s, %s is %s', (variety, word, expected) => expect(inVariety(variety, word, lexicon)).toBe(expected)); // prettier-ignore
});
