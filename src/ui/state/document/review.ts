// Lays a new result over the one on the screen. A hint that vanishes is taken for approval, so one that has been
// shown goes only when its words change, or when the finished result for its sentence has no hint there.
import type { ChangeDesc } from '@codemirror/state';
import type { Assessment, Hint } from '../../../engine/assessment';
import { contains, overlaps, type Span } from '../../../engine/text/span';
import { follow, type Reach } from '../../shared/editor/follow';
import { dismissalKey } from '../../shared/feedback/dismissal';
import { isHint, type BaseNote, type HintNote, type Note, type Review, type ReviewedSentence } from './notes';

type Standing = Pick<HintNote, 'hint' | 'isLessCertain' | 'isKept' | 'isTried'>;
type Result = Pick<Review, 'text' | 'assessment' | 'isFinished'>;

let lastId = 0;

const nameOf = ({ start, end }: Span): string => `${start} ${end}`;
const meets = (a: Span, b: Span): boolean => overlaps(a, b) || nameOf(a) === nameOf(b);
const shifted = <T extends Span>(span: T, by: number): T => ({ ...span, start: span.start + by, end: span.end + by });

/** The sentences that no edit has touched, by their new places. */
function unchangedSentences(earlier: Review | null, changes: ChangeDesc | null): Map<string, ReviewedSentence> {
  const sentences = new Map<string, ReviewedSentence>();
  for (const sentence of earlier && !earlier.assessment.isEarly ? earlier.sentences : []) {
    const place = follow(sentence, changes, 'sentence');
    if (!place) continue;
    const moved = { ...sentence, ...place };
    if (sentence.nextStep?.advice === 'look-near')
      moved.nextStep = { ...sentence.nextStep, place: shifted(sentence.nextStep.place, place.start - sentence.start) };
    sentences.set(nameOf(place), moved);
  }
  return sentences;
}

/** A hint that has become less certain keeps its look, unless only a preview had shown it. */
function kept({ hint }: Standing, seen: Standing): Standing {
  const hasLostFix = hint.suggestions.length === 0 && seen.isTried && nameOf(hint) === nameOf(seen.hint);
  const isLessCertain = seen.isLessCertain || !seen.isTried;
  return { hint: hasLostFix ? seen.hint : hint, isLessCertain, isKept: true, isTried: true };
}

function withSunkHintsKept(found: Standing[], seen: Standing[]): Standing[] {
  return found.map((standing) => {
    const before = standing.isLessCertain && seen.find(({ hint }) => meets(hint, standing.hint));
    return before ? kept(standing, before) : standing;
  });
}

/** `earlier` is the review on the screen, and `changes` lead from its text to this one. */
export function reviewOf(result: Result, earlier: Review | null, changes: ChangeDesc | null): Review {
  const { text, assessment, isFinished } = result;
  const ids = new Map<string, number>();
  const before: Standing[] = [];
  for (const note of earlier?.notes ?? []) {
    const place = follow(note, changes, note.reach);
    if (!place) continue;
    ids.set(note.reach + nameOf(place), note.id);
    if (isHint(note)) before.push({ ...note, hint: { ...note.hint, ...place } });
  }
  const unchanged = unchangedSentences(isFinished ? null : earlier, changes);
  const isRead = ({ end }: Span): boolean => isFinished || end <= (assessment.readUpTo ?? -1);

  const held = new Set<ReviewedSentence | undefined>();
  const sentences = assessment.sentences.map((sentence): ReviewedSentence => {
    const same = unchanged.get(nameOf(sentence));
    if (!same || (!same.isFinished && isRead(sentence))) return { ...sentence, isFinished };
    held.add(same);
    return same;
  });
  const sentenceOf = (hint: Hint): ReviewedSentence | undefined => sentences.find((each) => contains(each, hint));
  const isHeld = ({ hint }: Standing): boolean => held.size > 0 && held.has(sentenceOf(hint));

  const standing = (hint: Hint, isLessCertain: boolean): Standing => {
    return { hint, isLessCertain, isKept: false, isTried: isRead(sentenceOf(hint) ?? hint) };
  };
  const found = [
    ...assessment.hints.map((hint) => standing(hint, false)),
    ...assessment.lessCertainHints.map((hint) => standing(hint, true)),
  ].filter((each) => !isHeld(each));
  const seen = before.filter((each) => !isHeld(each) && (!each.isLessCertain || each.isKept));
  const waiting = seen.filter(({ hint }) => {
    const sentence = sentenceOf(hint);
    return sentence !== undefined && !isRead(sentence);
  });
  const fresh = found.filter((each) => !waiting.some(({ hint }) => meets(hint, each.hint)));
  const standings = [...before.filter(isHeld), ...waiting, ...withSunkHintsKept(fresh, seen)];

  function base(reach: Reach, { start, end }: Span, sentence: ReviewedSentence | undefined): BaseNote {
    const id = ids.get(reach + nameOf({ start, end })) ?? ++lastId;
    return { start, end, id, sentence, key: dismissalKey(text, { start, end }, sentence) };
  }
  const notes: Note[] = [
    ...sentences.flatMap((sentence): Note[] => {
      const { nextStep } = sentence;
      return nextStep ? [{ ...base('sentence', sentence, sentence), reach: 'sentence', sentence, nextStep }] : [];
    }),
    ...standings.map((each): Note => ({ ...each, ...base('word', each.hint, sentenceOf(each.hint)), reach: 'word' })),
  ];
  const priorities = held.size > 0 && earlier ? earlier.priorities : prioritiesOf(assessment);
  return { ...result, sentences, priorities, notes: notes.sort((a, b) => a.start - b.start) };
}

function prioritiesOf({ summary }: Assessment): Review['priorities'] {
  return summary.priorities.map(({ type }) => type);
}

/** Half a sentence always looks wrong, so the one that is still being typed gets no notes that are not `shown` already. */
export function withoutHalfTyped(review: Review, shown: Note[]): Review {
  const last = review.sentences.at(-1);
  if (!last || /[.!?\n]\P{L}*$/u.test(review.text.slice(Math.max(last.start, last.end - 3), last.end + 3)))
    return review;
  const seen = new Set(shown.filter(isHint).map(({ id }) => id));
  return { ...review, notes: review.notes.filter((note) => note.sentence !== last || seen.has(note.id)) };
}
