import type { ReadSentence } from '../../encoder/reading';
import { linkingWords } from '../../feedback/linking-words';
import { possibleBases } from '../../lexicon/inflection';
import type { Lexicon } from '../../lexicon/lexicon';
import { LEVELS, type Level } from '../../scales';
import { overlaps, overlapsAnyOf, spanOf, type Span } from '../../text/span';
import { setOf } from '../../grammar/word-classes';
import type { Strength } from './advice';
import { STRUCTURES } from './structure-list';
import type { StructureUse } from './structures';

const MOST_QUOTED = 3;
/** Words are not praised where the encoder gives them, or a neighbour, this chance of an error. */
const LEAST_DOUBT = 0.15;
const [MOST_COMMONNESS, SHORTEST_HARDER_WORD] = [6, 7];
/** These are a word or two to learn and hardly grammar, or are too often misused where we cannot see it. */
const UNPRAISED = setOf('might able-to attitude much-more whether as-as by-the-time in-which');
/** Every beginner has these. */
const PLAIN_LINKS = setOf('but so because if also then especially instead');

const rank = (level: Level | null | undefined): number => (level ? LEVELS.indexOf(level) : -1);
const HARDER = rank('B1');

export interface Praisable {
  sentences: ReadSentence[];
  structures: StructureUse[];
  /** The places of hints and of advice. */
  questioned: Span[];
  /** The task's words, in lower case. */
  given: Set<string>;
  lexicon: Lexicon;
}

function doubtsIn({ tokens, reading }: ReadSentence): Span[] {
  return tokens.filter((_, at) => reading.errors.slice(Math.max(0, at - 1), at + 2).some((p) => p >= LEAST_DOUBT));
}

/** The lists also put short or common words at B1 or above, often for a rare sense. */
function isEveryday(word: string, lexicon: Lexicon): boolean {
  return word.length < SHORTEST_HARDER_WORD || lexicon.commonness(word) > MOST_COMMONNESS;
}

function harderWords({ sentences, given, lexicon }: Praisable): Span[][] {
  const uses = new Map<string, { level: number; places: Span[] }>();
  for (const token of sentences.flatMap(({ tokens }) => tokens)) {
    const { text } = token;
    const entry = text === text.toLowerCase() ? lexicon.find(text) : undefined;
    if (!entry || entry.withheld || rank(entry.level) < HARDER) continue;
    const forms = [text, ...possibleBases(lexicon, text)];
    if (forms.some((form) => given.has(form) || isEveryday(form, lexicon))) continue;
    const key = forms.at(-1) ?? text;
    uses.set(key, { level: rank(entry.level), places: [...(uses.get(key)?.places ?? []), token] });
  }
  return [...uses.values()].sort((a, b) => b.level - a.level).map(({ places }) => places);
}

function harderGrammar({ structures }: Praisable): Span[][] {
  return STRUCTURES.filter(({ id, level }) => rank(level) >= HARDER && !UNPRAISED.has(id))
    .map(({ id }) => structures.find((use) => use.id === id)?.places ?? [])
    .reverse();
}

/** A doubt can rule a place out, but the lack of one is never the reason for praise: most errors draw none. */
export function strengthsIn(text: Praisable): Strength[] {
  const isDoubted = overlapsAnyOf([...text.questioned, ...text.sentences.flatMap(doubtsIn)]);
  const links = linkingWords(text.sentences).flatMap(({ word, places }) => (PLAIN_LINKS.has(word) ? [] : [places]));
  const strength = (kind: Strength['kind'], least: number, uses: Span[][]): Strength[] => {
    const places: Span[] = [];
    for (const each of uses) {
      const place = each.find((use) => !isDoubted(use) && !places.some((other) => overlaps(other, use)));
      if (place && places.length < MOST_QUOTED) places.push(place);
    }
    return places.length >= least ? [{ kind, places: places.map(spanOf) }] : [];
  };
  return [
    ...strength('harder-grammar', 1, harderGrammar(text)),
    ...strength('harder-words', 2, harderWords(text)),
    ...strength('linking-words', 2, links),
  ];
}
