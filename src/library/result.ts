import type { Assessment, Explanation, Flag, Limit, Role, Scores } from '../engine/assessment';
import type { HintType } from '../engine/hint-types';
import type { Level } from '../engine/scales';
import type { Advice } from '../engine/teaching/advice/advice';
import type { Guidance } from '../engine/teaching/advice/guidance';
import type { Span } from '../engine/text/span';

/** The part of an assessment that other programs may rely on. Offsets are UTF-16 units into the text as given. */
export interface Result {
  /** Null when the text cannot be scored; `flags` says why. */
  scores: Scores | null;
  /** From 0 to 1, or null without a prompt. */
  relevance: number | null;
  flags: Flag[];
  /** Present with the flag `too-long`: the limit that the text is past. */
  exceeded?: Limit;
  wordCount: number;
  /** `correction` replaces the sentence with all its fixes made. It is given only where that is likely to be right. `role` is what it seems to do in the text. */
  sentences: (Span & { errorProbability: number; role: Role | null; correction?: string })[];
  /** One for each of the input's points, in order. The span is the sentence that seems to make it. */
  points: (({ found: true } & Span) | { found: false })[];
  /** A suggestion replaces `text.slice(start, end)`, and "" deletes. A missing word has `start === end`. */
  hints: (Span & { type: HintType; confidence: number; suggestions: string[]; point: string | null })[];
  /** Not errors. `note` names the advice, and `confidence` is always 1, since no model is asked. */
  advice: (Span & { type: Advice['type']; confidence: number; suggestions: string[]; note: string })[];
  words: (Span & { level: Level })[];
  /** Only where the input asks for it. Its ids and wording may change between releases. */
  explanation?: Explanation[];
}

/** One entry for each place. A question with no place gets an empty span at the start. */
function adviceOf({ advice }: Guidance): Result['advice'] {
  return advice
    .flatMap(({ type, note, places }) =>
      (places.length > 0 ? places : [{ start: 0, end: 0, suggestions: [] }]).map(({ start, end, suggestions }) => ({
        start,
        end,
        type,
        confidence: 1,
        suggestions,
        note,
      })),
    )
    .sort((a, b) => a.start - b.start);
}

export function resultOf(assessment: Assessment): Result {
  const { scores, relevance, flags, exceeded, wordCount, sentences, hints, words, explanation } = assessment;
  return {
    scores,
    relevance,
    flags,
    ...(exceeded && { exceeded }),
    wordCount,
    sentences: sentences.map(({ start, end, errorProbability, role = null, correction }) => ({
      start,
      end,
      errorProbability,
      role,
      ...(correction !== undefined && { correction }),
    })),
    points: assessment.points.map((sentence) => (sentence ? { found: true, ...sentence } : { found: false })),
    hints: hints.map(({ start, end, type, confidence, suggestions, point }) => ({
      start,
      end,
      type,
      confidence,
      suggestions,
      point: point?.id ?? null,
    })),
    advice: adviceOf(assessment.guidance),
    words: words.map(({ start, end, level }) => ({ start, end, level })),
    ...(explanation && { explanation }),
  };
}
