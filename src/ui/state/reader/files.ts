import { cachedModel } from '../../../worker/model-cache';
import { readerParts } from '../../../worker/reader/parts';
import { IS_PORTABLE } from '../../shared/site/is-portable';

const addressOf = (path: string): string => new URL(path, document.baseURI).href;
const blocks = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('script[data-reader]')];

export const readerUrls = (): string[] => readerParts().map(({ path }) => addressOf(path));
export const readerBytes = (): number => readerParts().reduce((sum, { bytes }) => sum + bytes, 0);
export const megabytes = (): number => Math.round(readerBytes() / 1e6);

export function urlOf(name: string): string {
  if (!IS_PORTABLE) return addressOf(readerParts().find((part) => part.name === name)?.path ?? name);
  return `data:;base64,${blocks().find(({ dataset }) => dataset.reader === name)?.textContent}`;
}

export async function missingBytes(): Promise<number> {
  const sizes = readerParts().map(async ({ path, bytes }) => ((await cachedModel(addressOf(path))) ? 0 : bytes));
  return (await Promise.all(sizes)).reduce((sum, bytes) => sum + bytes, 0);
}

/** Whether the reader is on this device. Null where it never can be. */
export async function findReader(): Promise<boolean | null> {
  if (IS_PORTABLE) return blocks().length > 0 || null;
  if (readerParts().length === 0) return null;
  // There is no cache over plain HTTP, or where storage is blocked.
  return missingBytes().then(
    (bytes) => bytes === 0,
    () => null,
  );
}
