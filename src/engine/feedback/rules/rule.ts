import type { HintAction, HintPoint } from '../../assessment-parts';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Sentence } from '../../text/sentences';
import type { Span } from '../../text/span';
import type { Token } from '../../text/tokens';
import type { Context, Detection } from '../finding';
import type { HintType } from '../../hint-types';

export type RuleContext = Pick<Context, 'text' | 'lexicon' | 'variety' | 'ownWords' | 'tagger'>;

/** Takes the words of each capture, and returns a template, or undefined if there is no mistake after all. */
export type FixFunction = (captured: string[], lexicon: Lexicon) => string | undefined;

/** "pattern => template", or a pattern and a function. */
export type Case = string | [pattern: string, fix: FixFunction];

/**
 * The id of a teaching point, or null where none would be true. A function chooses it from the named captures.
 */
export type PointChoice = string | null | ((values: Record<string, string>) => HintPoint);

export interface CaseGroup {
  point: PointChoice;
  cases: Case[];
}

/** Cases whose teaching point is not their rule's. */
export function teaching(point: PointChoice, ...cases: Case[]): CaseGroup {
  return { point, cases };
}

interface Described {
  /** Stored hints name it, so it never changes. */
  id: string;
  type: HintType;
  point: PointChoice;
  /** Wrong texts, each with its one hint marked: "She [go → goes] to work." */
  becomes: string[];
  /** Right texts, on which no rule at all may speak. */
  silent: string[];
}

/** A rule about words. What it finds depends on one sentence's tokens alone. */
export interface WordRule extends Described {
  cases: (Case | CaseGroup)[];
  /** The rule is silent on whatever these patterns put in square brackets. */
  except?: string[];
  /** The mistake is certain, but the encoder may know a better fix: the past tense, say, and not an -s. */
  defers?: true;
  /** It speaks only after a sentence in the past, and before another or, if allowed, the text's end. */
  inStory?: 'middle' | 'middle-or-end';
}

/** One token, as a typing rule sees it. */
export interface Place {
  token: Token;
  previous: Token | undefined;
  next: Token | undefined;
  opensSentence: boolean;
  /** The sentence's tokens, and this one's index among them. */
  tokens: Token[];
  slot: number;
  /** A name, a cited foreign word or a borrowed phrase. */
  isExempt: boolean;
  /** Notation such as a letter that is talked about, or the numeral in "Act I". */
  isNotation: boolean;
  sentence: Sentence;
  /** The whole text. */
  sentences: Sentence[];
}

export interface Retyping extends Span {
  action: HintAction;
  replacement: string;
}

/** A rule about what was typed, such as spaces, which tokens do not show. */
export interface TypingRule extends Described {
  check: (place: Place, context: RuleContext) => Retyping | undefined;
  /** A keyboard makes this slip all through a text, so only the first few are marked. */
  repeats?: true;
}

/** Right English that a model takes for a mistake. */
export interface Exemption {
  id: string;
  /** As `redraft assess --explain` gives it. */
  reason: string;
  /** Rules about words are silent there too. */
  alsoFromRules?: true;
  /** Which detections it silences, if not all. */
  only?(detection: Detection, sentence: Sentence, context: Context): boolean;
  /** Right texts, with square brackets round words that must be exempt. */
  examples: string[];
}

export type Rule = WordRule | TypingRule;
