import { splitSentences, type Sentence } from '../text/sentences';
import { contains, replaceSpan, type Span } from '../text/span';
import type { Context, Finding } from './finding';
import { isShown, offeredFix } from './hints';
import { ruleFindings } from './rules';

/**
 * The rules have the last word on the encoder's fixes. One that they would change is changed now ("a" before "hour"),
 * and one that they would undo is no fix, or a learner could take the two in turn for ever.
 */
export function checkedByRules(sentence: Sentence, findings: Finding[], context: Context): Finding[] {
  const taken = findings.filter((finding) => isShown(finding, context) && offeredFix(finding, context));
  if (taken.every(({ rule }) => rule !== undefined)) return findings;
  const places = new Map<Finding, Span>();
  let [text, copied] = ['', sentence.start];
  for (const finding of taken) {
    const start = (text += context.text.slice(copied, finding.start)).length;
    places.set(finding, { start, end: (text += finding.fixes[0]?.replacement ?? '').length });
    copied = finding.end;
  }
  text += context.text.slice(copied, sentence.end);
  // Alone, a sentence may seem to lack a capital or a full stop that it does not need.
  const breaches = ruleFindings(splitSentences(text), { ...context, text })
    .flat()
    .filter(({ start, type, rule }) => (start > 0 || type !== 'capitals') && rule !== 'missing-stop');

  return findings.flatMap((finding) => {
    const [place, [best]] = [places.get(finding), finding.fixes];
    const breach = finding.rule === undefined && place && breaches.find((each) => contains(place, each));
    if (!breach || !best) return finding;
    const within = { start: breach.start - place.start, end: breach.end - place.start };
    const replacement = replaceSpan(best.replacement, within, breach.fixes[0]?.replacement ?? '');
    if (replacement !== context.text.slice(finding.start, finding.end))
      return { ...finding, fixes: [{ ...best, replacement }] };
    return finding.isNonWord ? { ...finding, fixes: [] } : [];
  });
}
