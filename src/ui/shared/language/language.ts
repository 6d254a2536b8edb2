/** Each language under its own name, so that a learner with no English can find it. `locale` formats its numbers. */
export const LANGUAGES = {
  en: { name: 'English', tag: 'en', locale: 'en-GB', dir: 'ltr' },
  es: { name: 'Español', tag: 'es', locale: 'es', dir: 'ltr' },
  pt: { name: 'Português', tag: 'pt', locale: 'pt', dir: 'ltr' },
  fr: { name: 'Français', tag: 'fr', locale: 'fr', dir: 'ltr' },
  tr: { name: 'Türkçe', tag: 'tr', locale: 'tr', dir: 'ltr' },
  vi: { name: 'Tiếng Việt', tag: 'vi', locale: 'vi', dir: 'ltr' },
  // Tasks, levels and the clock have Western digits, and browsers differ on which digits plain "ar" means.
  ar: { name: 'العربية', tag: 'ar', locale: 'ar-u-nu-latn', dir: 'rtl' },
  zh: { name: '简体中文', tag: 'zh-Hans', locale: 'zh-Hans', dir: 'ltr' },
  ja: { name: '日本語', tag: 'ja', locale: 'ja', dir: 'ltr' },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** ICU messages by key. */
export type Catalogue = Readonly<Partial<Record<string, string>>>;

/** Reads a tag as learning platforms write it, such as "pt-BR" or "zh_cn". Undefined for a language that we lack. */
export function languageOf(tag: string | null): Language | undefined {
  const [code] = tag?.toLowerCase().split(/[-_]/) ?? [];
  return LANGUAGE_CODES.find((language) => language === code);
}
