import { dropModels, isClaimed, modelKey } from '../model-cache';
import { isReaderPart } from './parts';

/** Of every release, with any pieces of a download that was cut. */
export function dropReaders(): Promise<void> {
  return dropModels(isReaderPart);
}

/** A frame has no service worker to remove the reader of an earlier release. */
export function dropOldReaders(presentUrls: string[]): Promise<void> {
  const present = presentUrls.map(modelKey);
  return dropModels(async (key) => isReaderPart(key) && !present.includes(key) && !(await isClaimed(key)));
}
