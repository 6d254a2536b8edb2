import { useMemo } from 'react';
import { create } from 'zustand';
import { idFrom, newId, type Collection, type Identified } from '../../../storage/collection';
import { browserNotes, tabNotes } from '../../../storage/notes';
import { DEFAULT_SETTINGS, profiles, type Profile, type Settings } from '../../../storage/records';
import { t } from '../../shared/language/t';
import { saving } from '../../shared/messages/saving';
import { database, lastErasure, useRecords } from './database';

const NOTE = 'profile';

interface ProfileState {
  /** Who is using this tab. Null until the profiles are read. */
  profile: Profile | null;
}

export const useProfileStore = create<ProfileState>(() => ({ profile: null }));

/** Each tab keeps its own learner, and a new tab starts with the last one chosen. */
export function chooseProfile(profile: Profile): void {
  tabNotes.set(NOTE, profile.id);
  browserNotes.set(NOTE, profile.id);
  useProfileStore.setState({ profile });
}

export function addProfile(name: string, id = newId()): void {
  const profile = { id, name, createdAt: Date.now(), settings: DEFAULT_SETTINGS };
  chooseProfile(profile);
  void database.put(profiles, profile, (stored) => [stored]);
}

function followProfiles(): void {
  const all = database.loaded(profiles);
  if (!all) return;
  const current = useProfileStore.getState().profile;
  const kept = current && database.get(profiles, current.id);
  if (kept) return kept === current ? undefined : useProfileStore.setState({ profile: kept });
  const noted = [tabNotes.get(NOTE), browserNotes.get(NOTE)].filter((id) => id && id !== current?.id);
  const next = noted.map((id) => all.find((profile) => profile.id === id)).find(Boolean) ?? all[0];
  if (next) return chooseProfile(next);
  // Tabs that find no profile must agree on the new one. A note can be too slow for those that hear of an erasure.
  const erasure = current && lastErasure();
  addProfile('', erasure ? idFrom(erasure) : (noted.at(-1) ?? undefined));
}

database.subscribe(followProfiles);
void database.all(profiles);

export function useProfile(): Profile | null {
  return useProfileStore((state) => state.profile);
}

/** Learners with no name are numbered, where there are several. */
export function shownName({ id, name }: Profile): string {
  if (name) return name;
  const unnamed = (database.loaded(profiles) ?? []).filter((profile) => !profile.name);
  const place = unnamed.sort((a, b) => a.createdAt - b.createdAt).findIndex((profile) => profile.id === id);
  return unnamed.length > 1 && place >= 0 ? `${t(saving.unnamed)} ${place + 1}` : t(saving.unnamed);
}

/** The defaults until the profile is read. */
export function useSettings(): Settings {
  return useProfileStore((state) => state.profile?.settings ?? DEFAULT_SETTINGS);
}

export function changeSettings(change: Partial<Settings>): void {
  const { profile } = useProfileStore.getState();
  if (profile) void database.put(profiles, { ...profile, settings: { ...profile.settings, ...change } });
}

export function addOwnWord(word: string): void {
  const known = useProfileStore.getState().profile?.settings.ownWords ?? [];
  changeSettings({ ownWords: [...new Set([...known, word])] });
}

/** The current learner's records; undefined while they are read. */
export function useOwnRecords<T extends Identified & { owner: string }>(collection: Collection<T>): T[] | undefined {
  const all = useRecords(collection);
  const owner = useProfile()?.id;
  return useMemo(() => (owner ? all?.filter((record) => record.owner === owner) : undefined), [all, owner]);
}
