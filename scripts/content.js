// Lists the mistakes in `content`. With "english" it prints the messages to translate instead, and with "types" it
// writes out the values of each message for the type checker.
import { writeFileSync } from 'node:fs';
import { mistakesIn } from '../src/build/content/check.ts';
import { readContent } from '../src/build/content/files.ts';

const files = readContent();
const [job] = process.argv.slice(2);
if (job === 'english') {
  const { messagesToTranslate } = await import('../src/build/content/messages.ts');
  const catalogue = Object.fromEntries(messagesToTranslate(files).map(({ id, english }) => [id, english]));
  console.log(JSON.stringify(catalogue, null, 2));
} else if (job === 'types') {
  const { VALUE_TYPES, valueTypes } = await import('../src/build/content/messages.ts');
  writeFileSync(VALUE_TYPES, valueTypes(files));
} else if (job) {
  console.error(`"${job}" is neither "english" nor "types".`);
  process.exitCode = 2;
} else {
  const mistakes = await mistakesIn(files);
  console.log([...mistakes, `Mistakes in content: ${mistakes.length}`].join('\n'));
  if (mistakes.length > 0) process.exitCode = 1;
}
