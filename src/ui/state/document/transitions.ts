// Each takes the state and gives the fields that change. None reads a clock, the engine or the page.
import { ChangeSet, type ChangeDesc } from '@codemirror/state';
import { shallow } from 'zustand/shallow';
import type { Assessment } from '../../../engine/assessment';
import { replaceSpan, type Span } from '../../../engine/text/span';
import type { Content, Settings } from '../../../storage/records';
import type { ShownFix } from '../../../storage/shown-fixes';
import { changesBetween, withPlainLineBreaks } from '../../shared/editor/changes';
import { recountWords } from '../../shared/editor/difference';
import { follow } from '../../shared/editor/follow';
import { textOf } from '../../shared/feedback/context';
import { afterUndo, MOST_STEPS, recordOf, withRecords } from './fix-record';
import { isHint, keepsMost, standsAlone, type HintNote, type Note, type Review } from './notes';
import type { Plan } from './plan';
import { chooseJob, jobAfter, planOn } from './planning';
import { afterEdit } from './points';
import { reviewOf, withoutHalfTyped } from './review';
import { may, NO_CHECK, NO_RESULT, obstacleOf, type Change, type DocumentState, type EditSource } from './state';

const CLEARED = { ...NO_RESULT, ...NO_CHECK };

/** Applies steps in turn, each to the state that the one before left. */
function inTurn(state: DocumentState, ...steps: ((state: DocumentState) => Change)[]): Change {
  return steps.reduce<Change>((change, step) => ({ ...change, ...step({ ...state, ...change }) }), {});
}

/** The learner's request for a result. */
export function askForCheck(state: DocumentState): Change {
  if (!may(state, 'level')) return {};
  const problem = obstacleOf(state);
  if (problem) return { ...CLEARED, problem };
  return { request: { kind: 'check' }, isAsked: true, isChecking: true, isWritingOn: false, problem };
}

/** A check that the learner did not ask for: it keeps no draft and announces nothing. */
export function refresh(state: DocumentState): Change {
  return may(state, 'level') && !obstacleOf(state) ? { request: { kind: 'check' } } : {};
}

/** Takes up what a stored text was left with: its last result, or a test that ended before it was marked. */
export function resume(state: DocumentState): Change {
  const isUnmarked = state.checkedText === null && state.examEnd?.text === state.text;
  if (state.checkedText === null) return isUnmarked && !obstacleOf(state) ? askForCheck(state) : {};
  return may(state, 'level') && state.checkedText !== state.review?.text ? { request: { kind: 'restore' } } : {};
}

/** Has the text of the result on the screen assessed again, since there is now a better model to read it. */
export function reread(state: DocumentState): Change {
  if (!state.review || state.isAsked || !may(state, 'hints')) return {};
  // After a fix, a check of the new text is on its way, and must not be lost.
  if (state.beforeFix !== null) return refresh(state);
  return { request: { kind: 'restore' }, plan: state.plan && { ...state.plan, isProvisional: true } };
}

/** Shows the result for `text`, if that is the present text, the one under review, or the one being restored. */
export function showResult(state: DocumentState, text: string, assessment: Assessment, isFinished = true): Change {
  const { review, plan, changes, spotlight } = state;
  const result = { text, assessment, isFinished };
  const planned = (next: Review, earlier: Plan | null, made: ChangeDesc | null): Change => ({
    review: next,
    plan: planOn(state, next, earlier, made),
  });
  if (text === state.text) {
    const next = reviewOf(result, review, changes);
    const shown = state.isWritingOn ? withoutHalfTyped(next, state.shown) : next;
    return {
      ...planned(shown, plan, changes),
      checkedText: text,
      changes: null,
      spotlight: changes ? null : spotlight,
    };
  }
  if (text !== state.checkedText) return {};
  if (text === review?.text) return planned(reviewOf(result, review, null), plan, null);
  const since = changesBetween(text, state.text).desc;
  if (!keepsMost(since)) return NO_RESULT;
  return { ...planned(reviewOf(result, null, null), null, null), changes: since, open: null, spotlight: null };
}

export function markAnswered({ answered }: DocumentState): Change {
  return { isAsked: false, isChecking: false, answered: answered + 1 };
}

export function edit(state: DocumentState, text: string, made: ChangeDesc, source: EditSource = 'typing'): Change {
  const { review, open, beforeFix } = state;
  const changes = review && text !== review.text ? (state.changes?.composeDesc(made) ?? made) : null;
  const edited: Change = {
    text,
    source,
    changes,
    pointed: afterEdit(state.pointed, made, text),
    fixes: source === 'typing' ? afterUndo(state.fixes, state.fixSteps, text) : state.fixes,
    version: state.version + 1,
    wordCount: recountWords(state.text, state.wordCount, text),
    hasTyped: state.hasTyped || source !== 'elsewhere',
    isWritingOn: state.isWritingOn || (source === 'typing' && made.touchesRange(state.text.length) !== false),
    problem: null,
    open: open?.where === 'list' ? open : null,
    beforeFix: null,
    ...(changes && !keepsMost(changes) && NO_RESULT),
  };
  return inTurn(
    state,
    () => edited,
    (now) => (now.isChecking && obstacleOf(now) ? CLEARED : {}),
    // The fix was taken back, so its hint returns.
    (now) => (text === beforeFix ? refresh(now) : {}),
  );
}

