import { wordings } from '../../../engine/teaching/wording';
import type { Section } from '../language/section';

/** What to do, for each shape of exercise. */
export const exercises = wordings('exercise', {
  choose: 'Choose the right one.',
  gap: 'Fill the gap.',
  find: 'Find the wrong word.',
  order: 'Put the words in order.',
});

export const guidance = wordings('guidance', {
  tab: 'Advice',
  intro: 'These are ideas to make your text better. They are not mistakes, and they are not part of your level.',
  teaser: 'See {count, plural, one {# piece} other {# pieces}} of advice',
  wayUp: 'See the way to the next level',
  checklist: 'What this kind of text needs',
  found: 'We found this',
  misfit: 'This does not fit',
  'not-found': 'We did not find this',
  register: 'Formal style',
  vocabulary: 'More exact words',
  style: 'Sentences and paragraphs',
  showAll: 'Show {count, number} more',
  change: 'Change to <q>{words}</q>',
  toTry: 'Grammar to try next',
  used: 'Grammar in your text',
  usedNote: 'We found these forms. Check that you used them correctly.',
  noneUsed: 'We did not find any of the forms on our list.',
  source: 'The levels come from the CEFR-J Grammar Profile.',
});

export const examPractice = wordings('exam', {
  title: 'Exam practice',
  lead: 'Timed tasks in the shape of well-known exams. We wrote them; they are not real exam questions.',
  everyTask: 'All tasks',
  everyExam: 'Only exam tasks',
  estimate: '{exam} estimate',
  range: '{low, number}–{high, number}',
  below: 'Below {below, number}',
  cambridge: 'This is the Cambridge English Scale range for level {level}.',
  ielts: 'This is the IELTS band range for level {level}.',
  outside: 'Level {level} is outside the range of this exam.',
  caution: 'It is an estimate from one text, not an exam result. The exam’s owners do not endorse Redraft.',
  open: 'Read an answer at level {level}',
  answer: 'An answer at level {level}',
  origin: 'An AI model wrote this answer to show the level. Learn from it, but do not copy it.',
  notes: 'What makes it {level}',
});

/** What some words of a model answer do. */
export const answerNotes = wordings('answer', {
  link: 'This links one idea to the next.',
  reason: 'This gives a reason or a result, not only a fact.',
  detail: 'A real detail helps the reader to see it.',
  word: 'This word is more exact than a plain one.',
  phrase: 'These words often go together, so they sound natural.',
  relative: 'This adds information without a new sentence.',
  conditional: 'This joins a condition to its result.',
  passive: 'The passive puts the focus on what happens, not on who does it.',
  tenses: 'This tense shows what came first, or what was in progress.',
  hedge: 'This shows how sure the writer is.',
  concession: 'The writer accepts the other side, and then answers it.',
  emphasis: 'A special word order makes this stand out.',
  participle: 'A short opening part adds a second idea in few words.',
  noun: 'One noun phrase holds a whole idea.',
  image: 'This makes a picture with words.',
  reader: 'A question speaks directly to the reader.',
  polite: 'This is a friendly way to invite or suggest.',
  overview: 'The main pattern comes before the details.',
  compare: 'This compares the numbers, and does not only list them.',
});

export const worksheet = {
  title: 'Worksheet',
  name: 'Name',
  key: 'Answer key',
  origin: 'The lessons and exercises are model-written.',
} satisfies Section;
