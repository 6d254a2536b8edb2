import type { Flag, UncreditedReason } from '../../../engine/assessment';
import { MAX_WORDS, MIN_SCORED_WORDS } from '../../../engine/assessment';
import type { Level } from '../../../engine/scales';
import { message, translated } from '../language/translated';

const range = translated('level.probably', {
  one: message('It is probably {level}.', (level: string) => ({ level })),
  two: message('It is probably between {low} and {high}.', (low: string, high: string) => ({ low, high })),
});

const english = {
  title: 'Your level',
  names: {
    A1: 'Beginner',
    A2: 'Elementary',
    B1: 'Intermediate',
    B2: 'Upper intermediate',
    C1: 'Advanced',
    C2: 'Proficient',
  } satisfies Record<Level, string>,
  forThisText: 'for this text',
  waiting: 'Check your text to see its level.',
  checking: 'We are reading your text…',
  afterExam: 'You will see your level at the end of the test.',
  none: 'This text has no level yet.',
  outOfDate: 'You changed your text. Check it again to see your new level.',
  range: 'We cannot be exact. Your level is probably somewhere in the coloured part.',
  emptyScale: 'The scale of levels',
  scale: message('On the scale of levels, this text is at {name}.', (name: string) => ({ name })),
  scaleRange: (low: string, high: string): string => (low === high ? range.one(low) : range.two(low, high)),
  announced: message('Your level for this text is {name}.', (name: string) => ({ name })),
  announcedHints: message('We have {count, plural, one {# hint} other {# hints}} for you.', (count: number) => ({
    count,
  })),
  exam: {
    title: 'Exam mark',
    mark: message('{mark, number} out of 20', (mark: number) => ({ mark })),
    range: message(
      'An examiner would probably give you between {low, number} and {high, number}.',
      (low: number, high: number) => ({ low, high }),
    ),
  },
  uncredited: {
    title: 'Sentences that did not count',
    reasons: {
      repeated: 'You already wrote this, so it counts only once.',
      copied: 'This comes from the task. Try to say it in your own words.',
      listed: 'This is a list of words. Try to use the words in sentences.',
      unrelated: 'This does not seem to belong with the rest of your text. Try to say it about your own topic.',
    } satisfies Record<UncreditedReason, string>,
    more: message('There are more sentences like these: {count, number}.', (count: number) => ({ count })),
  },
  flags: {
    'too-short': {
      title: 'Write a little more',
      text: 'We need at least {fewest, number} of your own words to find your level.',
    },
    'too-long': {
      title: 'This text is too long',
      text: 'We can read up to {most, number} words, with a normal amount of punctuation. Please check one part at a time.',
    },
    'not-english': {
      title: 'This does not look like English',
      text: 'We can only check English. Try to write your ideas in English. Simple words are fine.',
    },
    nonsense: {
      title: 'We could not understand this text',
      text: 'Try to write full sentences about one topic. Short sentences are fine.',
    },
    repeated: {
      title: 'Some sentences are almost the same',
      text: 'We only count them once. Try to add a new idea or an example instead.',
    },
    'copies-prompt': {
      title: 'Some words come from the task',
      text: 'We do not count words that you copy from the task. Try to say it in your own way.',
    },
    'off-topic': {
      title: 'This text may not answer the task',
      text: 'Read the task again and write about each point. This does not change your level.',
    },
  } satisfies Record<Flag, { title: string; text: string }>,
};

export const level = translated('level', english, { constants: { fewest: MIN_SCORED_WORDS, most: MAX_WORDS } });
