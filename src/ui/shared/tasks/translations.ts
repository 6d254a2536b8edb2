import type { Language } from '../language/language';

/** By the English, so that a line that a teacher has changed is never shown with its old translation. */
export type TaskTranslations = ReadonlyMap<string, string>;

const FILES = import.meta.glob<Record<string, string>>('../../../../content/task-translations/*.json', {
  import: 'default',
});

const fileOf = (language: Language): string => `../../../../content/task-translations/${language}.json`;

export const hasTaskTranslations = (language: Language): boolean => fileOf(language) in FILES;

export async function loadTaskTranslations(language: Language): Promise<TaskTranslations> {
  return new Map(Object.entries((await FILES[fileOf(language)]?.()) ?? {}));
}
