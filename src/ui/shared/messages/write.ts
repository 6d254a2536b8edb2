import { MAX_CHARACTERS } from '../../../engine/assessment';
import { message, translated } from '../language/translated';

const english = {
  answer: 'Your answer',
  placeholder: 'Write in English here…',
  check: 'Check my writing',
  restoring: 'We are opening your last result…',
  undoFix: 'Undo the fix',
  sureFixes: {
    action: 'Fix the sure ones',
    about: message(
      '{count, plural, one {# small mistake} other {# small mistakes}} in spelling, capitals or spaces',
      (count: number) => ({ count }),
    ),
    done: message('We made {count, plural, one {# change} other {# changes}}. You can undo this.', (count: number) => ({
      count,
    })),
  },
  hintSteps: {
    next: 'Next hint',
    previous: 'Previous hint',
    position: message('{number, number} of {all, number}', (number: number, all: number) => ({ number, all })),
  },
  empty: 'Write something first. Then we can check it.',
  refused: 'That text is too big, so we did not add it. The limit is {most, number} characters.',
  tooManyMarks: {
    title: 'This text has too many signs',
    text: 'It has thousands of punctuation marks or symbols. Take them out, and check again.',
  },
  count: {
    words: message('{count, plural, one {# word} other {# words}}', (count: number) => ({ count })),
    range: message('{min, number}–{max, number} words', (min: number, max: number) => ({ min, max })),
    under: message('Write {count, number} more', (count: number) => ({ count })),
    within: 'Good length',
    over: message('{count, number} too many', (count: number) => ({ count })),
  },
  early: {
    title: 'Your first hints',
    text: 'So far we have only checked spelling and some simple rules. More hints will come when the tutor is ready.',
    level: 'Your level will come when the tutor is ready.',
  },
  engine: {
    loading: 'The tutor is getting ready. You can write while you wait.',
    unloaded: {
      title: 'The tutor could not start',
      advice: 'A file is missing or damaged. Your text is safe. Check your internet connection and try again.',
    },
    stopped: { title: 'The tutor stopped working', advice: 'Your text is safe. Please try again.' },
    retry: 'Try again',
  },
  task: {
    title: 'The task',
    points: 'Write about these points',
    found: 'We found it here:',
    unsure: 'Is this about it? We are not sure:',
    'not-found': 'We did not find it. Did you write about it?',
    open: 'See the task',
    phrases: 'Useful phrases',
    offTopic: 'May be off topic',
    minutes: message('{count, plural, one {# minute} other {# minutes}}', (count: number) => ({ count })),
  },
  help: {
    'no-fixes': 'In this task, you get hints but no fixes.',
    'level-only': 'In this task, you only see your level.',
    none: 'In this task, you do not get any feedback.',
  },
  steps: {
    title: 'How it works',
    list: [
      { title: 'Write', text: 'A few sentences are enough to start.' },
      { title: 'Check', text: 'See your level and get hints.' },
      { title: 'Redraft', text: 'Fix your text and check again.' },
    ],
  },
  exam: {
    open: 'Timed test',
    intro: 'Write against the clock, like in an exam. You will not see any feedback until the end.',
    minutes: 'Time in minutes',
    start: 'Start the test',
    ready: message('You have {minutes, plural, one {# minute} other {# minutes}} for this task', (minutes: number) => ({
      minutes,
    })),
    readyText: 'Read the task first. The clock starts when you press the button.',
    running: 'The clock keeps going if you close this page.',
    timeLeft: 'Time left',
    minutesLeft: message('You have {minutes, plural, one {# minute} other {# minutes}} left.', (minutes: number) => ({
      minutes,
    })),
    finish: 'Finish the test',
    finishNow: 'Finish now',
    confirm: 'Do you want to finish now? You cannot start the clock again.',
    over: 'The test is over',
    overText: 'Your answer is here, just as you wrote it.',
    goOn: 'Keep working on it',
    elsewhere: 'Your test is not finished',
    back: 'Go back to the test',
    overElsewhere: 'Your test is over',
    seeAnswer: 'See my answer',
  },
  screen: {
    freeTitle: 'Write about anything',
    freeLead: 'See your level, get hints and make your English better with every draft.',
    chooseTask: 'Choose a task',
    newText: 'New text',
    newTextStarted: 'This is a new text. You can find the old one in “My texts”.',
    sample: 'Try a sample text',
    sampleTitle: 'A sample text',
    sampleNote: 'An AI model wrote this text. It has some mistakes for you to fix.',
    writeOwn: 'Write my own text',
    saved: 'Saved',
    checkWhileTyping: 'Check while I type',
    drafts: message(
      '{count, plural, =0 {See your draft} =1 {See your draft} other {Compare # drafts}}',
      (count: number) => ({ count }),
    ),
    report: 'Report to print',
    noTask: 'We could not find that task. You can choose another one or write about anything.',
  },
};

export const write = translated('write', english, { constants: { most: MAX_CHARACTERS } });
