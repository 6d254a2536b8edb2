import { expect, test } from 'vitest';
import { testEngine } from '../../../engine/testing/engine';
import { markedHint } from '../../../engine/testing/marked-hints';
import { feedback } from './feedback';
import { hints } from './hints';
import { kinds } from './kinds';
import { level } from './level';
import { write } from './write';

/** The whole sentences of a section. Labels and examples of mistakes are left out. */
function sentencesOf(message, key = '') {
  if (typeof message === 'object') return Object.entries(message).flatMap(([name, each]) => sentencesOf(each, name));
  return typeof message === 'string' && /[.?]$/.test(message) && !/wrong/i.test(key) ? [message] : [];
}

const OWN_WORDS = Object.values(kinds).map(({ about }) => about(hints.quoted('work')));

// Each line of the snapshot is the tutor's mistake. Never reword a message to suit it.
test.each([
  ['kinds of error', [...sentencesOf(kinds), ...OWN_WORDS]],
  ['hints', sentencesOf(hints)],
  ['level', sentencesOf(level)],
  ['feedback', sentencesOf(feedback)],
  ['write screen', sentencesOf(write)],
])('what we say about the %s draws only the wrong hints that we know of', async (_name, texts) => {
  const engine = await testEngine();
  const found = texts.flatMap((text) => engine.assess({ text }).hints.map((hint) => markedHint(text, hint)));
  expect(texts.length).toBeGreaterThan(5);
  expect(found).toMatchSnapshot();
});
