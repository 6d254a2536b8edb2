import type { HintType } from './hint-types';
import type { Variety } from './lexicon/lexicon';
import type { TrainedScale } from './trained-scale';
import type { Level, Trait } from './scales';
import type { Span } from './text/span';

/** Longer texts are flagged `too-long` at once, and get no scores or hints. */
export const MAX_WORDS = 5000;
export const MAX_CHARACTERS = 100_000;
/** Words, punctuation marks and symbols together. Even dialogue has fewer marks than words. */
export const MAX_TOKENS = 10_000;
export type Limit = 'words' | 'characters' | 'tokens';
/** Shorter texts get hints but no level. */
export const MIN_SCORED_WORDS = 20;

/** The data that a task asks the learner to describe. Each series has a value for each label. */
export interface ChartData {
  title: string;
  unit: string;
  labels: string[];
  series: { name: string; values: number[] }[];
}

export interface AssessInput {
  text: string;
  prompt?: string;
  /** What the prompt asks the learner to cover. */
  points?: string[];
  /** The task's title and the phrases that it suggests, which are not the learner's own words. */
  given?: string[];
  chart?: ChartData;
  genre?: string;
  /** Which spellings are right. The default is both. */
  variety?: Variety;
  /** Words that the learner has said are right. */
  ownWords?: string[];
  /** A teacher's own scale, on which to give `scaleMark`. */
  scale?: TrainedScale;
  /** Asks for the assessment's `explanation`. */
  explain?: boolean;
}

export const FLAGS = [
  'too-short',
  'too-long',
  'not-english',
  'nonsense',
  'repeated',
  'copies-prompt',
  'off-topic',
  'thin',
] as const;
export type Flag = (typeof FLAGS)[number];

export interface Scores {
  /** A1 is 1 and C2 is 6. */
  cefr: number;
  /** The 0–20 scale of a B2 exam answer. */
  exam: number;
  /** Each from 1 to 5. */
  traits: Record<Trait, number>;
}

export interface Range {
  low: number;
  high: number;
}

/** Each range held the examiner's score for four in five held-out texts. */
export interface Ranges {
  cefr: Range;
  exam: Range;
  traits: Record<Trait, Range>;
}

/** Why a sentence earned nothing: said before, taken from the task, a list of words, or no part of this text. */
export const UNCREDITED_REASONS = ['repeated', 'copied', 'listed', 'unrelated'] as const;
export type UncreditedReason = (typeof UNCREDITED_REASONS)[number];

export interface Uncredited extends Span {
  /** `required` is a sentence that the task told the writer to use, of which nothing is said to them. */
  reason: UncreditedReason | 'required';
}

/** A figure in a chart's description. `isInChart` allows for rounding, and for differences and sums. */
export interface FigureFinding extends Span {
  isInChart: boolean;
  sentence: Span;
}

/** The results for the whole text: its scores, flags, relevance and covered points. */
export interface Marking {
  /** Names the models that gave these scores. Scores with different versions must not be compared. */
  modelsVersion: string;
  flags: Flag[];
  /** Null when the text cannot be scored; `flags` says why. */
  scores: Scores | null;
  ranges: Ranges | null;
  /** From 0 to 1, or null without a prompt. */
  relevance: number | null;
  /** For each of the input's points, the sentence that seems to make it. Null does not show that it was left out. */
  points: (Span | null)[];
  /** The sentences that did not count toward the scores, in text order. */
  uncredited: Uncredited[];
  /** Not rounded. Present only when the input has a scale and the text has scores. */
  scaleMark?: number;
}

/** What is to be done at a hint's place, which lets an explanation be exact even where no fix is offered. */
export const HINT_ACTIONS = ['replace', 'insert', 'delete', 'add-space', 'remove-space'] as const;
export type HintAction = (typeof HINT_ACTIONS)[number];

/** The teaching point behind a hint, with the learner's words that its explanation quotes. */
export interface HintPoint {
  id: string;
  values: Record<string, string>;
}

/** A missing word has an empty span, at the gap. */
export interface Hint extends Span {
  type: HintType;
  action: HintAction;
  /** The chance that an examiner would mark this place. */
  confidence: number;
  /** Best first. Each replaces the span exactly, with any spaces that it needs; "" deletes. May be empty. */
  suggestions: string[];
  /** Absent where there is no fix, or no point surely fits it. */
  point?: HintPoint;
  /** Its first suggestion fixes spelling, a capital or spacing, and is safe to take without looking. */
  sure?: true;
  /** The id of the rule that found it. A model's hint has none. */
  rule?: string;
}

/** Why a place that a rule or a model flagged has a hint, or has none. It is for developers, and in English. */
export interface Explanation extends Span {
  isGiven: boolean;
  /** The rule, stage or suppressor that decided. */
  by: string;
  reason: string;
}

/** What to do about a shaded sentence. */
export type NextStep =
  | { advice: 'follow-hints' }
  | { advice: 'look-near'; place: Span; type: HintType }
  | { advice: 'shorten' }
  | { advice: 'reread' };

/** What a sentence does in its text. The first four are an essay's, and the rest belong to other kinds of text. */
export type Role =
  | ('position' | 'idea' | 'reason' | 'example')
  | ('purpose' | 'request' | 'farewell')
  | ('setting' | 'event' | 'feeling' | 'ending')
  | ('subject' | 'judgement' | 'recommendation')
  | ('aim' | 'suggestion')
  | ('topic' | 'overview' | 'figure' | 'comparison');

export interface SentenceResult extends Span {
  /** Absent where none was found. */
  role?: Role;
  errorProbability: number;
  /** 0 is unshaded; 1 to 3 are the three steps of shading. */
  shade: 0 | 1 | 2 | 3;
  /** Null for an unshaded sentence. */
  nextStep: NextStep | null;
  /** The sentence with all its fixes made, where that is likely to be right. Only a finished result has any. */
  correction?: string;
}

/** Names, numbers and misspellings have no level and are not listed. */
export interface LevelledWord extends Span {
  level: Level;
}

export const LINK_PURPOSES = [
  'adding',
  'contrast',
  'reason',
  'result',
  'order',
  'example',
  'condition',
  'summary',
] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

export interface Link {
  word: string;
  purpose: LinkPurpose;
  places: Span[];
}

export interface Vocabulary {
  /** The share of the levelled words at each level; all 0 where there are none. */
  shares: Record<Level, number>;
}
