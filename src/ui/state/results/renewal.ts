import { useEffect, useMemo } from 'react';
import { MODELS_VERSION } from '../../../engine/models-version';
import { withResult } from '../../../storage/drafts';
import { drafts, writings, type Draft, type Settings } from '../../../storage/records';
import { summarise } from '../../../storage/result';
import { inputFor } from '../engine/input';
import { hasFailed, useEngine, withEngine } from '../engine/store';
import { database } from '../saved/database';
import { useSettings } from '../saved/profile';
import { resultBy } from './results';

const underWay = new Set<string>();

async function renew({ id, text, writingId }: Draft, settings: Settings): Promise<void> {
  await database.all(writings);
  const task = database.get(writings, writingId)?.task;
  const assessment = await withEngine((engine) => engine.assess(inputFor(text, task, settings)));
  // It may have been deleted meanwhile.
  const draft = database.get(drafts, id);
  if (draft) await database.put(drafts, withResult(draft, summarise(assessment)));
}

/**
 * Has the present models read again those of the drafts that older ones assessed, newest first and one at a time,
 * so that a check never waits behind more than one. Gives the number that are left.
 */
export function useRenewal(own: Draft[] | undefined): number {
  const settings = useSettings();
  const isStopped = useEngine(({ status }) => hasFailed(status));
  const stale = useMemo(
    () =>
      (own ?? [])
        .filter((draft) => draft.result && !resultBy(draft, MODELS_VERSION))
        .sort((a, b) => b.createdAt - a.createdAt),
    [own],
  );
  const [next] = stale;
  useEffect(() => {
    if (!next || isStopped || underWay.has(next.id)) return;
    underWay.add(next.id);
    renew(next, settings)
      // <EngineTrouble> shows the failure, and this resumes when the learner tries again.
      .catch(() => undefined)
      .finally(() => underWay.delete(next.id));
  }, [next, isStopped, settings]);
  return stale.length;
}
