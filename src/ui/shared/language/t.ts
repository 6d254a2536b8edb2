import { IntlMessageFormat } from 'intl-messageformat';
import type { Values } from '../../../engine/teaching/wording';
import { LANGUAGES, type Language } from './language';
import type { Message, ValuesFor } from './message';
import { languageStore, shownLanguage } from './store';

const parsed = new Map<string, IntlMessageFormat>();

/** A message in the language on the screen, or in English where it has no translation. */
export function translationOf({ id, defaultMessage }: Message): { format: IntlMessageFormat; language: Language } {
  const state = languageStore.getState();
  const translation = shownLanguage(state) === 'en' ? undefined : state.catalogue[id];
  const [language, source] = translation ? [state.chosen, translation] : (['en', defaultMessage] as const);
  const key = `${language} ${source}`;
  const format = parsed.get(key) ?? new IntlMessageFormat(source, LANGUAGES[language].locale);
  parsed.set(key, format);
  return { format, language };
}

/** Keeps words in their own order, with their punctuation, inside a sentence that runs right to left. */
function isolated(words: string, language: Language): string {
  return LANGUAGES[language].dir === 'rtl' ? `\u2068${words}\u2069` : words;
}

/** English words in quotation marks. */
export function quoted(words: string, language = shownLanguage()): string {
  return isolated(`“${words}”`, language);
}

/** A message as plain text. Call it when the text is shown, since the language can change. */
export function t<Given extends Message>(message: Given, ...values: ValuesFor<Given['id']>): string;
export function t(message: Message, values: Values = {}): string {
  const { format, language } = translationOf(message);
  const apart = Object.entries(values).map(
    ([name, value]) => [name, typeof value === 'string' ? isolated(value, language) : value] as const,
  );
  return String(
    format.format<string>({ ...Object.fromEntries(apart), q: (words) => quoted(words.join(''), language) }),
  );
}
