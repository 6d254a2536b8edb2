import { parseAddress } from '../shared/site/address';
import { ROUTES } from './routes';
import { languageOf, preferredLanguage } from '../shared/language/language';
import { languageStore, rememberedLanguage, setDocumentLanguage, showLanguage } from '../shared/language/store';

function followScreen(): void {
  languageStore.setState({ isEnglishOnly: ROUTES.get(parseAddress(location.hash).screen)?.isEnglishOnly ?? false });
}

/** Settles the language before anything is drawn: the one that a frame's address names, or else the last chosen. */
export async function startLanguage(): Promise<void> {
  const { screen, query } = parseAddress(location.hash);
  const options = screen === 'embed' ? query : new URLSearchParams();
  languageStore.subscribe(setDocumentLanguage);
  languageStore.setState({ remembers: options.get('save') !== 'off', own: preferredLanguage(navigator.languages) });
  followScreen();
  addEventListener('hashchange', followScreen);
  await showLanguage(languageOf(options.get('lang')) ?? rememberedLanguage() ?? 'en');
}
