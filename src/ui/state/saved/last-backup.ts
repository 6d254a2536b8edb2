import { create } from 'zustand';
import { browserNotes } from '../../../storage/notes';

const NOTE = 'backed-up';

/** When a backup was last handed to this browser's downloads; 0 if never. */
export const useLastBackup = create<number>(() => Number(browserNotes.get(NOTE)) || 0);

export function noteBackup(time: number): void {
  browserNotes.set(NOTE, String(time));
  useLastBackup.setState(time, true);
}
