import { singleTags } from '../../grammar/tags';
import { taggedWords } from '../../grammar/tagged-words';
import { labelled } from '../../grammar/labels';
import { Pattern } from '../../grammar/pattern';
import { ADVERB } from '../../grammar/pattern-parts';
import { RecentCache } from '../../recent-cache';
import { capitalise, startsUpper } from '../../text/casing';
import { wordsOf, type Sentence } from '../../text/sentences';
import { contains, overlaps, type Span } from '../../text/span';
import type { Token } from '../../text/tokens';
import type { Finding, Rewrite } from '../finding';
import { fitted, placed } from '../rewrite';
import { RULES } from './book';
import { NOTATION } from './book/exemptions';
import { isExemptFromRules, layoutExemptions, wordExemptions, type ExemptSlots } from './exemptions';
import type { RuleContext, TypingRule, WordRule } from './rule';
import { chosenPoint, compileRule, matchesOf, type RuleMatch } from './word-rules';

/** A rule is kept only if it is right nine times in ten, so all share one confidence. */
const RULE_CONFIDENCE = 0.95;
/** Each further suggestion's chance, as a share of the one before. */
const NEXT_SHARE = 0.5;
/** Once a keyboard's slip has been marked so often, later sentences get no hint for it. */
const MOST_REPEATS = 8;
/** In characters: a little more than the longest text allowed. */
const CACHE_CAPACITY = 150_000;

const WORD_RULES = RULES.filter((rule): rule is WordRule => 'cases' in rule).map(compileRule);
const TYPING_RULES = RULES.filter((rule): rule is TypingRule => 'check' in rule);

const IN_THE_PAST = new Pattern(
  `[(was|were|had|did|didn't|could|couldn't / @subject|@somebody|@noun|@capital ${ADVERB}? @past&!@base)]`,
);
const IN_THE_PRESENT = new Pattern(
  `[am|is|are|have|has|do|don't|will|can|now|@subject-be|@subject-have|@subject-modal]`,
);

interface Analysis {
  matches: RuleMatch[];
  exempt: ExemptSlots;
  isPast: boolean;
}

const cache = new RecentCache<Analysis>(CACHE_CAPACITY, (key) => key.length);

function analysed(
  { tokens }: Sentence,
  { lexicon, tagger = singleTags }: Pick<RuleContext, 'lexicon' | 'tagger'>,
): Analysis {
  const key = tokens.map(({ text, gapBefore }) => (gapBefore === 'none' ? '\t' : ' ') + text).join('');
  return cache.remember(key, () => {
    const tags = taggedWords(tokens, lexicon, tagger).map(({ tag }) => tag);
    const labels = labelled(tokens, lexicon, tags);
    const exempt = wordExemptions(tokens, labels, lexicon);
    const matches = WORD_RULES.flatMap((rule) => matchesOf(rule, tokens, labels, lexicon));
    return {
      exempt,
      matches: matches.filter(({ rewrites }) => !isExemptFromRules(exempt, rewrites[0]?.from ?? 0)),
      isPast: IN_THE_PAST.matches(labels).length > 0 && IN_THE_PRESENT.matches(labels).length === 0,
    };
  });
}

export function exemptSlots(sentence: Sentence, context: Pick<RuleContext, 'lexicon' | 'tagger'>): ExemptSlots {
  return new Map([...analysed(sentence, context).exempt, ...layoutExemptions(sentence, context.lexicon)]);
}

/** A fix that opens a sentence or a speech keeps the capital, or supplies it. */
function withOpeningCapital(rewrite: Rewrite, tokens: Token[], startsAfresh: boolean): Rewrite {
  const { from, words } = rewrite;
  const opensSpeech =
    tokens[from - 1]?.text === '"' && tokens[from]?.gapBefore === 'none' && startsUpper(tokens[from].text);
  if (!(from === 0 ? startsAfresh : opensSpeech)) return rewrite;
  return { ...rewrite, words: words.map((word, index) => (index === 0 ? capitalise(word) : word)) };
}

function findingOf(
  { rule, rewrites, captures, point }: RuleMatch,
  tokens: Token[],
  startsAfresh: boolean,
  context: RuleContext,
): Finding[] {
  const options = rewrites
    .map((rewrite) => fitted(tokens, withOpeningCapital(rewrite, tokens, startsAfresh), context))
    .filter(({ from, to, words }) => from < to || words.length > 0)
    .map((rewrite) => ({ rewrite, place: placed(tokens, rewrite) }));
  const best = options[0]?.place;
  if (!best) return [];
  const { start, end, action } = best;
  const fixes = options
    .filter(({ place }) => contains(best, place))
    .map(({ rewrite, place }, rank) => ({
      replacement: context.text.slice(start, place.start) + place.replacement + context.text.slice(place.end, end),
      chance: NEXT_SHARE ** rank,
      rewrite,
    }));
  const grounds = captures
    .filter(({ from, to }) => from < to)
    .map(({ from, to }) => ({ start: tokens[from]?.start ?? start, end: tokens[to - 1]?.end ?? end }));
  const { id, type, defers } = rule;
  return [{ start, end, action, type, confidence: RULE_CONFIDENCE, fixes, rule: id, point, grounds, defers }];
}

