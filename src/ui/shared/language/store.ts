import { createStore } from 'zustand/vanilla';
import { browserNotes } from '../../../storage/notes';
import { LANGUAGES, languageOf, type Catalogue, type Language } from './language';

const NOTE = 'language';

interface LanguageState {
  chosen: Language;
  catalogue: Catalogue;
  /** The last language other than English, or else the browser's, which is one press away from it. */
  own?: Language;
  /** On the teachers' screens, which are not translated. */
  isEnglishOnly: boolean;
  /** False in a frame that must leave the browser's storage alone. */
  remembers: boolean;
}

export const languageStore = createStore<LanguageState>(() => ({
  chosen: 'en',
  catalogue: {},
  isEnglishOnly: false,
  remembers: true,
}));

export function shownLanguage({ chosen, isEnglishOnly } = languageStore.getState()): Language {
  return isEnglishOnly ? 'en' : chosen;
}

/** Tells the browser the language and the direction of the page. */
export function setDocumentLanguage(): void {
  const { tag, dir } = LANGUAGES[shownLanguage()];
  Object.assign(document.documentElement, { lang: tag, dir });
}

async function catalogueOf(language: Language): Promise<Catalogue> {
  if (language === 'en') return {};
  return ((await import(`../../../../content/translations/${language}.json`)) as { default: Catalogue }).default;
}

let wanted: Language = 'en';

/** Loads a language and shows it. False, with nothing changed, if it cannot be loaded. */
export async function showLanguage(language: Language): Promise<boolean> {
  wanted = language;
  const catalogue = await catalogueOf(language).catch(() => undefined);
  // A slow download must not overrule a later choice.
  if (catalogue && language === wanted) {
    languageStore.setState(({ own }) => ({ chosen: language, catalogue, own: language === 'en' ? own : language }));
  }
  return catalogue !== undefined;
}

/** The learner's own choice, which this browser remembers. */
export async function chooseLanguage(language: Language): Promise<boolean> {
  const isShown = await showLanguage(language);
  const { chosen, remembers } = languageStore.getState();
  if (isShown && remembers) browserNotes.set(NOTE, chosen);
  return isShown;
}

export function rememberedLanguage(): Language | undefined {
  return languageStore.getState().remembers ? languageOf(browserNotes.get(NOTE)) : undefined;
}
