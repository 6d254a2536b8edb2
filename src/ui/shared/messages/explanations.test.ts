import { expect, test } from 'vitest';
import { testEngine } from '../../../engine/testing/engine';
import { markedHint } from '../../../engine/testing/marked-hints';
import { quoted, t } from '../language/t';
import { feedback } from './feedback';
import { hints } from './hints';
import { kinds } from './kinds';
import { level } from './level';
import { outline } from './outline';
import { plan } from './plan';
import { write } from './write';

/** The whole sentences of a section. Labels and examples of mistakes are left out. */
function sentencesOf(message, key = '') {
  if (!message.id) return Object.entries(message).flatMap(([name, each]) => sentencesOf(each, name));
  const isWhole = /[.?]$/.test(message.defaultMessage) && !/\{(?!fewest|most)/.test(message.defaultMessage);
  return isWhole && !/wrong/i.test(key) ? [t(message, { fewest: 20, most: 5000 })] : [];
}

const OWN_WORDS = Object.values(kinds).map(({ about }) => t(about, { words: quoted('work') }));

// Each line of the snapshot is the tutor's mistake. Never reword a message to suit it.
test.each([
  ['kinds of error', [...sentencesOf(kinds), ...OWN_WORDS]],
  ['hints', sentencesOf(hints)],
  ['level', sentencesOf(level)],
  ['feedback', [feedback, outline, plan].flatMap((section) => sentencesOf(section))],
  ['write screen', sentencesOf(write)],
])('what we say about the %s draws only the wrong hints that we know of', async (_name, texts) => {
  const engine = await testEngine();
  const found = texts.flatMap((text) => engine.assess({ text }).hints.map((hint) => markedHint(text, hint)));
  expect(texts.length).toBeGreaterThan(5);
  expect(found).toMatchSnapshot();
});