/** Puts in a whole text that was not typed here. */
export function showText(state: DocumentState, given: string, source: EditSource = 'elsewhere'): Change {
  const text = withPlainLineBreaks(given);
  return text === state.text ? {} : edit(state, text, changesBetween(state.text, text).desc, source);
}

/** Every fix of the tutor's comes into the text through here. */
function fixTo(state: DocumentState, text: string, made: ChangeDesc, taken: Fix[]): Change {
  const fixes = taken.map(({ note, suggestion }) => recordOf(state.review?.text ?? '', note, suggestion, true));
  const fixSteps = [...state.fixSteps, { before: state.text, after: text, fixes }].slice(-MOST_STEPS);
  return inTurn(
    state,
    (now) => edit(now, text, made, 'tutor'),
    () => ({ fixes: withRecords(state.fixes, fixes), fixSteps }),
    () => ({ beforeFix: state.text, open: null, isExamOver: false }),
    refresh,
  );
}

export interface Fix {
  note: HintNote;
  suggestion: string;
}

/**
 * Makes the fixes, which are in text order, as one edit. The text is then read again, for what they uncovered.
 * A panel can be a frame behind, so it names the text that its notes are for.
 */
export function takeFixes(
  state: DocumentState,
  fixes: (Fix | { note: Span; suggestion: string })[],
  reviewed = state.review?.text,
): Change {
  if (reviewed !== state.review?.text) return {};
  const placed = fixes.flatMap(({ note, suggestion: insert }) => {
    const place = follow(note, state.changes);
    return place ? [{ from: place.start, to: place.end, insert }] : [];
  });
  if (placed.length === 0 || !may(state, 'fixes')) return {};
  const text = placed.reduceRight(
    (rest, { from: start, to: end, insert }) => replaceSpan(rest, { start, end }, insert),
    state.text,
  );
  // The other places are advice, which is about no mistake.
  const taken = fixes.filter((fix): fix is Fix => 'isTried' in fix.note && follow(fix.note, state.changes) !== null);
  return fixTo(state, text, ChangeSet.of(placed, state.text.length).desc, taken);
}

/** The hints that a note's corrected sentence mends. */
export function correctedWith({ review }: DocumentState, { sentence }: Note): HintNote[] {
  return (review?.notes ?? [])
    .filter(isHint)
    .filter((each) => each.sentence === sentence && !each.isLessCertain && !each.isKept);
}

function bestFixes(notes: HintNote[]): Fix[] {
  return notes.flatMap((note) => note.suggestions.slice(0, 1).map((suggestion) => ({ note, suggestion })));
}

/** The learner has looked at these hints' fixes, so typing one of them is no longer their own work. */
export function seeFixes({ fixes, review }: DocumentState, notes: HintNote[], reviewed: string): Change {
  if (reviewed !== review?.text) return {};
  const seen = bestFixes(notes).map(({ note, suggestion }) => recordOf(reviewed, note, suggestion, false));
  return { fixes: withRecords(fixes, seen) };
}

/** A draft now holds these records. */
export function handOverFixes({ fixes }: DocumentState, kept: ShownFix[]): Change {
  return kept.length > 0 ? { fixes: fixes.filter((fix) => !kept.includes(fix)) } : {};
}

/**
 * The note's sentence with all its fixes made: null where they are not likely to make it right, and undefined where
 * nothing can be said. The engine knows nothing of what the learner has hidden, or of the hints that are only kept.
 */
export function correctionFor(state: DocumentState, note: Note): string | null | undefined {
  const { review, changes, dismissed } = state;
  const { sentence } = note;
  if (!review || !sentence?.isFinished || !may(state, 'fixes') || !follow(sentence, changes, 'sentence')) return;
  const hints = correctedWith(state, note);
  if ((isHint(note) && !hints.includes(note)) || hints.some(({ key }) => dismissed.includes(key))) return;
  return sentence.correction ?? (hints.length > 0 ? null : undefined);
}

/** Puts in the note's corrected sentence, as one edit. */
export function takeCorrection(state: DocumentState, note: Note, reviewed = state.review?.text): Change {
  const correction = reviewed === state.review?.text ? correctionFor(state, note) : undefined;
  const place = note.sentence && follow(note.sentence, state.changes, 'sentence');
  if (!place || typeof correction !== 'string') return {};
  const text = replaceSpan(state.text, place, correction);
  return fixTo(state, text, changesBetween(state.text, text).desc, bestFixes(correctedWith(state, note)));
}

