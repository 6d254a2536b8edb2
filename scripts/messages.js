// With no argument, prints the English messages as JSON. With language codes, lists what their catalogues lack.
import { readFileSync } from 'node:fs';
import { ENGLISH_MESSAGES } from '../src/ui/shared/catalogue/catalogue.ts';
import { differencesFromEnglish } from '../src/ui/shared/catalogue/differences.ts';

const languages = process.argv.slice(2);
if (languages.length === 0) {
  const catalogue = Object.fromEntries(ENGLISH_MESSAGES.map(({ id, defaultMessage }) => [id, defaultMessage]));
  console.log(JSON.stringify(catalogue, null, 2));
}
for (const language of languages) {
  const file = new URL(`../src/ui/shared/language/languages/${language}.json`, import.meta.url);
  const differences = differencesFromEnglish(language, JSON.parse(readFileSync(file, 'utf8')));
  console.log([...differences, `${language}: ${differences.length} to mend`].join('\n'));
  if (differences.length > 0) process.exitCode = 1;
}
