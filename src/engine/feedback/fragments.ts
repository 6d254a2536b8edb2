import { uncapitalise } from '../text/casing';
import type { Sentence } from '../text/sentences';
import type { Context, Finding } from './finding';

const SUBORDINATOR = /^(Because|Which|Whereas|While|Although|Though|Such|Unless)$/;
const JOINED_CHANCE = 0.5;

/**
 * The encoder sees one sentence, so of "I stayed in. Because it rained." it can say only that the capital is wrong.
 * The fix is to join the two.
 */
export function withFragmentsJoined(sentences: Sentence[], findings: Finding[][], { text }: Context): Finding[][] {
  return findings.map((some, index) =>
    some.map((finding): Finding => {
      const [first, stop] = [sentences[index]?.tokens[0], sentences[index - 1]?.tokens.at(-1)];
      const [detection] = finding.detections ?? [];
      if (detection?.slot !== 0 || detection.edit !== '$lower' || !first || stop?.text !== '.') return finding;
      const isFree = first.gapBefore === 'space' && !findings[index - 1]?.some(({ end }) => end >= stop.start);
      if (!isFree || !SUBORDINATOR.test(first.text) || finding.end !== first.end) return finding;
      const word = uncapitalise(text.slice(first.start, first.end));
      const joins = first.text === 'Because' ? [` ${word}`, `, ${word}`] : [`, ${word}`];
      const fixes = joins.map((replacement) => ({ replacement, chance: JOINED_CHANCE }));
      return { ...finding, start: stop.start, type: 'punctuation', action: 'replace', fixes };
    }),
  );
}
