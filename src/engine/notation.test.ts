import { expect, it } from 'vitest';
import { testEngine } from './testing/engine';
import { withFixes } from './testing/fixes';
import { markedHint } from './testing/marked-hints';

const engine = await testEngine();

it.each([
  'Part I describes the village.',
  'Volume I was published in 1867.',
  'World War I ended in 1918.',
  'Elizabeth I was a clever queen.',
  'In Scene I the king meets a witch.',
  'Type I diabetes often begins in childhood.',
  'If x is 3, then y is 9.',
  'Let n be the number of pupils.',
  'The word ends with the letter e.',
  'The vowels are a, e, i, o and u.',
  'Remember to write i before e.',
  'You forgot to dot the i.',
  'Here i is the number of rows.',
  'The have-nots need our help.',
  'We know that a + b = c.',
  'I got an A in maths and a B in art.',
  'Oranges are full of vitamin C.',
  '"What are you doin\' here?" she asked.',
  '"Somethin’ is wrong," he said.',
  '"Keep runnin\'!" shouted the coach.',
  '"Go and get \'em," said Dad.',
  "My uncle loves rock 'n' roll.",
  'eBay sells almost everything.',
  'iTunes was popular ten years ago.',
  'My sister has two iPads and an iPhone.',
  'pH is a measure of acidity.',
  'The film is not suitable for seven-year-olds.',
  'Many 16-year-olds have a job.',
  'We need both short- and long-term plans.',
  'The shop has part- and full-time staff.',
  'The course is for first-, second- and third-year students.',
  'Two passers-by helped my sisters-in-law.',
  'About two-thirds of the class came.',
  'We must re-enter the password.',
  'It is a state-of-the-art gym.',
  'My ex-boyfriend is a non-smoker.',
  'It happened in the mid-1990s.',
  'She has a three-year-old son.',
  'It was a once-in-a-lifetime trip.',
  'They sell anti-ageing creams to the over-fifties.',
])('finds nothing wrong in %j', (text) => {
  expect(engine.assess({ text }).hints.map((hint) => markedHint(text, hint))).toEqual([]);
});

it.each([
  ['The letter i wrote was long.', 'The letter I wrote was long.'],
  ['In this chapter I tells you about it.', 'In this chapter I tell you about it.'],
  ['Tom and i are friends.', 'Tom and I are friends.'],
  ['She doesn t eat meat.', "She doesn't eat meat."],
  ['I think it.s a good idea.', "I think it's a good idea."],
  ['Today I.m very happy.', "Today I'm very happy."],
  ['Let s go home.', "Let's go home."],
  ['We can-t come today.', "We can't come today."],
  ['This is my sister,s room.', "This is my sister's room."],
  ['I m sure that they ll come at five o clock.', "I'm sure that they'll come at five o'clock."],
  ['Thanx for ur letter.', 'Thanks for your letter.'],
  ['Many people came bcoz it was free.', 'Many people came because it was free.'],
  ['The children can dress their selves.', 'The children can dress themselves.'],
  ['He whispered, "Be quiet.', 'He whispered, "Be quiet."'],
  ['"Where are you going? asked Tom.', '"Where are you going?" asked Tom.'],
  ['I bought some fruit (apples and pears.', 'I bought some fruit (apples and pears).'],
])('fixes %j', (text, right) => expect(withFixes(text, engine.assess({ text }).hints)).toBe(right));
