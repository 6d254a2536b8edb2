import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import * as v from 'valibot';
import { mistake, parseFile, pathsIn, type Files } from './files';
import { lessonMessages, type Entry } from './lessons';

export const VALUE_TYPES = 'src/ui/shared/language/message-values.ts';

/** Names and examples of English, which a learner's screen shows as they are in every language. */
const STAYS_ENGLISH =
  /^(shell\.name|launcher\.fileName|kinds\..+\.(wrong|right)|hints\.explain\.spacing(Wrong|Right)|feedback\..+\.example)$/;

const LanguagesSchema = v.record(
  v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/, 'a code is two or three small letters')),
  v.strictObject({
    name: v.string(),
    tag: v.string(),
    locale: v.pipe(
      v.string(),
      v.check((locale) => /^[a-z]{2,3}(-\w{1,8})*$/.test(locale), 'is not a locale such as "de" or "pt-BR"'),
    ),
    dir: v.picklist(['ltr', 'rtl']),
    offer: v.optional(v.string()),
  }),
);

const TreeSchema: v.GenericSchema = v.lazy((input) =>
  input && typeof input === 'object' ? v.record(v.string(), TreeSchema) : v.string(),
);

function entriesOf(path: string, id: string, tree: unknown): Entry[] {
  if (typeof tree === 'string') return [{ path, id, english: tree }];
  return Object.entries(tree ?? {}).flatMap(([name, branch]) => entriesOf(path, `${id}.${name}`, branch));
}

/** The screens' messages. The keys of `hand-in.json` start with `handIn`. */
export function screenMessages(files: Files, mistakes: string[] = []): Entry[] {
  return pathsIn(files, 'messages').flatMap((path) => {
    const name = basename(path, '.json').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    return entriesOf(path, name, parseFile(files, path, TreeSchema, mistakes));
  });
}

/** All that a translation must hold. */
export function messagesToTranslate(files: Files): Entry[] {
  return [...screenMessages(files), ...lessonMessages(files)].filter(
    ({ path, id, english }) => english !== '' && !path.startsWith('messages/teacher/') && !STAYS_ENGLISH.test(id),
  );
}

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** The parser's types of element: 0 is plain text, 2 is `{name, number}`, and 6 is a plural. */
function valuesIn(elements: Elements): { name: string; isNumber: boolean }[] {
  return elements.flatMap((element) => {
    if ('children' in element && element.value !== 'q') throw new Error(`<${element.value}> is not <q>`);
    if ('children' in element) return valuesIn(element.children);
    if (!('value' in element) || Number(element.type) === 0) return [];
    const inside = 'options' in element ? Object.values(element.options).flatMap(({ value }) => valuesIn(value)) : [];
    return [{ name: element.value, isNumber: [2, 6].includes(element.type) }, ...inside];
  });
}

const parsed = new Map<string, Elements>();

/** The type of each value that a message names. Throws if the message is not valid. */
function valuesOf(message: string): Record<string, string> {
  // In ICU, a straight apostrophe before a brace or a tag turns what follows into plain text.
  if (/'[{<#]/.test(message)) throw new Error('a straight apostrophe hides a placeholder: use ’');
  const elements = parsed.get(message) ?? new IntlMessageFormat(message, 'en').getAst();
  parsed.set(message, elements);
  const values = valuesIn(elements);
  const numbers = values.filter(({ isNumber }) => isNumber).map(({ name }) => name);
  const names = values.map(({ name }) => name).sort();
  return Object.fromEntries(names.map((name) => [name, numbers.includes(name) ? 'number' : 'string | number']));
}

function typeOf({ id, english }: Entry): string | undefined {
  const values = Object.entries(valuesOf(english)).map(([name, type]) => `${name}: ${type}`);
  return values.length > 0 ? `  '${id}': { ${values.join('; ')} };` : undefined;
}

/** TypeScript sees the keys of a JSON file but not its text, so each message's values are written out for it. */
export function valueTypes(files: Files): string {
  const lines = screenMessages(files).flatMap((entry) => typeOf(entry) ?? []);
  return `// Written by \`npm run content -- types\`.\nexport interface MessageValues {\n${lines.join('\n')}\n}\n`;
}

function translationFault(english: string, translation: string | undefined): string | undefined {
  if (!translation?.trim()) return `missing: ${english}`;
  if (english.includes('<q>') && !translation.includes('<q>')) return 'the <q> tags are missing';
  const [wanted, found] = [english, translation].map((message) => Object.keys(valuesOf(message)).join(', '));
  return wanted === found ? undefined : `has {${found}}, but the English has {${wanted}}`;
}

export function mistakesInMessages(files: Files): string[] {
  const mistakes: string[] = [];
  function check(path: string, id: string, findFault: () => string | undefined): void {
    try {
      const fault = findFault();
      if (fault) mistakes.push(mistake(path, id, fault));
    } catch (error) {
      mistakes.push(mistake(path, id, `not a valid message: ${error instanceof Error ? error.message : ''}`));
    }
  }

  const types = readFileSync(VALUE_TYPES, 'utf8').split('\n');
  for (const entry of screenMessages(files, mistakes)) {
    const given = types.find((line) => line.startsWith(`  '${entry.id}':`));
    const fault = `its values are not those that the code gives, ${/\{.*\}/.exec(given ?? '')?.[0] ?? 'which are none'}`;
    check(entry.path, entry.id, () => (typeOf(entry) === given ? undefined : fault));
  }
  for (const { path, id, english } of lessonMessages(files)) check(path, id, () => void valuesOf(english));
  const languages = parseFile(files, 'languages.json', LanguagesSchema, mistakes);
  // A mistake in the English would be blamed on every translation.
  if (!languages || mistakes.length > 0) return mistakes;

  const wanted = new Map(messagesToTranslate(files).map(({ id, english }) => [id, english]));
  const paths = Object.keys(languages).flatMap((code) => (code === 'en' ? [] : `translations/${code}.json`));
  for (const path of paths) {
    const catalogue = parseFile(files, path, v.record(v.string(), v.string()), mistakes);
    if (!catalogue) continue;
    for (const [id, english] of wanted) check(path, id, () => translationFault(english, catalogue[id]));
    for (const id of Object.keys(catalogue)) if (!wanted.has(id)) mistakes.push(mistake(path, id, 'no such key'));
  }
  const unlisted = pathsIn(files, 'translations').filter((path) => !paths.includes(path));
  return [...mistakes, ...unlisted.map((path) => mistake(path, 'its language is not in content/languages.json'))];
}
