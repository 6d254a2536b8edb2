import fitted from '../../../models/speller.json';
import { RecentCache } from '../recent-cache';
import { startsUpper } from '../text/casing';
import { intendedForm } from './inflection';
import type { Lexicon } from './lexicon';
import { LONGEST_WORD, nearWords } from './near-words';
import { intendedNegative, withoutNegative } from './negatives';
import { SlipModel, type SlipCosts } from './slip-cost';

export interface Respelling {
  /** One word or two, as the dictionary prints them. */
  spelling: string;
  /** In plain edits; the slips that learners often make cost less than one. */
  distance: number;
  /** How likely this is what was meant, before the sentence is considered. A word's candidates sum to at most 1. */
  chance: number;
}

export interface Candidate extends Omit<Respelling, 'chance'> {
  evidence: number[];
}

/** Learnt from learners' misspellings by `npm run train -- speller`. */
export interface SpellerModel {
  /** What each piece of evidence adds to a candidate's log-odds against a word beyond the search. */
  weights: number[];
  slips: SlipCosts;
  /** What examiners most often made of the commonest misspellings. */
  usual: Record<string, string>;
}

const [CANDIDATES_WEIGHED, CANDIDATES_KEPT] = [14, 5];
/** A rare word must be this near to be considered. A common one may be further, the more so if it is long. */
const [RARE_LIMIT, LEAST_COMMON] = [1.2, 2];
/** The search goes only this much further than the nearest common word. */
const BEYOND_NEAREST = 1.3;
const [SPLIT_DISTANCE, USUAL_DISTANCE] = [0.7, 1];
/** How many doublings of a word's count make up for one edit, in the first rough ranking. */
const DOUBLINGS_AN_EDIT = 7;

export class Speller {
  private readonly cache = new RecentCache<Respelling[]>(2000);
  private readonly commonWords: string[];
  private readonly slips: SlipModel;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly model: SpellerModel = fitted,
  ) {
    this.commonWords = lexicon.atLeastAsCommon(LEAST_COMMON);
    this.slips = new SlipModel(model.slips);
  }

  /** The likeliest meanings of a word, best first, never a withheld word or the word itself. */
  respell(word: string): Respelling[] {
    return this.cache.remember(word, () => this.respellPart(word) ?? this.ranked(word));
  }

  candidates(word: string): Candidate[] {
    const { lexicon, model } = this;
    const typed = word.toLowerCase();
    if (typed.length > LONGEST_WORD || !/^[\p{Script=Latin}'-]+$/u.test(typed)) return [];
    const usual = Object.hasOwn(model.usual, typed) ? model.usual[typed] : undefined;
    const intended = lexicon.find(typed)
      ? undefined
      : (intendedNegative(lexicon, typed) ?? intendedForm(lexicon, typed));
    const distances = this.distances(typed);
    if (usual && !distances.has(usual)) distances.set(usual, USUAL_DISTANCE);
    if (intended) distances.set(intended, 0);
    distances.delete(typed);
    // Dropping "un" is a small edit that turns the meaning round.
    distances.delete(withoutNegative(lexicon, typed) ?? typed);
    const costOf = this.slips.costsFor(typed);
    return [...distances]
      .flatMap(([meant, distance]) => {
        const entries = meant.split(' ').map((part) => lexicon.find(part));
        if (!entries.every((entry) => entry !== undefined) || entries.some(({ withheld }) => withheld)) return [];
        // The dictionary lists the alphabet.
        if (/^[^ai]$/.test(meant)) return [];
        const commonness = Math.min(...entries.map((entry) => entry.commonness));
        return { meant, distance, entries, commonness, rough: commonness - DOUBLINGS_AN_EDIT * distance };
      })
      .sort((a, b) => b.rough - a.rough)
      .slice(0, CANDIDATES_WEIGHED)
      .map(({ meant, distance, entries, commonness }) => {
        const spelling = entries.map((entry) => entry.spelling).join(' ');
        const [isPair, isName] = [entries.length > 1, startsUpper(spelling) && !spelling.startsWith("I'")];
        const signs = [
          meant === usual,
          meant === intended,
          meant[0] === typed[0],
          meant.endsWith('s') === typed.endsWith('s'),
          meant.replace(/['-]/g, '') === typed.replace(/['-]/g, ''),
          isPair,
          isPair && commonness >= 6 && entries.some((entry) => entry.commonness >= 11),
          isName && !startsUpper(word),
          isName && startsUpper(word),
          commonness === 0,
          entries.every(({ level }) => level),
          entries.some(({ variety }) => variety === 'american'),
          true,
        ];
        const sizes = [commonness, Math.max(0, commonness - 9), isPair ? commonness : 0, typed.length];
        const [cost, longer] = [meant === intended ? 0 : costOf(meant) / 5, meant.length - typed.length];
        const costs = [
          cost,
          Math.sqrt(cost),
          distance,
          (4 * distance) / typed.length,
          Math.max(0, -longer),
          Math.max(0, longer),
        ];
        return { spelling, distance, evidence: [...costs, ...sizes.map((size) => size / 5), ...signs.map(Number)] };
      });
  }

  private distances(typed: string): Map<string, number> {
    const { lexicon } = this;
    const near = [...nearWords(lexicon.offered, typed, RARE_LIMIT)];
    const common = near.filter(([word, distance]) => distance > 0 && lexicon.commonness(word) >= LEAST_COMMON);
    const limit = Math.min(3.6, 0.9 + 0.3 * typed.length, ...common.map(([, distance]) => distance + BEYOND_NEAREST));
    const found = new Map([...near, ...nearWords(this.commonWords, typed, limit)]);
    const isWord = (part: string): boolean =>
      lexicon.commonness(part) >= (part.length > 3 ? 2 : part.length > 2 ? 5 : 10);
    for (let at = 1; at < typed.length - 1; at++) {
      const parts = [typed.slice(0, at), typed.slice(at).replace(/^['-]/, '')];
      if (parts.every(isWord)) found.set(parts.join(' '), SPLIT_DISTANCE);
    }
    return found;
  }

  /** Of "wel-known" or "freind's", only one part is wrong. */
  private respellPart(word: string): Respelling[] | undefined {
    const parts = word.split(/(-|'s$)/).filter(Boolean);
    const wrong = parts.filter((part) => /^\p{L}/u.test(part) && !this.lexicon.find(part));
    if (parts.length === 1 || wrong.length !== 1 || this.lexicon.find(word.replace(/['-]/g, ''))) return undefined;
    return this.ranked(wrong[0]!).map((each) => ({
      ...each,
      spelling: parts.map((part) => (part === wrong[0] ? each.spelling : part)).join(''),
    }));
  }

  private ranked(word: string): Respelling[] {
    const rated = this.candidates(word).map(({ spelling, distance, evidence }) => {
      const logOdds = evidence.reduce((sum, value, at) => sum + value * this.model.weights[at]!, 0);
      return { spelling, distance, chance: Math.exp(logOdds) };
    });
    const total = rated.reduce((sum, { chance }) => sum + chance, 1);
    const best = rated.sort((a, b) => b.chance - a.chance).slice(0, CANDIDATES_KEPT);
    return best.map((candidate) => ({ ...candidate, chance: candidate.chance / total }));
  }
}
