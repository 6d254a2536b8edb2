import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH_MESSAGES } from './catalogue';
import { LANGUAGES, type Catalogue, type Language } from '../language/language';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** The names of a message's values and tags. A literal has no name, and is of type 0 to the parser. */
function namesIn(elements: Elements): string[] {
  return elements.flatMap((element) => [
    ...('value' in element && Number(element.type) !== 0 ? [element.value] : []),
    ...('children' in element ? namesIn(element.children) : []),
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => namesIn(value)) : []),
  ]);
}

function placeholdersOf(message: string, language: Language): string {
  const names = new Set(namesIn(new IntlMessageFormat(message, LANGUAGES[language].locale).getAst()));
  // A translation may set apart English words that the English message had no need to.
  names.delete('q');
  return [...names].sort().join(', ');
}

function faultOf(english: string, translation: string | undefined, language: Language): string | undefined {
  if (!translation?.trim()) return `missing: ${english}`;
  // In ICU, a straight apostrophe before a brace or a tag turns what follows into plain text.
  if (/'[{<#]/.test(translation)) return 'a straight apostrophe hides a placeholder: use ’';
  if (english.includes('<q>') && !translation.includes('<q>')) return 'the <q> tags are missing';
  try {
    const [wanted, found] = [placeholdersOf(english, 'en'), placeholdersOf(translation, language)];
    return wanted === found ? undefined : `has {${found}}, but the English has {${wanted}}`;
  } catch (error) {
    return `not valid ICU: ${String(error)}`;
  }
}

/** Where a catalogue fails to match the English one, a line for each key. */
export function differencesFromEnglish(language: Language, catalogue: Catalogue): string[] {
  const known = new Set(ENGLISH_MESSAGES.map(({ id }) => id));
  return [
    ...ENGLISH_MESSAGES.flatMap(({ id, defaultMessage }) => {
      const fault = faultOf(defaultMessage, catalogue[id], language);
      return fault ? `${id}: ${fault}` : [];
    }),
    ...Object.keys(catalogue).flatMap((id) => (known.has(id) ? [] : `${id}: no such key`)),
  ];
}
