// Takes the place of downloads.ts in the single file, whose page sends the models, in base 64, as its first message.
import { strToU8 } from 'fflate';
import type { ModelSource } from '../engine/model-files';

const given = new Promise<Record<string, string>>((resolve) =>
  addEventListener('message', ({ data }: MessageEvent<Record<string, string>>) => resolve(data), { once: true }),
);

export const areModelsStored = (): Promise<boolean> => Promise.resolve(true);

export function siteModels(onProgress: (share: number) => void): ModelSource {
  onProgress(1);
  return async (name) => strToU8(atob((await given)[name] ?? ''), true);
}
