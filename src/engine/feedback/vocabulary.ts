import type { LevelledWord, Vocabulary, WordUse } from '../assessment-parts';
import type { ReadSentence } from '../encoder/reading';
import { inflect } from '../lexicon/inflection';
import { LEVELS, type Level } from '../scales';
import { isShouted, startsUpper } from '../text/casing';
import { overlaps } from '../text/span';
import { tokenise } from '../text/tokens';
import type { Context, Finding } from './finding';
import { linkingWords } from './linking-words';

const ADVANCED_SHOWN = 8;
const LOWEST_ADVANCED = LEVELS.indexOf('B1');
const OVERUSED_SHOWN = 4;
const [OVERUSED_TIMES, OVERUSED_SHARE] = [4, 0.018];
/** Grammar words, which no writer can vary. */
const UNAVOIDABLE = new Set(
  `the and for with that this these those from about into than there their they them you your our she her his him its
  was were are been being have has had does did not will would can could should who which what when where all one out`.split(
    /\s+/,
  ),
);

interface Use extends LevelledWord {
  word: string;
  isFlagged: boolean;
}

function usesIn({ tokens, reading }: ReadSentence, findings: Finding[], { lexicon }: Context): Use[] {
  const shouted = isShouted(tokens.map((token) => token.text));
  return tokens.flatMap((token, slot) => {
    const { start, end, text } = token;
    const level = lexicon.find(text)?.level ?? reading.levels[slot];
    const capitalised = startsUpper(lexicon.find(text)?.spelling ?? '') || (slot > 0 && !shouted && startsUpper(text));
    const isName = capitalised && !/^I\b/.test(text);
    const here = findings.filter((finding) => overlaps(finding, token));
    const isMisspelt = !lexicon.knows(text) || here.some(({ type }) => type === 'spelling');
    if (token.kind !== 'word' || !level || isName || isMisspelt) return [];
    return [{ start, end, level, word: text.toLowerCase(), isFlagged: here.length > 0 }];
  });
}

function grouped(uses: Use[], keyOf: (word: string) => string): (WordUse & { level: Level })[] {
  const groups = new Map<string, WordUse & { level: Level }>();
  for (const { word, level, start, end } of uses) {
    const key = keyOf(word);
    const group = groups.get(key) ?? { word, level, places: [] };
    group.places.push({ start, end });
    groups.set(key, group);
  }
  return [...groups.values()];
}

export function describeVocabulary(
  sentences: ReadSentence[],
  findings: Finding[][],
  prompt: string,
  context: Context,
): { words: LevelledWord[]; vocabulary: Vocabulary } {
  const uses = sentences.flatMap((sentence, index) => usesIn(sentence, findings[index] ?? [], context));
  const singular = (word: string): string => inflect(context.lexicon, word, 'singular') ?? word;
  // The prompt's words are neither the learner's achievement nor their fault.
  const given = new Set(tokenise(prompt.toLowerCase()).map((token) => singular(token.text)));
  const own = uses.filter(({ word }) => !given.has(singular(word)));
  const rank = ({ level }: { level: Level }): number => LEVELS.indexOf(level);

  const advanced = grouped(
    own.filter((use) => !use.isFlagged && rank(use) >= LOWEST_ADVANCED && !context.lexicon.find(use.word)?.withheld),
    singular,
  );
  const avoidable = own.filter(({ word }) => word.length > 2 && !word.includes("'") && !UNAVOIDABLE.has(word));
  const overused = grouped(avoidable, singular).filter(
    ({ places }) => places.length >= Math.max(OVERUSED_TIMES, uses.length * OVERUSED_SHARE),
  );
  const share = (level: Level): number => uses.filter((use) => use.level === level).length / Math.max(1, uses.length);
  return {
    words: uses.map(({ start, end, level }) => ({ start, end, level })),
    vocabulary: {
      shares: Object.fromEntries(LEVELS.map((level) => [level, share(level)])) as Record<Level, number>,
      advanced: advanced.sort((a, b) => rank(b) - rank(a)).slice(0, ADVANCED_SHOWN),
      overused: overused
        .sort((a, b) => b.places.length - a.places.length)
        .slice(0, OVERUSED_SHOWN)
        .map(({ word, places }) => ({ word, places })),
      links: linkingWords(sentences),
    },
  };
}
