import { expect, test } from 'vitest';
import { dismissalKey } from './dismissal';
import { explain, fixLabel } from './explain';

/** The brackets mark the hint's place. */
function hintIn(marked, type, action = 'replace') {
  const hint = { start: marked.indexOf('['), end: marked.indexOf(']') - 1, type, action };
  return [hint, marked.replace(/[[\]]/g, '')] as const;
}

test.each([
  ['I [recieved] it.', 'spelling', 'replace', 'Check the spelling of “recieved”.'],
  ['My town []very small.', 'missing-word', 'insert', 'A word is missing between “town” and “very”.'],
  ['Hi. []Is raining.', 'missing-word', 'insert', 'A word is missing before “Is”.'],
  ['See you soon[]\nAnna', 'punctuation', 'insert', 'A punctuation mark is missing after “soon”.'],
  ['I think[,] that it is.', 'punctuation', 'delete', 'Do you need the comma here?'],
  ['It was late[,] we left.', 'punctuation', 'replace', 'Check the punctuation here: “late, we”.'],
  ['We left[.]Then it rained.', 'punctuation', 'add-space', 'Check the spaces in “left.Then”.'],
  ['😀 We love [the ]nature.', 'article', 'delete', 'Do you need “the” here?'],
])('the hint in %j is explained in its own words', (marked, type, action, expected) => {
  expect(explain(...hintIn(marked, type, action))).toBe(expected);
});

test.each([
  ['He [go] home.', 'replace', 'goes', 'Change to “goes”'],
  ['She is []doctor.', 'insert', 'a ', 'Add “a”'],
  ['However[] it rained.', 'insert', ',', 'Add a comma'],
  ['We love [the ]nature.', 'delete', '', 'Remove “the”'],
  ['Yes[ ], please.', 'remove-space', '', 'Remove the space'],
])('the fix for %j says what it does', (marked, action, suggestion, expected) => {
  expect(fixLabel(...hintIn(marked, 'punctuation', action), suggestion)).toBe(expected);
});

test('an enormous word is quoted in part', () => {
  expect(explain(...hintIn(`[${'a'.repeat(5000)}]`, 'spelling')).length).toBeLessThan(100);
});

test('a dismissal has the key that saved texts hold, whatever the keyboard and the sentence before', () => {
  const keyOf = (marked, start) => {
    const [hint, text] = hintIn(marked, 'agreement');
    return dismissalKey(text, hint, { start, end: text.length });
  };
  expect(keyOf("He [don't] know.", 0)).toBe("He|don't|know");
  expect(keyOf('He  [don’t]\nknow.', 0)).toBe("He|don't|know");
  expect(keyOf('Hello. [it] rains.', 7)).toBe('|it|rains');
});
