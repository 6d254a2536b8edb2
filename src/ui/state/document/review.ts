// Lays a new result over the one on the screen. A hint that vanishes is taken for approval, so one that has been
// shown goes only when its words change, or when the finished result for its sentence has no hint there.
import type { ChangeDesc } from '@codemirror/state';
import type { Hint } from '../../../engine/assessment';
import { contains, meets, type Span } from '../../../engine/text/span';
import { follow, type Reach } from '../../shared/editor/follow';
import { dismissalKey } from '../../shared/feedback/dismissal';
import { isHint, type BaseNote, type HintNote, type Note, type Review, type ReviewedSentence } from './notes';

type Result = Pick<Review, 'text' | 'assessment' | 'isFinished'>;

let lastId = 0;

const nameOf = ({ start, end }: Span): string => `${start} ${end}`;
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
function kept(note: HintNote, seen: HintNote[]): HintNote {
  const before = seen.find((each) => meets(each, note));
  if (!before) return note;
  const hasLostFix = note.suggestions.length === 0 && before.isTried && nameOf(note) === nameOf(before);
  const isLessCertain = before.isLessCertain || !before.isTried;
  return { ...(hasLostFix ? before : note), isLessCertain, isKept: true, isTried: true };
}

/** `earlier` is the review on the screen, and `changes` lead from its text to this one. */
export function reviewOf(result: Result, earlier: Review | null, changes: ChangeDesc | null): Review {
  const { text, assessment, isFinished } = result;
  const followed = (earlier?.notes ?? []).flatMap((note): Note[] => {
    const place = follow(note, changes, note.reach);
    return place ? [{ ...note, ...place }] : [];
  });
  const ids = new Map(followed.map((note) => [note.reach + nameOf(note), note.id]));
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
  const isHeld = (hint: Hint): boolean => held.size > 0 && held.has(sentenceOf(hint));

  function base(reach: Reach, { start, end }: Span, sentence: ReviewedSentence | undefined): BaseNote {
    const id = ids.get(reach + nameOf({ start, end })) ?? ++lastId;
    return { start, end, id, sentence, key: dismissalKey(text, { start, end }, sentence) };
  }
  function noteOf(hint: Hint, isLessCertain: boolean): HintNote {
    const sentence = sentenceOf(hint);
    const isTried = isRead(sentence ?? hint);
    return { ...hint, ...base('word', hint, sentence), reach: 'word', isLessCertain, isKept: false, isTried };
  }

  const before = followed.filter(isHint).map((note) => ({ ...note, ...base('word', note, sentenceOf(note)) }));
  const seen = before.filter((note) => !isHeld(note) && (!note.isLessCertain || note.isKept));
  const waiting = seen.filter(({ sentence }) => sentence !== undefined && !isRead(sentence));
  const isFresh = (hint: Hint): boolean => !isHeld(hint) && !waiting.some((note) => meets(note, hint));
  const notes: Note[] = [
    ...sentences.flatMap((sentence): Note[] => {
      const { nextStep } = sentence;
      return nextStep ? [{ ...base('sentence', sentence, sentence), reach: 'sentence', sentence, nextStep }] : [];
    }),
    ...before.filter(isHeld),
    ...waiting,
    ...assessment.hints.filter(isFresh).map((hint) => noteOf(hint, false)),
    ...assessment.lessCertainHints.filter(isFresh).map((hint) => kept(noteOf(hint, true), seen)),
  ];
  return { ...result, sentences, notes: notes.sort((a, b) => a.start - b.start) };
}

/** Half a sentence always looks wrong, so the one that is still being typed gets no notes that are not `shown` already. */
export function withoutHalfTyped(review: Review, shown: Note[]): Review {
  const last = review.sentences.at(-1);
  if (!last || /[.!?\n]\P{L}*$/u.test(review.text.slice(Math.max(last.start, last.end - 3), last.end + 3)))
    return review;
  const seen = new Set(shown.filter(isHint).map(({ id }) => id));
  return { ...review, notes: review.notes.filter((note) => note.sentence !== last || seen.has(note.id)) };
}
