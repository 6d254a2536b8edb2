import type { Lexicon, Variety } from './lexicon';

// British, then American.
const DIFFERENCES = [
  ['our', 'or'], ['tre', 'ter'], ['tred', 'tered'], ['bre', 'ber'], ['is', 'iz'], ['ys', 'yz'], ['ll', 'l'], ['l', 'll'],
  ['ogue', 'og'], ['ence', 'ense'], ['mme', 'm'], ['ae', 'e'], ['oe', 'e'], ['grey', 'gray'], ['tyre', 'tire'],
  ['llery', 'lry'], ['cosy', 'cozy'], ['pyj', 'paj'], ['scep', 'skep'], ['oul', 'ol'], ['ough', 'ow'], ['inium', 'inum'],
  ['tise', 'tice'], ['tising', 'ticing'], ['cheque', 'check'], ['mous', 'mus'], ['aero', 'air'], ['geing', 'ging'],
] as const; // prettier-ignore

/** The same word as the other side of the Atlantic spells it, if it is written there in another way. */
export function spellingIn(variety: Exclude<Variety, 'both'>, word: string, lexicon: Lexicon): string | undefined {
  const lower = word.toLowerCase();
  for (const [british, american] of DIFFERENCES) {
    const [from, to] = variety === 'british' ? [american, british] : [british, american];
    for (let at = lower.indexOf(from); at >= 0; at = lower.indexOf(from, at + 1)) {
      const entry = lexicon.find(lower.slice(0, at) + to + lower.slice(at + from.length));
      // One of the two must belong to a single variety, or "four" would be the British for "for".
      const [own, other] = [lexicon.find(lower)?.variety, entry?.variety];
      if (entry && !entry.withheld && own !== variety && (other === variety || (other === 'both' && own !== 'both')))
        return entry.spelling;
    }
  }
  return undefined;
}

/** The word as the learner's setting wants it. */
export function inVariety(variety: Variety, word: string, lexicon: Lexicon): string {
  const own = lexicon.find(word)?.variety ?? 'both';
  if (variety === 'both' || own === 'both' || own === variety) return word;
  return spellingIn(variety, word, lexicon) ?? word;
}

/** British on a tie, as in the corpora that the suggestions were learned from. */
export function commonerVariety(words: string[], lexicon: Lexicon): Variety {
  const varieties = words.map((word) => lexicon.find(word)?.variety);
  const count = (variety: Variety): number => varieties.filter((each) => each === variety).length;
  return count('american') > count('british') ? 'american' : 'british';
}
