import type { ReadSentence } from '../../encoder/reading';
import { linkingWords } from '../../feedback/linking-words';
import { possibleBases } from '../../lexicon/inflection';
import type { Lexicon } from '../../lexicon/lexicon';
import { LEVELS, type Level } from '../../scales';
import { overlapsAnyOf, spanOf, type Span } from '../../text/span';
import { setOf } from '../../grammar/word-classes';
import type { Strength } from './advice';
import { STRUCTURES } from './structure-list';
import type { StructureUse } from './structures';

const MOST_QUOTED = 3;
/** Words are not praised where the encoder gives them, or a neighbour, this chance of an error. */
const LEAST_DOUBT = 0.15;
/** The lists also put some everyday words at B1 or above, for a rare sense. Those are commoner than this. */
const MOST_COMMONNESS = 7;
const SHORTEST_HARDER_WORD = 7;
/** These are a word or two to learn, and hardly grammar. */
const WORD_LIKE = setOf('might able-to attitude much-more whether as-as by-the-time');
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

function harderWords({ sentences, given, lexicon }: Praisable): Span[][] {
  const uses = new Map<string, { level: number; places: Span[] }>();
  for (const token of sentences.flatMap(({ tokens }) => tokens)) {
    const { text } = token;
    const entry = text.length >= SHORTEST_HARDER_WORD && text === text.toLowerCase() ? lexicon.find(text) : undefined;
    if (!entry || entry.withheld || rank(entry.level) < HARDER) continue;
    const forms = [text, ...possibleBases(lexicon, text)];
    if (forms.some((form) => given.has(form) || lexicon.commonness(form) > MOST_COMMONNESS)) continue;
    const key = forms.at(-1) ?? text;
    uses.set(key, { level: rank(entry.level), places: [...(uses.get(key)?.places ?? []), token] });
  }
  return [...uses.values()].sort((a, b) => b.level - a.level).map(({ places }) => places);
}

function harderGrammar({ structures }: Praisable): Span[][] {
  return STRUCTURES.filter(({ id, level }) => rank(level) >= HARDER && !WORD_LIKE.has(id))
    .map(({ id }) => structures.find((use) => use.id === id)?.places ?? [])
    .reverse();
}

/** A doubt can rule a place out, but the lack of one is never the reason for praise: most errors draw none. */
export function strengthsIn(text: Praisable): Strength[] {
  const isDoubted = overlapsAnyOf([...text.questioned, ...text.sentences.flatMap(doubtsIn)]);
  const links = linkingWords(text.sentences).flatMap(({ word, places }) => (PLAIN_LINKS.has(word) ? [] : [places]));
  const strength = (kind: Strength['kind'], least: number, uses: Span[][]): Strength[] => {
    const places = uses.flatMap((each) => each.find((place) => !isDoubted(place)) ?? []).slice(0, MOST_QUOTED);
    return places.length >= least ? [{ kind, places: places.map(spanOf) }] : [];
  };
  return [
    ...strength('harder-grammar', 1, harderGrammar(text)),
    ...strength('harder-words', 2, harderWords(text)),
    ...strength('linking-words', 2, links),
  ];
}
