import type { HintPoint } from '../../assessment-parts';
import type { LabelTable } from '../../grammar/label-table';
import { Pattern, type Capture, type Match, type TokenRange } from '../../grammar/pattern';
import type { Lexicon } from '../../lexicon/lexicon';
import { isAllCapitals } from '../../text/casing';
import { wordsOf } from '../../text/sentences';
import type { Token } from '../../text/tokens';
import type { Rewrite } from '../finding';
import type { Case, FixFunction, PointChoice, WordRule } from './rule';
import { filled } from './template';

/** A word rule's match. It counts tokens and not characters, so it can be cached by sentence. */
export interface RuleMatch {
  rule: WordRule;
  /** Best first. */
  rewrites: Rewrite[];
  captures: Capture[];
  /** Its values are the named captures. */
  point: HintPoint | undefined;
}

export interface CompiledRule {
  rule: WordRule;
  cases: { pattern: Pattern; fix: FixFunction; point: PointChoice }[];
  exceptions: Pattern[];
}

function compileCase(written: Case, point: PointChoice): CompiledRule['cases'][number] {
  if (typeof written !== 'string') return { pattern: new Pattern(written[0]), fix: written[1], point };
  const [source = '', template = ''] = written.split('=>');
  return { pattern: new Pattern(source), fix: () => template, point };
}

export function compileRule(rule: WordRule): CompiledRule {
  const cases = rule.cases.flatMap((each) =>
    typeof each === 'object' && 'cases' in each
      ? each.cases.map((inner) => compileCase(inner, each.point))
      : compileCase(each, rule.point),
  );
  return { rule, cases, exceptions: (rule.except ?? []).map((source) => new Pattern(source)) };
}

/** From the first square bracket to the last. */
function changedPart({ captures }: Match): TokenRange {
  const changing = captures.filter(({ changes }) => changes);
  return { from: changing[0]?.from ?? 0, to: Math.max(...changing.map(({ to }) => to)) };
}

function textOf(tokens: Token[], part: TokenRange | undefined): string {
  return part ? wordsOf({ tokens: tokens.slice(part.from, part.to) }).join(' ') : '';
}

export function chosenPoint(point: PointChoice, values: Record<string, string>): HintPoint | undefined {
  if (point === null) return undefined;
  return typeof point === 'string' ? { id: point, values } : point(values);
}

/** The new words in the capitals of the old, or undefined if they change nothing. */
function retyped(typed: string, words: string[], { type }: WordRule): string[] | undefined {
  if (type === 'capitals') return words.join(' ') === typed ? undefined : words;
  if (words.join(' ').toLowerCase() === typed.toLowerCase()) return undefined;
  return isAllCapitals(typed) ? words.map((word) => word.toUpperCase()) : words;
}

export function matchesOf(compiled: CompiledRule, tokens: Token[], labels: LabelTable, lexicon: Lexicon): RuleMatch[] {
  const { rule, cases, exceptions } = compiled;
  const matches: RuleMatch[] = [];
  let excepted: TokenRange[] | undefined;
  for (const { pattern, fix, point } of cases) {
    for (const match of pattern.matches(labels)) {
      const { captures, named } = match;
      const part = changedPart(match);
      const captured = Array.from(captures, (capture) => textOf(tokens, capture));
      const rewrites = (fix(captured, lexicon)?.split(' / ') ?? []).flatMap((template) => {
        const wanted = filled(template, captured, lexicon);
        const words = wanted && retyped(textOf(tokens, part), wanted, rule);
        return words ? [{ ...part, words }] : [];
      });
      if (rewrites.length === 0) continue;
      excepted ??= exceptions.flatMap((exception) => exception.matches(labels).map(changedPart));
      if (excepted.some(({ from, to }) => from < Math.max(part.to, part.from + 1) && part.from < to)) continue;
      const values = Object.fromEntries(Object.entries(named).map(([name, range]) => [name, textOf(tokens, range)]));
      matches.push({ rule, rewrites, captures: captures.filter(Boolean), point: chosenPoint(point, values) });
    }
  }
  return matches;
}
