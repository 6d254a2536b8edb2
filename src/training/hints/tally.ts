import type { Hint } from '../../engine/assessment';
import { average } from '../../engine/maths/numbers';
import { RecentCache } from '../../engine/recent-cache';
import { wordsOf } from '../../engine/text/sentences';
import { contains, overlaps, type Span } from '../../engine/text/span';
import { tokenise, type Token } from '../../engine/text/tokens';
import type { Essay } from '../corpora/essay';

type Marked = Pick<Essay, 'text' | 'edits'>;
export type Claim = Pick<Hint, 'start' | 'end' | 'suggestions'>;

/** Counts agreement between what was claimed and what examiners marked. */
export class Tally {
  private hits = 0;
  private claimed = 0;
  private marked = 0;

  add<Key>(claimed: Set<Key>, marked: Set<Key>): void {
    this.hits += [...claimed].filter((key) => marked.has(key)).length;
    this.claimed += claimed.size;
    this.marked += marked.size;
  }

  get precision(): number {
    return this.hits / Math.max(1, this.claimed);
  }

  get recall(): number {
    return this.hits / Math.max(1, this.marked);
  }

  /** Counts precision twice as much as recall. */
  get fHalf(): number {
    return (1.25 * this.hits) / Math.max(1, this.claimed + 0.25 * this.marked);
  }
}

/** The tokens that a span touches. A gap marks the token after it. */
export function touchedBy(span: Span, tokens: Token[]): Token[] {
  const touched = tokens.filter((token) => overlaps(token, span));
  const next = tokens.find((token) => token.start >= span.start) ?? tokens.at(-1);
  return touched.length > 0 || !next ? touched : [next];
}

/** Choosing a threshold meets each text and each change many times. */
const [texts, outcomes] = [new RecentCache<Token[]>(2000), new RecentCache<string>(200_000)];
/** A change is told by the tokens this near to it. */
const REACH = 4;

function tokensOf(text: string): Token[] {
  return texts.remember(text, () => tokenise(text));
}

function changed(text: string, { start, end }: Span, correction: string): string {
  return text.slice(0, start) + (start === end ? ` ${correction} ` : correction) + text.slice(end);
}

/** A change, told by the tokens that differ, so that two spans with the same effect count as the same. */
export function outcome(text: string, span: Span, correction: string): string {
  const tokens = tokensOf(text);
  const from = Math.max(0, tokens.findLastIndex(({ end }) => end < span.start) - REACH);
  const to = tokens.findLastIndex(({ start }) => start <= span.end) + REACH;
  const [start, end] = [from > 0 ? tokens[from]!.start : 0, tokens[to]?.end ?? text.length];
  const written = text.slice(start, end);
  const corrected = changed(written, { start: span.start - start, end: span.end - start }, correction);
  return outcomes.remember(`${from}\n${written}\n${corrected}`, () =>
    difference(from, tokenise(written), tokenise(corrected)),
  );
}

function difference(offset: number, before: Token[], after: Token[]): string {
  let [same, last] = [0, after.length];
  while (same < last && after[same]!.text === before[same]?.text) same++;
  while (last > same && after[last - 1]!.text === before[before.length - after.length + last - 1]?.text) last--;
  return `${offset + same} ${after.length - before.length} ${wordsOf({ tokens: after.slice(same, last) }).join(' ')}`;
}

export function examinersOutcomes({ text, edits = [] }: Marked): Set<string> {
  return new Set(edits.flatMap((edit) => (edit.correction === null ? [] : outcome(text, edit, edit.correction))));
}

export function plainWords(text: string): string {
  return wordsOf({ tokens: tokenise(text) }).join(' ');
}

function sentenceWith(
  text: string,
  sentence: Span,
  changes: (Span & { correction: string | null })[],
): string | undefined {
  let words = text.slice(sentence.start, sentence.end);
  for (const change of changes
    .filter((each) => contains(sentence, each))
    .sort((a, b) => b.start - a.start || b.end - a.end)) {
    if (change.correction === null) return undefined;
    words = changed(
      words,
      { start: change.start - sentence.start, end: change.end - sentence.start },
      change.correction,
    );
  }
  return plainWords(words);
}

/** Undefined where the examiner marked a place without correcting it. */
export function examinersSentence({ text, edits = [] }: Marked, sentence: Span): string | undefined {
  return sentenceWith(text, sentence, edits);
}

/** Only a hint's first suggestion counts. */
export class HintTally {
  readonly detection = new Tally();
  readonly correction = new Tally();
  private readonly haveFixes: number[] = [];
  private readonly wrongSentences: number[] = [];
  private readonly rightSentences: number[] = [];

  add(essay: Marked, claims: Claim[], sentences: Span[]): void {
    const { text, edits = [] } = essay;
    const marked = (spans: Span[]): Set<Token> => new Set(spans.flatMap((span) => touchedBy(span, tokensOf(text))));
    this.detection.add(marked(claims), marked(edits));
    const fixes = claims.flatMap(({ start, end, suggestions: [correction] }) =>
      correction === undefined ? [] : { start, end, correction },
    );
    this.correction.add(new Set(fixes.map((fix) => outcome(text, fix, fix.correction))), examinersOutcomes(essay));
    this.haveFixes.push(...claims.map(({ suggestions }) => Number(suggestions.length > 0)));
    for (const sentence of sentences) {
      const [isWrong, isChanged] = [edits, fixes].map((some) => some.some((each) => contains(sentence, each)));
      if (!isWrong) this.rightSentences.push(Number(isChanged));
      const theirs = isWrong ? examinersSentence(essay, sentence) : undefined;
      if (theirs !== undefined)
        this.wrongSentences.push(Number(isChanged && sentenceWith(text, sentence, fixes) === theirs));
    }
  }

  /** The share of hints that have a fix. */
  get offered(): number {
    return average(this.haveFixes);
  }

  /** With every fix taken: the share of wrong sentences that become the examiner's own. */
  get corrected(): number {
    return average(this.wrongSentences);
  }

  /** The share of right sentences that a fix would change. */
  get spoilt(): number {
    return average(this.rightSentences);
  }
}

export function hasEdit(sentence: Span, { edits = [] }: Marked): boolean {
  return edits.some(({ start, end }) => sentence.start <= end && start <= sentence.end);
}
