import { useStore } from 'zustand';
import type { Language } from './language';
import { languageStore, shownLanguage } from './store';

/** The app draws itself again in a new language. Only what React has memoised needs this to follow. */
export function useLanguage(): Language {
  return useStore(languageStore, shownLanguage);
}
