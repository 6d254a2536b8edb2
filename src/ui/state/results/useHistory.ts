import { useMemo } from 'react';
import { MODELS_VERSION } from '../../../engine/models-version';
import { drafts, writings } from '../../../storage/records';
import { useRenewal } from './renewal';
import { useOwnRecords } from '../saved/profile';
import { historyOf, type TextHistory } from './history';

/** `waiting` counts the drafts that the present models have yet to read. */
export function useHistory(): { texts: TextHistory[] | undefined; waiting: number } {
  const ownDrafts = useOwnRecords(drafts);
  const ownWritings = useOwnRecords(writings);
  const texts = useMemo(
    () => ownDrafts && ownWritings && historyOf(ownDrafts, ownWritings, MODELS_VERSION),
    [ownDrafts, ownWritings],
  );
  return { texts, waiting: useRenewal(ownDrafts) };
}