/** The fixes that need no thought. A hint whose sentence has changed may be out of date, so it is not one of them. */
export function sureFixes(state: DocumentState, among = state.shown): Fix[] {
  if (!may(state, 'fixes')) return [];
  return state.shown.filter(isHint).flatMap((note) => {
    const [suggestion] = note.suggestions;
    const isSure =
      among.includes(note) && note.sure && !note.isLessCertain && !note.isKept && !state.doubtful.includes(note);
    return isSure && suggestion !== undefined ? [{ note, suggestion }] : [];
  });
}

/** Opens the hint after or before the open one, or else the first after or before `cursor`. It wraps round. */
export function stepHint(state: DocumentState, by: 1 | -1, cursor: number): Change {
  // The Words tab draws its colours in the place of the marks, and a job may have no hints.
  const tab = state.tab === 'plan' && state.steps.length > 0 ? 'plan' : 'hints';
  const notes = tab === 'plan' ? state.steps : state.shown.filter(standsAlone);
  const at = notes.findIndex(({ id }) => id === state.open?.id);
  const passed = notes.filter((note) => (follow(note, state.changes, note.reach)?.end ?? 0) < cursor).length;
  const next = notes.at((at >= 0 ? at + by : passed + Math.min(by, 0)) % notes.length);
  if (!next) return {};
  return { open: { id: next.id, where: 'text', takesFocus: true }, spotlight: null, tab };
}

/** After the last job, a check makes the next plan. */
export function nextJob(state: DocumentState): Change {
  const next = jobAfter(state);
  return next ? chooseJob(state, next.key) : { ...askForCheck(state), tab: 'plan' };
}

export function dismiss({ dismissed }: DocumentState, ...keys: string[]): Change {
  return { dismissed: [...dismissed, ...keys], open: null };
}

export function showDismissed(state: DocumentState): Change {
  const plan = state.review && planOn({ ...state, dismissed: [] }, state.review, null, null);
  return { dismissed: [], open: null, plan };
}

export function changeSettings(state: DocumentState, change: Partial<Settings>): Change {
  const [before, settings] = [state.settings, { ...state.settings, ...change }];
  if (shallow(before, settings)) return {};
  const hasNewSpellings = settings.variety !== before.variety || !shallow(settings.ownWords, before.ownWords);
  const isOutOfDate = (hasNewSpellings && state.review) || (settings.checkWhileTyping && !before.checkWhileTyping);
  return { settings, ...(isOutOfDate && refresh(state)) };
}

/** The draft that was kept still holds the word's hints, so they are hidden too, or practice would bring them back. */
export function addOwnWord(state: DocumentState, word: string): Change {
  const same = state.shown.filter((note) => isHint(note) && textOf(state.review?.text ?? '', note).trim() === word);
  return {
    ...dismiss(state, ...same.map(({ key }) => key)),
    ...changeSettings(state, { ownWords: [...new Set([...state.settings.ownWords, word])] }),
  };
}

/** Starts an exam that ends at this time, or with null takes the clock away without ending one. */
export function setClock(state: DocumentState, examEndsAt: number | null): Change {
  if (examEndsAt === state.examEndsAt) return {};
  return {
    ...CLEARED,
    examEndsAt,
    beforeFix: null,
    isExamOver: false,
    examEnd: examEndsAt === null ? state.examEnd : null,
  };
}

export function endExam(state: DocumentState, now: number): Change {
  if (state.examEndsAt === null) return {};
  const examEnd = { at: Math.min(now, state.examEndsAt), text: state.text, isSeen: false };
  return inTurn(
    state,
    () => ({ examEndsAt: null, examEnd, isExamOver: true }),
    (over) => (obstacleOf(over) === 'empty' ? {} : askForCheck(over)),
  );
}

export function goOnAfterExam(): Change {
  return { isExamOver: false };
}

/** The learner has been told that their exam ended, so other screens need not tell them. */
export function seeExamEnd({ examEnd }: DocumentState): Change {
  return examEnd && !examEnd.isSeen ? { examEnd: { ...examEnd, isSeen: true } } : {};
}

/** Takes everything from the record that another tab stored. */
export function adopt(state: DocumentState, content: Content): Change {
  const isAnotherResult = content.checkedText === null || content.examEndsAt !== state.examEndsAt;
  return inTurn(
    state,
    (now) => showText(now, content.text),
    () => (isAnotherResult ? CLEARED : {}),
    ({ text }) => ({ ...content, text }),
    () => (content.examEndsAt === state.examEndsAt ? {} : { isExamOver: content.examEnd !== null }),
    (now) => (now.checkedText === null || now.isAsked ? {} : resume(now)),
  );
}
