import { contains } from '../../../engine/text/span';
import { normalise } from '../../../engine/text/tokens';
import { oldestFirst } from '../../../storage/drafts';
import type { Draft, Writing } from '../../../storage/records';
import type { StoredHint } from '../../../storage/result';
import { allows } from '../../../storage/task';
import { helpOn, withoutDismissed } from '../../state/results/visible';
import { textOf } from '../../shared/feedback/context';
import { lessonIdOf } from '../../shared/lessons/address';
import { hasExercises } from '../../shared/lessons/names';

/** One of the learner's sentences that drew hints. */
export interface Mistake {
  writingId: string;
  sentence: string;
  /** As the learner saw them, less those that they hid. Their offsets are into the sentence. */
  hints: StoredHint[];
}

/** A lesson that the learner's hints named, so many times. */
export interface Need {
  /** The latest text with such a hint. */
  writingId: string;
  lesson: string;
  count: number;
}

export interface Material {
  /** Newest first. An error that stays through several drafts of a text is listed once, as it first stood. */
  mistakes: Mistake[];
  /** The commonest first. */
  needs: Need[];
}

export function lessonOfHint({ point }: StoredHint, mayFix = true): string | undefined {
  return point && [lessonIdOf(point, mayFix), point.id].find(hasExercises);
}

/** A hint that was hidden in one draft may stand between other words in another. */
function hiddenWordsOf(writing: Writing | undefined): Set<string> {
  return new Set(writing?.dismissed.map((key) => key.split('|')[1] ?? '').filter(Boolean));
}

export function materialOf(drafts: Draft[], writings: Writing[]): Material {
  const writingsById = new Map(writings.map((writing) => [writing.id, writing]));
  const seenErrors = new Set<string>();
  const mistakes = new Map<string, Mistake>();
  const needs = new Map<string, Need>();

  for (const draft of drafts.toSorted(oldestFirst)) {
    const { writingId, firstId, text } = draft;
    const writing = writingsById.get(writingId);
    const help = helpOn(writing);
    const { result } = withoutDismissed(draft, writing);
    if (draft.isSample || !result?.scores || result.flags.includes('nonsense') || !allows(help, 'hints')) continue;
    const hidden = hiddenWordsOf(writing);
    const shown = result.hints.filter((hint) => !hidden.has(normalise(textOf(text, hint))));
    for (const place of result.wrongSentences) {
      const own = shown.filter((hint) => contains(place, hint));
      const fresh = own.filter((hint) => !seenErrors.has([firstId, hint.type, textOf(text, hint), hint.fix].join()));
      for (const hint of fresh) {
        seenErrors.add([firstId, hint.type, textOf(text, hint), hint.fix].join());
        const lesson = lessonOfHint(hint, allows(help, 'fixes'));
        if (lesson) needs.set(lesson, { writingId, lesson, count: (needs.get(lesson)?.count ?? 0) + 1 });
      }
      // An exercise on the learner's own sentence gives its fix away.
      if (fresh.length === 0 || !allows(help, 'fixes')) continue;
      const sentence = textOf(text, place);
      const hints = own.map((hint) => ({ ...hint, start: hint.start - place.start, end: hint.end - place.start }));
      mistakes.set(sentence, { writingId, sentence, hints });
    }
  }
  return {
    mistakes: [...mistakes.values()].reverse(),
    needs: [...needs.values()].reverse().sort((a, b) => b.count - a.count),
  };
}