function touches(a: Span, b: Span): boolean {
  return overlaps(a, b) || a.start === b.start;
}

/** Where two rules find a mistake in the same words, the earlier in the book wins. */
function withoutRivals(findings: Finding[]): Finding[] {
  const kept: Finding[] = [];
  const undermines = (a: Finding, b: Finding): boolean =>
    a.type !== 'capitals' && (b.grounds ?? []).some((span) => overlaps(a, span));
  for (const finding of findings) {
    if (!kept.some((other) => touches(finding, other) || undermines(finding, other))) kept.push(finding);
  }
  return kept.sort((a, b) => a.start - b.start);
}

/** What the rules find in each sentence, in text order and never overlapping. It needs no encoder. */
export function ruleFindings(sentences: Sentence[], context: RuleContext): Finding[][] {
  const counts = new Map<string | undefined, number>();
  return sentences.map((sentence, index) => {
    const { tokens, isLabel, isVerse } = sentence;
    const before = sentences[index - 1]?.tokens.at(-1);
    const startsAfresh = !isVerse && !tokens[0]?.opensItem && (before ? /^[.!?]$/.test(before.text) : !isLabel);
    const { matches, exempt } = analysed(sentence, context);
    const isPast = (other: Sentence | undefined): boolean => other !== undefined && analysed(other, context).isPast;
    const fitsStory = ({ inStory }: WordRule): boolean =>
      !inStory ||
      (isPast(sentences[index - 1]) &&
        (isPast(sentences[index + 1]) || (inStory === 'middle-or-end' && index === sentences.length - 1)));
    const typingRules = TYPING_RULES.filter(({ id, repeats }) => !repeats || (counts.get(id) ?? 0) < MOST_REPEATS);
    const ofWords = matches
      .filter(({ rule }) => fitsStory(rule) && !(isVerse && rule.type === 'punctuation'))
      .filter(
        ({ rule, rewrites }) =>
          rule.type !== 'spelling' ||
          !context.ownWords.has(wordsOf(sentence)[rewrites[0]?.from ?? 0]?.toLowerCase() ?? ''),
      )
      .flatMap((match) => findingOf(match, tokens, startsAfresh, context));
    const ofTyping = tokens.flatMap((token, slot) => {
      const next = tokens[slot + 1] ?? sentences[index + 1]?.tokens[0];
      const place = {
        token,
        previous: tokens[slot - 1],
        next,
        opensSentence: slot === 0 && startsAfresh,
        tokens,
        slot,
        sentence,
        sentences,
        isNotation: exempt.get(NOTATION)?.has(slot) ?? false,
        isExempt: isExemptFromRules(exempt, slot),
      };
      return typingRules.flatMap(({ id, type, point, check }): Finding[] => {
        const found = check(place, context);
        if (!found) return [];
        const { replacement, ...where } = found;
        const [fixes, words] = [[{ replacement, chance: 1 }], context.text.slice(where.start, where.end).trim()];
        return [{ ...where, type, confidence: RULE_CONFIDENCE, fixes, rule: id, point: chosenPoint(point, { words }) }];
      });
    });
    const findings = withoutRivals([...ofWords, ...ofTyping]);
    for (const { rule } of findings) counts.set(rule, (counts.get(rule) ?? 0) + 1);
    return findings;
  });
}

/**
 * One mistake gets one hint. A rule silences the encoder at its own place and on the words that it relies on, where
 * the encoder would correct the same mistake from the other side.
 */
export function withRulesFirst(ruled: Finding[], modelled: Finding[], hintThreshold: number): Finding[] {
  const knowsBetter = (finding: Finding, rule: Finding): boolean =>
    overlaps(finding, rule) &&
    finding.confidence >= hintThreshold &&
    finding.type === 'verb-tense' &&
    finding.fixes.length > 0 &&
    finding.fixes[0]?.replacement !== rule.fixes[0]?.replacement;
  const standing = ruled.filter((rule) => !rule.defers || !modelled.some((finding) => knowsBetter(finding, rule)));
  // A sentence may well begin with the words that a rule relies on.
  const isBreakBefore = ({ start, fixes: [best] }: Finding, { grounds = [] }: Finding): boolean =>
    best?.rewrite?.words[0] === '.' && grounds.every((span) => start <= span.start);
  const clashes = (finding: Finding, rule: Finding): boolean =>
    touches(finding, rule) ||
    (finding.type !== 'spelling' &&
      !isBreakBefore(finding, rule) &&
      (rule.grounds ?? []).some((span) => overlaps(finding, span) || finding.start === span.start));
  return [...standing, ...modelled.filter((finding) => !standing.some((rule) => clashes(finding, rule)))];
}
