import { scales, type SavedScale } from '../../../../classroom/records';
import { MODELS_VERSION } from '../../../../engine/models-version';
import { change } from './desk';
import { withOwnEngine } from './pool';

export const isOutdated = ({ trained }: SavedScale): boolean => trained.modelsVersion !== MODELS_VERSION;

/** Trains a scale again from the essays that it kept, with the present models, and stores it. */
export function retrain(
  { id, essays }: Pick<SavedScale, 'id' | 'essays'>,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<void> {
  return withOwnEngine(signal, async (engine) => {
    change(scales, id, { trained: await engine.trainScale(essays, onProgress) });
  });
}
