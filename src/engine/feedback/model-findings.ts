import { itemsOf, type EditSite } from '../encoder/edits';
import type { Guess } from '../encoder/reading';
import { average } from '../maths/numbers';
import { wordsOf } from '../text/sentences';
import type { Span } from '../text/span';
import type { Token } from '../text/tokens';
import type { Context, Detection, Finding, Fix, Rewrite } from './finding';
import { offeredFix } from './hints';
import { kindOf } from './kind-of';
import { riskOf } from './meaning';
import { applied, isInsertion, optionsFor, type Option } from './options';
import { fitted, placed } from './rewrite';
import { PAIR_EDITS, runsOf } from './runs';
import type { JudgedSentence } from './verdict';

const FIXES_KEPT = 6;
const SOURCES = ['encoder', 'reader'] as const;

function combined(left: Option[], right: Option[]): Option[] {
  return left
    .flatMap((a) => right.map((b) => ({ label: [...a.label, ...b.label], chance: a.chance * b.chance })))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, FIXES_KEPT);
}

/** Edits of single words cannot move one far, so words that seem out of order are also turned round. */
function reorderings(run: Detection[], words: string[]): Option[] {
  const kinds = run.map(({ diagnosis }) => diagnosis.types.find(({ label }) => label === 'word-order')?.chance ?? 0);
  const chance = average(kinds) / words.length;
  return words.slice(1).map((_, at) => ({ label: [...words.slice(at + 1), ...words.slice(0, at + 1)], chance }));
}

function siteAt(tokens: Token[], slot: number): EditSite {
  return { word: tokens[slot]?.text ?? '', previous: tokens[slot - 1]?.text, next: tokens[slot + 1]?.text };
}

/** Joining a word to the next, or swapping them, rewrites both. */
function pairings({ slot, diagnosis, hasNearWord }: Detection, tokens: Token[], context: Context): Guess<Rewrite>[] {
  return diagnosis.edits.flatMap(({ label, chance }) => {
    const from = label === '$previous' ? slot - 1 : slot;
    const site = siteAt(tokens, from);
    if (![...PAIR_EDITS, '$previous'].includes(label) || from < 0 || !site.next || !/^\p{L}/u.test(site.next))
      return [];
    const isSwap = ['$next', '$previous'].includes(label);
    if (isSwap && hasNearWord) return [];
    const words = isSwap ? [site.next, site.word] : applied(label, site, context);
    return words ? { label: { from, to: from + 2, words }, chance } : [];
  });
}

/** The ways to rewrite a run. */
function rewritesOf(run: Detection[], from: number, tokens: Token[], context: Context): Guess<Rewrite>[] {
  const to = Math.min(from + run.length, tokens.length);
  const isSingle = ({ label }: Guess<string>): boolean =>
    !itemsOf(label).some((item) => [...PAIR_EDITS, '$previous'].includes(item));
  const edited = run
    .map((detection) =>
      optionsFor(siteAt(tokens, detection.slot), detection, detection.diagnosis.edits.filter(isSingle), context),
    )
    .reduce(combined, [{ label: [], chance: 1 }]);
  const reordered = run.length > 2 ? reorderings(run, wordsOf({ tokens }).slice(from, to)) : [];
  return [
    ...[...edited, ...reordered].map(({ label, chance }) => ({ label: { from, to, words: label }, chance })),
    ...run.slice(0, run.length <= 2 ? 1 : 0).flatMap((detection) => pairings(detection, tokens, context)),
  ];
}

/** The chance that one model alone gives to each rewrite, by its key. */
function votesOf(
  source: 'encoder' | 'reader',
  run: Detection[],
  tokens: Token[],
  context: Context,
): Map<string, number> {
  const votes = new Map<string, number>();
  const own = run.flatMap((detection) => {
    const diagnosis = detection.sources?.[source];
    return diagnosis ? { ...detection, diagnosis } : [];
  });
  for (const { label, chance } of own.length === run.length
    ? rewritesOf(own, run[0]?.slot ?? 0, tokens, context)
    : []) {
    const key = JSON.stringify(fitted(tokens, label, context));
    votes.set(key, (votes.get(key) ?? 0) + chance);
  }
  return votes;
}

function findingOf(run: Detection[], tokens: Token[], context: Context): Finding {
  const lead = run.reduce((a, b) => (b.confidence > a.confidence ? b : a));
  const from = run[0]?.slot ?? 0;
  const to = Math.min(from + run.length, tokens.length);
  const fixes = new Map<string, Fix>();
  const [ofEncoder, ofReader] =
    lead.evidence && lead.sources ? SOURCES.map((source) => votesOf(source, run, tokens, context)) : [];
  for (const { label, chance } of rewritesOf(run, from, tokens, context)) {
    const rewrite = fitted(tokens, label, context);
    if (rewrite.from === rewrite.to && rewrite.words.length === 0) continue;
    const [{ replacement, ...place }, key] = [placed(tokens, rewrite), JSON.stringify(rewrite)];
    const votes = ofEncoder && ofReader && { encoder: ofEncoder.get(key) ?? 0, reader: ofReader.get(key) ?? 0 };
    const risk = riskOf(wordsOf({ tokens: tokens.slice(rewrite.from, rewrite.to) }), rewrite.words, context.lexicon);
    fixes.set(key, { chance: chance + (fixes.get(key)?.chance ?? 0), risk, votes, rewrite, replacement, place });
  }
  const { start, end, action } = placed(tokens, { from, to: isInsertion(lead.edit) ? from : to, words: ['…'] });
  const { type, confidence } = lead;
  const isNonWord = run.some(({ nonWordKind }) => nonWordKind === 'misspelt');
  const likeliest = [...fixes.values()].sort((a, b) => b.chance - a.chance).slice(0, FIXES_KEPT);
  return { start, end, action, type, confidence, fixes: likeliest, detections: run, isNonWord };
}

/** Each finding spans its detections. Its fixes keep their own spans, which may differ. */
export function modelFindings(sentence: JudgedSentence, detections: Detection[], context: Context): Finding[] {
  return runsOf(detections, sentence, context).map((run) => findingOf(run, sentence.tokens, context));
}

/** Moves a finding to its best fix and names its kind. It keeps only the fixes that fit in that place. */
export function movedToFix(finding: Finding, tokens: Token[], context: Context): Finding {
  const lead = finding.detections?.reduce((a, b) => (b.confidence > a.confidence ? b : a));
  if (!lead) return finding;
  // A fix that is too weak to offer does not move the hint away from the words that the encoder flags.
  const best = offeredFix(finding, context);
  const { start, end, action } = best?.place ?? finding;
  const between = (span: Span): string => context.text.slice(span.start, span.end);
  const fixes = finding.fixes.flatMap(({ place = finding, ...fix }) => {
    if (place.start < start || place.end > end || (place.action === 'insert') !== (action === 'insert')) return [];
    return {
      ...fix,
      replacement: between({ start, end: place.start }) + fix.replacement + between({ start: place.end, end }),
    };
  });
  const before = best?.rewrite ? tokens.slice(best.rewrite.from, best.rewrite.to).map(({ text }) => text) : [];
  const type = kindOf(lead.diagnosis.types, { action, before, after: best?.rewrite?.words ?? [] }, context);
  return { ...finding, start, end, action, type, fixes };
}
