import type { Finding, Fix } from './finding';
import { applyFixes, readFixed } from './apply-fixes';
import { spliced, type Asking, type JudgedSentence } from './verdict';

/** From this chance of being right, a break is made before anything else is looked for. */
const LIKELY_BREAK = 0.25;

/**
 * The sentence with the capitals that the rules ask for. Otherwise the plain mistake in "i" would hide the full stop
 * that is missing before it.
 */
export function withRulesCapitals<Each extends JudgedSentence & { ruled: Finding[] }>(sentence: Each): Each {
  const capitals = sentence.ruled.filter(({ type }) => type === 'capitals');
  if (capitals.length === 0) return sentence;
  const tokens = sentence.tokens.map((token) => {
    const text = capitals.find(({ start, end }) => start === token.start && end === token.end)?.fixes[0]?.replacement;
    return text?.toLowerCase() === token.text.toLowerCase() ? { ...token, text } : token;
  });
  const ruled = sentence.ruled.map((finding) =>
    capitals.includes(finding)
      ? { ...finding, fixes: finding.fixes.map(({ replacement, chance }) => ({ replacement, chance })) }
      : finding,
  );
  return { ...sentence, tokens, ruled };
}

function breakOf({ confidence, fixes }: Finding, { tokens }: JudgedSentence): Fix | undefined {
  return fixes.find(
    ({ rewrite, chance }) =>
      confidence * chance >= LIKELY_BREAK && rewrite?.words[0] === '.' && rewrite.from < tokens.length - 1,
  );
}

/** In a run-on, each clause makes the next look wrong. So its parts are read as sentences, and only the breaks keep their first reading. */
export function* withRunOnsParted<Each extends JudgedSentence>(
  sentences: Each[],
  findings: Finding[][],
): Asking<Each[]> {
  const runOns = sentences.flatMap((sentence, index) => {
    const own = findings[index]?.filter((finding) => breakOf(finding, sentence)) ?? [];
    const breaks = own.flatMap((finding) => breakOf(finding, sentence) ?? []);
    const atBreaks = new Set(own.flatMap(({ detections = [] }) => detections.map(({ slot }) => slot)));
    return breaks.length > 0 ? { index, atBreaks, parted: applyFixes(sentence, breaks) } : [];
  });
  const verdicts = yield* readFixed(runOns.map(({ parted }) => parted));
  return sentences.map((sentence, index) => {
    const at = runOns.findIndex((runOn) => runOn.index === index);
    const [runOn, verdict] = [runOns[at], verdicts[at]];
    if (!runOn || !verdict) return sentence;
    const reading = spliced(sentence.reading, verdict, (whole, parts) =>
      whole.map((own, slot) => {
        const inParts = parts[runOn.parted.slots[slot] ?? -1];
        return inParts === undefined || runOn.atBreaks.has(slot) ? own : inParts;
      }),
    );
    return { ...sentence, reading };
  });
}
