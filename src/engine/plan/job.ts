import type { FigureFinding, Flag, Hint, Marking, SentenceResult, UncreditedReason } from '../assessment-parts';
import type { HintType } from '../hint-types';
import type { NeededPart } from '../outline/gaps';
import type { Outline } from '../outline/parts';
import type { Span } from '../text/span';
import type { Advice } from '../teaching/advice/advice';

/** In the order in which a teacher would take them. */
export const RANKS = ['task', 'organisation', 'sentences', 'rule', 'slips', 'style'] as const;
export type Rank = (typeof RANKS)[number];

export const JOB_FLAGS = ['off-topic', 'thin', 'copies-prompt', 'repeated'] as const satisfies Flag[];
/** The uncredited sentences that a flag's job quotes. */
export const FLAG_REASONS: Partial<Record<(typeof JOB_FLAGS)[number], UncreditedReason>> = {
  'copies-prompt': 'copied',
  repeated: 'repeated',
};

/** The share of a task's least length that is enough, since examiners let a few missing words pass. */
export const LONG_ENOUGH = 0.9;

/** One of the things that a task asks the learner to write about. */
export interface TaskPoint {
  index: number;
  words: string;
}

/** What a job asks for. */
export type Work =
  | { kind: 'flag'; flag: (typeof JOB_FLAGS)[number] }
  | { kind: 'length'; words: number; fewest: number }
  | { kind: 'point'; point: TaskPoint }
  /** Figures that were not found in the task's chart. */
  | { kind: 'figures' }
  | { kind: 'gap'; part: NeededPart }
  | { kind: 'advice'; advice: Advice }
  /** Hints of one type, and of one teaching point where it is given. */
  | { kind: 'rule'; type: HintType; point?: string }
  /** Hints on where sentences end, and hints that share no rule. */
  | { kind: 'boundaries' | 'leftovers' }
  /** A sentence that is too broken for hints. */
  | { kind: 'rebuild' }
  /** A very long sentence that has no hint on where it should end. */
  | { kind: 'split'; words: number }
  /** Once the hints have run out: sentences that may still be wrong, the likeliest first, or else one to add to. */
  | { kind: 'reread' | 'extend' };

export type Job = Work & {
  /** The same from one check to the next, for as long as the job applies. */
  key: string;
  rank: Rank;
  /** The learner's words that the job quotes. */
  places: Span[];
  /** A job about something missing has no words to work on, so it quotes how the text starts or ends. */
  landmark?: 'start' | 'end';
};

export type PlanHint = Pick<Hint, 'start' | 'end' | 'type' | 'confidence' | 'suggestions' | 'point'>;
export type PlanSentence = Pick<SentenceResult, 'start' | 'end' | 'errorProbability' | 'correction'>;

/** What a plan is made from. Leave out the hints that a learner or a teacher has hidden. */
export interface Material extends Partial<Pick<Marking, 'flags' | 'uncredited'>> {
  text: string;
  hints: PlanHint[];
  sentences: PlanSentence[];
  figures?: FigureFinding[];
  outline?: Outline;
  advice?: Advice[];
  /** Those that were not found in the text. */
  openPoints?: TaskPoint[];
  /** The length that the task asks for. */
  fewestWords?: number;
}

/** Whether the job's places are those of hints. */
export function isOfHints({ kind }: Work): boolean {
  return kind === 'rule' || kind === 'boundaries' || kind === 'leftovers';
}

/** Whether the job is to write a sentence again. */
export function isRewriting({ kind }: Work): boolean {
  return kind === 'rebuild' || kind === 'split' || kind === 'reread' || kind === 'extend';
}

const KEY_CHARACTERS = 40;

/** Names a job by its words, so that the name outlives edits elsewhere. */
export function keyAt(name: string, text: string, { start, end }: Span): string {
  return `${name} ${text.slice(start, Math.min(end, start + KEY_CHARACTERS))}`;
}
