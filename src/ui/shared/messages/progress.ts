import { oneDecimal } from '../language/format';
import { message, translated } from '../language/translated';

export const progress = translated('progress', {
  title: 'Your progress',
  lead: 'A first draft shows what you can do without help, so these charts mostly use first drafts.',
  empty: 'Check a text of your own to see your progress here.',
  start: 'Choose a task',
  overall: {
    title: 'Your overall level',
    basis: message(
      '{texts, plural, =1 {This comes from one text. Write more to make it more exact.} other {This comes from the first drafts of your last # texts.}}',
      (texts: number) => ({ texts }),
    ),
    line: message('from your last {texts, plural, one {# first draft} other {# first drafts}}', (texts: number) => ({
      texts,
    })),
    open: 'See your progress',
  },
  next: {
    title: 'Try this task next',
    practise: 'Practise my mistakes',
  },
  level: {
    title: 'Your level over time',
    first: 'First draft',
    revised: 'Last revision',
    one: message('Your first text was at {level}.', (level: string) => ({ level })),
    steady: message(
      'Your first drafts were at {level} at the start of this chart and at the end.',
      (level: string) => ({ level }),
    ),
    moved: message('Your first drafts went from {from} to {to}.', (from: string, to: string) => ({ from, to })),
    date: 'Date',
    text: 'Text',
    notRevised: 'None',
    score: message('{level} ({score})', (level: string, score: number) => ({ level, score: oneDecimal(score) })),
  },
  periods: {
    recent: message('{count, plural, =1 {Last text} other {Last # texts}}', (count: number) => ({ count })),
    earlier: message('{count, plural, =1 {The text before} other {The # before}}', (count: number) => ({ count })),
  },
  traits: {
    title: 'Your writing skills',
    summary: 'Each skill has a score from 1 to 5. Longer bars are better.',
    column: 'Skill',
  },
  errors: {
    title: 'Mistakes that we found in 100 words',
    summary: message('Shorter bars are better. Work on this first: {kind}', (kind: string) => ({ kind })),
    none: 'We had no hints for your last texts. We do not find every mistake.',
    column: 'Kind of mistake',
  },
  vocabulary: {
    title: 'The level of your words',
    summary: message(
      'In your recent writing, {percent, number}% of the words are at B1 or above.',
      (percent: number) => ({ percent }),
    ),
    column: 'Level of the word',
  },
});
