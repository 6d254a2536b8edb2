import { draftsOf } from '../../../storage/drafts';
import { hasNotes } from '../../../storage/planner';
import type { Draft, Writing } from '../../../storage/records';
import { allows } from '../../../storage/task';
import { isSample } from '../../shared/tasks/sample';
import { helpOn, isInExam, withoutDismissed } from '../../state/results/visible';

/** A text that was left behind several others is not brought up again. */
const LATEST = 3;

export interface Unfinished {
  writing: Writing;
  /** `writing` has words that no check has seen. `revising` was checked once, and its hints are waiting. */
  stage: 'writing' | 'revising';
}

/** The learner's own texts and plans, the latest first. */
export function ownTexts(writings: Writing[], drafts: Draft[]): Writing[] {
  const isOurs = ({ id, text, checkedText }: Writing): boolean =>
    isSample(text) || (Boolean(checkedText) && Boolean(draftsOf(drafts, id).at(-1)?.isSample));
  return writings
    .filter((writing) => (writing.text.trim() !== '' || hasNotes(writing.planner)) && !isOurs(writing))
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

function stageOf(writing: Writing, drafts: Draft[]): Unfinished['stage'] | null {
  const { text, checkedText } = writing;
  const last = drafts.at(-1);
  if (isInExam(writing) || (text !== checkedText && text !== last?.text)) return 'writing';
  const isUnrevised = last?.text === text && last.firstId === last.id && allows(helpOn(writing), 'hints');
  return isUnrevised && withoutDismissed(last, writing).result?.hints.length ? 'revising' : null;
}

/** `texts` are the latest first. */
export function unfinishedOf(texts: Writing[], drafts: Draft[]): Unfinished | undefined {
  return texts.slice(0, LATEST).flatMap((writing) => {
    const stage = writing.isCopy ? null : stageOf(writing, draftsOf(drafts, writing.id));
    return stage ? [{ writing, stage }] : [];
  })[0];
}
