import { IntlMessageFormat } from 'intl-messageformat';
import type { Values, Wording } from '../../../engine/teaching/wording';
import { LANGUAGES, type Catalogue, type Language } from './language';

let spoken: { language: Language; catalogue: Catalogue } = { language: 'en', catalogue: {} };
const formats = new Map<string, IntlMessageFormat>();

/** Every message that is read from now on is in this language. */
export function speak(language: Language, catalogue: Catalogue): void {
  if (language === spoken.language) return;
  spoken = { language, catalogue };
  formats.clear();
}

export function locale(): string {
  return LANGUAGES[spoken.language].locale;
}

export function formatOf({ id, defaultMessage }: Wording): IntlMessageFormat {
  const translation = spoken.catalogue[id];
  const format =
    formats.get(id) ??
    new IntlMessageFormat(translation ?? defaultMessage, translation ? locale() : LANGUAGES.en.locale);
  formats.set(id, format);
  return format;
}

/** Keeps words in their own order, with their punctuation, inside a sentence that runs right to left. */
function isolated(words: string): string {
  return LANGUAGES[spoken.language].dir === 'rtl' ? `\u2068${words}\u2069` : words;
}

/** English words in quotation marks. */
export function quoted(words: string): string {
  return isolated(`“${words}”`);
}

/** A message as plain text, for a label, a chart or a spreadsheet. */
export function say(message: Wording, values: Values = {}): string {
  const apart = Object.entries(values).map(
    ([name, value]) => [name, typeof value === 'string' ? isolated(value) : value] as const,
  );
  return String(
    formatOf(message).format<string>({ ...Object.fromEntries(apart), q: (words) => quoted(words.join('')) }),
  );
}

export function oneDecimal(value: number): string {
  return value.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
