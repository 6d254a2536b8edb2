import languages from '../../../../content/languages.json' with { type: 'json' };

/** Each language under its own name, so that a learner with no English can find it. `locale` formats its numbers. */
export const LANGUAGES = languages;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** ICU messages by key. */
export type Catalogue = Readonly<Partial<Record<string, string>>>;

/** Reads a tag as learning platforms write it, such as "pt-BR" or "zh_cn". Undefined for a language that we lack. */
export function languageOf(tag: string | null): Language | undefined {
  const [code] = tag?.toLowerCase().split(/[-_]/) ?? [];
  return LANGUAGE_CODES.find((language) => language === code);
}

/** The first of the browser's languages that we have, unless that is English. */
export function preferredLanguage(tags: readonly string[]): Exclude<Language, 'en'> | undefined {
  const first = tags.map(languageOf).find(Boolean);
  return first === 'en' ? undefined : first;
}
