import type { ReadSentence } from '../encoder/reading';
import { isPastForm } from '../lexicon/inflection';
import type { Lexicon } from '../lexicon/lexicon';
import { sum } from '../maths/numbers';
import { RecentCache } from '../recent-cache';
import { startsUpper } from '../text/casing';
import { wordsOf, type Sentence } from '../text/sentences';

/** A text is taken to begin with so many words of an average learner's, so that a short one is judged as theirs. */
const [PRIOR_SLOTS, USUAL_ERROR, USUAL_LEVEL] = [40, 0.1, 3.4];
/** Figures go in these steps, so that most edits leave the other sentences' hints as they were, and in the cache. */
const [LEVEL_STEP, ERROR_RATE_STEP, ERRORS_STEP] = [0.25, 0.02, 0.05];
const BEFORE_PARTICIPLE = /^(am|is|are|be|been|being|has|have|get|gets|\w+'(m|ve|s|re))$/i;

const PAST_TIME =
  /\b(yesterday|ago|last|once|one (day|night|morning|evening)|that (day|night)|suddenly|(19|20)\d\d)\b/i;

const UNUSED = { count: 0, errors: 0 };

const pastForms = new RecentCache<boolean>(20_000);

function inSteps(value: number, step: number): number {
  return Math.round(value / step) * step;
}

function isPast(word: string, lexicon: Lexicon): boolean {
  // "buyed" was meant for the past too.
  return pastForms.remember(
    word,
    () => isPastForm(lexicon, word.toLowerCase()) || (word.endsWith('ed') && !lexicon.knows(word)),
  );
}

function hasPast({ tokens }: Sentence, lexicon: Lexicon): boolean {
  return tokens.some(
    ({ text }, slot) => isPast(text, lexicon) && !BEFORE_PARTICIPLE.test(tokens[slot - 1]?.text ?? ''),
  );
}

/**
 * What the encoder cannot see, as it reads one sentence at a time: the rest of the text.
 * It rests on the small encoder alone, so a passage's hints need not wait for the reader to finish the others.
 */
export type Overview = Pick<TextOverview, keyof TextOverview>;

export class TextOverview {
  readonly level: number;
  readonly sentenceCount: number;
  /** Whether any verb or word of time puts some of the text in the past. */
  readonly looksBack: boolean;
  private readonly errors: number;
  private readonly slots: number;
  private readonly uses = new Map<string, { count: number; errors: number }>();
  private readonly names = new Set<string>();
  private readonly indices: Map<number, number>;
  private readonly past: boolean[];
  private readonly errorsIn: number[];

  constructor(sentences: ReadSentence[], lexicon: Lexicon) {
    const total = (of: (sentence: ReadSentence) => number): number => sum(sentences.map(of));
    this.slots = PRIOR_SLOTS + total(({ reading }) => reading.errors.length);
    this.errorsIn = sentences.map(({ reading }) => sum(reading.errors));
    this.errors = PRIOR_SLOTS * USUAL_ERROR + sum(this.errorsIn);
    const levels = total(({ reading }) => reading.scores.cefr * reading.errors.length);
    this.level = inSteps((PRIOR_SLOTS * USUAL_LEVEL + levels) / this.slots, LEVEL_STEP);
    this.sentenceCount = sentences.length;
    this.indices = new Map(sentences.map(({ start }, index) => [start, index]));
    this.past = sentences.map((sentence) => hasPast(sentence, lexicon));
    this.looksBack = sentences
      .map(wordsOf)
      .some((words) => words.some((word) => isPast(word, lexicon)) || PAST_TIME.test(words.join(' ')));
    for (const { tokens, reading } of sentences) {
      tokens.forEach(({ text }, slot) => {
        const { count, errors } = this.uses.get(text.toLowerCase()) ?? UNUSED;
        if (startsUpper(text) && tokens[slot - 1]?.kind === 'word') this.names.add(text);
        this.uses.set(text.toLowerCase(), { count: count + 1, errors: errors + (reading.errors[slot] ?? 0) });
      });
    }
  }

  /** How often the text has this word, and the sum of the encoder's error probabilities there. */
  usesOf(word: string): { count: number; errors: number } {
    const { count, errors } = this.uses.get(word.toLowerCase()) ?? UNUSED;
    return { count, errors: inSteps(errors, ERRORS_STEP) };
  }

  /** Whether the text has this word with its capital straight after another word, as it would a name. */
  hasAsName(word: string): boolean {
    return this.names.has(word);
  }

  errorRateOutside({ start, tokens }: Sentence): number {
    const errors = this.errors - (this.errorsIn[this.indices.get(start) ?? 0] ?? 0);
    return inSteps(errors / (this.slots - tokens.length - 1), ERROR_RATE_STEP);
  }

  /** Whether the sentence so many places on is in the past, as 1 or 0; a half if there is none. */
  pastAt({ start }: Sentence, offset: number): number {
    return Number(this.past[(this.indices.get(start) ?? 0) + offset] ?? 0.5);
  }
}
