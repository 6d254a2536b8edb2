import type { ReactElement } from 'react';
import type { ReaderChoice } from '../../storage/task';
import { useTutor } from '../document/context';
import { useEngine } from '../engine/store';
import { reader } from '../messages/reader';
import { isInUse, useReader } from '../reader/store';

/** Shown while the large reader's hints are still to come, so that the first ones are not taken for all there are. */
export function ReadingProgress({ choice }: { choice?: ReaderChoice }): ReactElement | null {
  const hasReader = useReader((state) => isInUse(state, choice));
  const isRunning = useEngine(({ status }) => status === 'ready');
  const share = useTutor(({ review, request }) =>
    review && request && !review.isFinished ? (review.assessment.readUpTo ?? 0) / review.text.length : null,
  );
  if (!hasReader || !isRunning || share === null) return null;
  return (
    <label className="reading-progress muted small no-print">
      {reader.reading}
      <progress value={share} />
    </label>
  );
}
