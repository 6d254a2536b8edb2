import { classes } from '../../shared/design/classes';
import { follow } from '../../shared/editor/follow';
import type { Mark } from '../../shared/editor/marks';
import { isHint, standsAlone } from './notes';
import type { DocumentState } from './state';

function noteMarks({ shown, doubtful, open }: DocumentState): Mark[] {
  const unsure = new Set(doubtful);
  return shown.map((note) => ({
    start: note.start,
    end: note.end,
    reach: note.reach,
    id: standsAlone(note) ? note.id : undefined,
    className: classes(
      isHint(note) ? 'mark-hint' : `mark-shade-${note.sentence.shade}`,
      isHint(note) && (note.isLessCertain || unsure.has(note)) && 'is-unsure',
      note.id === open?.id && 'is-open',
    ),
  }));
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
  return [...(state.tab === 'words' ? levelMarks(state) : noteMarks(state)), ...spotlit].flatMap((mark) => {
    const place = follow(mark, state.changes, mark.reach);
    return place ? [{ ...mark, ...place }] : [];
  });
}
