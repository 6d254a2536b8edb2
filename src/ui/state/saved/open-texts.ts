import { create } from 'zustand';
import { profiles } from '../../../storage/records';
import { database } from './database';
import type { Keeper } from './keeper';

/** The keepers of the texts that are on the screen. */
export const useOpenTexts = create<Keeper[]>(() => []);

/** Counts a text as open, and so saves it whenever the page is left, until the function that it gives is called. */
export function holdOpen(keeper: Keeper): () => void {
  useOpenTexts.setState((open) => [...open, keeper], true);
  return () => useOpenTexts.setState((open) => open.filter((other) => other !== keeper), true);
}

/** Resolves to whether everything typed so far is on the disk. */
export async function saveEverything(): Promise<boolean> {
  await Promise.all(useOpenTexts.getState().map((keeper) => keeper.save()));
  return database.flush();
}

/** Whether the browser has refused to store some work. */
export function hasWorkInMemory(): boolean {
  // Every visit makes a profile, which is nobody's work.
  return database.state !== 'working' && database.unsavedCollections().some((name) => name !== profiles.name);
}

addEventListener('pagehide', () => void saveEverything());
document.addEventListener('visibilitychange', () => void saveEverything());
addEventListener('beforeunload', (event) => {
  void saveEverything();
  if (hasWorkInMemory()) event.preventDefault();
});
