import { useEffect, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import type { Collection, Identified } from '../../../storage/collection';
import { Database, type StorageState } from '../../../storage/database';
import { DATABASE_NAME, Disk } from '../../../storage/disk';
import { recoverUnsaved } from '../../../storage/saving';
import { vault } from './vault';

const disk = vault?.disk ?? new Disk(DATABASE_NAME);
export const database = new Database(DATABASE_NAME, disk);

/** An id that is the same in every tab, and new after each erasure. It is empty before the first. */
export const lastErasure = (): string => String(disk.erasure ?? '');

/** Resolves once the last keystrokes of closed tabs are back in the database. */
export const recovered = recoverUnsaved(database);

export const useStorageState = create<StorageState>(() => database.state);
database.subscribe(() => useStorageState.setState(database.state, true));

/** Every record of a collection, kept up to date; undefined while it is first read. */
export function useRecords<T extends Identified>(collection: Collection<T>): T[] | undefined {
  useEffect(() => void database.all(collection), [collection]);
  return useSyncExternalStore(database.subscribe, () => database.loaded(collection));
}
