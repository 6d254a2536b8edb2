import { isOfHints } from '../../../engine/plan/job';
import { classes } from '../../shared/design/classes';
import { follow } from '../../shared/editor/follow';
import type { Mark } from '../../shared/editor/marks';
import { isHint } from './notes';
import { jobInHand } from './plan';
import { may, type DocumentState } from './state';

function noteMarks({ marked, doubtful, open }: DocumentState): Mark[] {
  const unsure = new Set(doubtful);
  const hinted = new Set(marked.filter(isHint).map(({ sentence }) => sentence));
  return marked.map((note) => ({
    start: note.start,
    end: note.end,
    reach: note.reach,
    // A shaded sentence opens its own card, unless its next step is a hint that is marked in it.
    id: isHint(note) || !hinted.has(note.sentence) ? note.id : undefined,
    className: classes(
      isHint(note) ? 'mark-hint' : `mark-shade-${note.sentence.shade}`,
      isHint(note) && (note.isLessCertain || unsure.has(note)) && 'is-unsure',
      note.id === open?.id && 'is-open',
    ),
  }));
}

/** The words of a job that is not made of hints. */
function jobMarks(state: DocumentState): Mark[] {
  const job = state.tab === 'plan' && may(state, 'hints') ? jobInHand(state.plan) : undefined;
  if (!job || isOfHints(job) || job.landmark || job.isOver) return [];
  return job.places.map(({ start, end }) => ({ start, end, className: 'mark-job', reach: 'sentence' }));
}

function levelMarks({ review }: DocumentState): Mark[] {
  const words = review?.assessment.words.filter(({ level }) => level !== 'A1') ?? [];
  return words.map(({ start, end, level }) => ({ start, end, className: `mark-level level-${level}` }));
}

/** What the editor draws, at the places that the checked words have moved to. */
export function marksOf(state: DocumentState): Mark[] {
  const spotlit = (state.spotlight?.places ?? []).map(({ start, end }): Mark => ({
    start,
    end,
    className: 'mark-spotlight',
    reach: 'sentence',
  }));
  const marks = state.tab === 'words' ? levelMarks(state) : [...noteMarks(state), ...jobMarks(state)];
  return [...marks, ...spotlit].flatMap((mark) => {
    const place = follow(mark, state.changes, mark.reach);
    return place ? [{ ...mark, ...place }] : [];
  });
}
