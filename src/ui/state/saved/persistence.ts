import { useEffect } from 'react';
import { create } from 'zustand';
import { browserNotes } from '../../../storage/notes';

/**
 * How long the browser will keep our storage.
 * `seven-days`: a tab of Safari, or of any browser on an iPhone or iPad. `may-ask`: the user could grant it.
 * `on-disk`: redraft.html, where a forgotten passphrase or another page can lose it, whatever the browser promises.
 */
export type Persistence = 'kept' | 'may-ask' | 'not-kept' | 'seven-days' | 'on-disk';

const isApple = (): boolean => navigator.vendor.startsWith('Apple');
const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** Apple's installed apps have storage of their own. Elsewhere an installed copy shares the browser's. */
export const isInstalledApart = (): boolean => isApple() && isInstalled();

export async function findPersistence(): Promise<Persistence> {
  if (location.protocol === 'file:') return 'on-disk';
  try {
    if (await navigator.storage.persisted()) return 'kept';
    if (!navigator.userAgent.includes('Firefox/')) {
      // The others answer by their own rules and show nothing, so a button would add nothing.
      if (await navigator.storage.persist()) return 'kept';
    } else if ((await navigator.permissions.query({ name: 'persistent-storage' })).state !== 'denied') return 'may-ask';
  } catch {
    // Over plain HTTP there is nothing to ask.
  }
  return isApple() && !isInstalled() ? 'seven-days' : 'not-kept';
}

const useFound = create<Persistence | null>(() => null);

/** Null while the browser is asked. */
export function usePersistence(): Persistence | null {
  useEffect(() => void findPersistence().then((found) => useFound.setState(found, true)), []);
  return useFound();
}

export async function askToPersist(): Promise<void> {
  useFound.setState((await navigator.storage.persist()) ? 'kept' : 'not-kept', true);
}

const MOVED_IN = 'moved-in';

/** Whether a backup has been opened here, or the user has said that they have none. */
export const useHasMovedIn = create<boolean>(() => browserNotes.get(MOVED_IN) !== null);

export function noteMovedIn(): void {
  browserNotes.set(MOVED_IN, 'yes');
  useHasMovedIn.setState(true, true);
}
