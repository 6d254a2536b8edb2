import { pointOf } from '../../../engine/teaching/points';
import type { Point } from '../../../engine/teaching/point';
import { contains } from '../../../engine/text/span';
import { normalise } from '../../../engine/text/tokens';
import { oldestFirst } from '../../../storage/drafts';
import type { Draft, Writing } from '../../../storage/records';
import { allows } from '../../../storage/task';
import { asRenewed } from '../../state/results/results';
import { helpOn, withoutDismissed } from '../../state/results/visible';
import { textOf } from '../../shared/feedback/context';

/** Where a piece of practice comes from. Its schedule is deleted with that text. */
export interface Origin {
  owner: string;
  writingId: string;
}

/** One of the learner's sentences that drew hints. */
export interface Mistake extends Origin {
  sentence: string;
  /** The words under those hints that the learner has not hidden; empty for a gap. */
  wrongWords: string[];
}

/** A teaching point that the learner's hints named, in so many sentences. */
export interface Need extends Origin {
  point: Point;
  count: number;
}

export interface Material {
  /** Newest first. An error that stays through several drafts of a text is listed once, as it first stood. */
  mistakes: Mistake[];
  /** The commonest first. */
  needs: Need[];
}

/** A hint that was hidden in one draft may stand between other words in another. */
function hiddenWordsOf(writing: Writing | undefined): Set<string> {
  return new Set(writing?.dismissed.map((key) => key.split('|')[1] ?? '').filter(Boolean));
}

export function materialOf(drafts: Draft[], writings: Writing[]): Material {
  const writingsById = new Map(writings.map((writing) => [writing.id, writing]));
  const seenErrors = new Set<string>();
  const mistakes = new Map<string, Mistake>();
  const needs = new Map<Point, Need>();

  for (const draft of drafts.toSorted(oldestFirst)) {
    const { owner, writingId, firstId, text } = draft;
    const writing = writingsById.get(writingId);
    const help = helpOn(writing);
    const { result } = withoutDismissed(asRenewed(draft), writing);
    if (draft.isSample || !result?.scores || result.flags.includes('nonsense') || !allows(help, 'hints')) continue;
    const hidden = hiddenWordsOf(writing);
    const shown = result.hints.filter((hint) => !hidden.has(normalise(textOf(text, hint))));
    for (const place of result.wrongSentences) {
      const own = shown.filter((hint) => contains(place, hint));
      const fresh = own.filter((hint) => !seenErrors.has([firstId, hint.type, textOf(text, hint), hint.fix].join()));
      for (const hint of fresh) {
        seenErrors.add([firstId, hint.type, textOf(text, hint), hint.fix].join());
        const point = pointOf(hint.point?.id);
        if (point) needs.set(point, { owner, writingId, point, count: (needs.get(point)?.count ?? 0) + 1 });
      }
      // An exercise on the learner's own sentence gives its fix away.
      if (fresh.length === 0 || !allows(help, 'fixes')) continue;
      const sentence = textOf(text, place);
      mistakes.set(sentence, { owner, writingId, sentence, wrongWords: own.map((hint) => textOf(text, hint)) });
    }
  }
  return {
    mistakes: [...mistakes.values()].reverse(),
    needs: [...needs.values()].reverse().sort((a, b) => b.count - a.count),
  };
}
