import type { ReadSentence } from '../../encoder/reading';
import { linkingWords } from '../../feedback/linking-words';
import { setOf } from '../../grammar/word-classes';
import { LEVELS } from '../../scales';
import { overlaps, overlapsAnyOf, spanOf, type Span } from '../../text/span';
import type { Strength } from './advice';
import { STRUCTURES } from './structure-list';
import type { StructureUse } from './structures';

const MOST_QUOTED = 3;
/** Words are not praised where the encoder gives them, or a neighbour, this chance of an error. */
const LEAST_DOUBT = 0.15;
/** These are a word or two to learn and hardly grammar, or are too often misused where we cannot see it. */
const UNPRAISED = setOf('might able-to attitude much-more whether as-as by-the-time in-which');
/** Every beginner has the first five, and the rest often link nothing: "Next week", "Since Monday". */
const UNPRAISED_LINKS = new Set('but,so,because,if,also,then,especially,instead,next,since,yet,not only'.split(','));

function doubtsIn({ tokens, reading }: ReadSentence): Span[] {
  return tokens.filter((_, at) => reading.errors.slice(Math.max(0, at - 1), at + 2).some((p) => p >= LEAST_DOUBT));
}

function harderGrammar(structures: StructureUse[]): Span[][] {
  return STRUCTURES.filter(({ id, level }) => LEVELS.indexOf(level) >= LEVELS.indexOf('B1') && !UNPRAISED.has(id))
    .map(({ id }) => structures.find((use) => use.id === id)?.places ?? [])
    .reverse();
}

/** Inside a sentence these words often do something else: "I finally won". */
function openingLinks(sentences: ReadSentence[]): Span[][] {
  const starts = new Set(sentences.map(({ start }) => start));
  return linkingWords(sentences)
    .filter(({ word }) => !UNPRAISED_LINKS.has(word))
    .map(({ places }) => places.filter(({ start }) => starts.has(start)));
}

/** A doubt can rule a place out, but the lack of one is never the reason for praise: most errors draw none. */
export function strengthsIn(sentences: ReadSentence[], structures: StructureUse[], questioned: Span[]): Strength[] {
  const isDoubted = overlapsAnyOf([...questioned, ...sentences.flatMap(doubtsIn)]);
  const strength = (kind: Strength['kind'], least: number, uses: Span[][]): Strength[] => {
    const places: Span[] = [];
    for (const each of uses) {
      const place = each.find((use) => !isDoubted(use) && !places.some((other) => overlaps(other, use)));
      if (place && places.length < MOST_QUOTED) places.push(place);
    }
    return places.length >= least ? [{ kind, places: places.map(spanOf) }] : [];
  };
  return [
    ...strength('harder-grammar', 1, harderGrammar(structures)),
    ...strength('linking-words', 2, openingLinks(sentences)),
  ];
}
