import type { LevelledWord, Vocabulary } from '../assessment-parts';
import type { ReadSentence } from '../encoder/reading';
import { LEVELS, type Level } from '../scales';
import { isShouted, startsUpper } from '../text/casing';
import { overlaps, type Span } from '../text/span';
import type { Context, Finding } from './finding';

function levelledIn({ tokens, reading }: ReadSentence, findings: Finding[], { lexicon }: Context): LevelledWord[] {
  const shouted = isShouted(tokens.map((token) => token.text));
  return tokens.flatMap((token, slot) => {
    const { start, end, text } = token;
    const level = lexicon.find(text)?.level ?? reading.levels[slot];
    const capitalised = startsUpper(lexicon.find(text)?.spelling ?? '') || (slot > 0 && !shouted && startsUpper(text));
    const isName = capitalised && !/^I\b/.test(text);
    const here = findings.filter((finding) => overlaps(finding, token));
    const isMisspelt = !lexicon.knows(text) || here.some(({ type }) => type === 'spelling');
    if (token.kind !== 'word' || !level || isName || isMisspelt) return [];
    return [{ start, end, level }];
  });
}

export function describeVocabulary(
  sentences: ReadSentence[],
  findings: Finding[][],
  context: Context,
  isRequired: (word: Span) => boolean,
): { words: LevelledWord[]; vocabulary: Vocabulary } {
  const words = sentences
    .flatMap((sentence, index) => levelledIn(sentence, findings[index] ?? [], context))
    .filter((word) => !isRequired(word));
  const share = (level: Level): number => words.filter((word) => word.level === level).length / (words.length || 1);
  const shares = Object.fromEntries(LEVELS.map((level) => [level, share(level)])) as Record<Level, number>;
  return { words, vocabulary: { shares } };
}
