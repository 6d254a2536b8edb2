// Signs that the large reader's hints are still to come, so that the first ones are not taken for all there are.
import type { ReactElement } from 'react';
import type { ReaderChoice } from '../../../storage/task';
import { useTutor } from '../document/context';
import { useEngine } from '../engine/store';
import { t } from '../../shared/language/t';
import { reader } from '../../shared/messages/reader';
import { isInUse, useReader } from '../reader/store';

/** Null while it is not reading. */
function useShareRead(choice: ReaderChoice | undefined): number | null {
  const hasReader = useReader((state) => isInUse(state, choice));
  const isRunning = useEngine(({ status }) => status === 'ready');
  const share = useTutor(({ review, request }) =>
    review && request && !review.isFinished ? (review.assessment.readUpTo ?? 0) / review.text.length : null,
  );
  return hasReader && isRunning ? share : null;
}

/** A line along the editor's bar, which is always in view. It moves nothing, since it comes after every fix. */
export function ReadingProgress({ choice }: { choice?: ReaderChoice }): ReactElement | false {
  const share = useShareRead(choice);
  return share !== null && <progress className="reading-progress" aria-label={t(reader.reading)} value={share} />;
}

export function ReadingNote({ choice }: { choice?: ReaderChoice }): ReactElement | false {
  return useShareRead(choice) !== null && <p className="muted small no-print">{t(reader.reading)}</p>;
}
