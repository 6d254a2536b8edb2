import { locale } from '../language/format';
import { message, translated } from '../language/translated';

export const when = {
  day: (time: number) => new Date(time).toLocaleString(locale(), { day: 'numeric', month: 'short' }),
  date: (time: number) => new Date(time).toLocaleString(locale(), { dateStyle: 'long' }),
  moment: (time: number) => new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' }),
};

export const drafts = translated('drafts', {
  title: 'My texts',
  lead: 'Every time you check a text, Redraft keeps a draft.',
  empty: 'You have no texts yet. Everything that you write will be here.',
  start: 'Choose a task',
  search: 'Search your texts',
  found: message('{count, plural, one {# text} other {# texts}}', (count: number) => ({ count })),
  more: 'Show more',
  untitled: 'Free writing',
  copy: 'Copy',
  sample: 'Sample',
  count: message('{count, plural, =0 {Not checked yet} one {# draft} other {# drafts}}', (count: number) => ({
    count,
  })),
  words: message('{count, plural, one {# word} other {# words}}', (count: number) => ({ count })),
  write: 'Keep writing',
  back: 'All my texts',
  missing: { title: 'Text not found', text: 'This text was deleted, or it belongs to another learner.' },
  unchecked: 'This text has no drafts yet. Check it to keep the first one.',
  inExam: 'Your test is not finished. You will see your feedback at the end.',
  renewal: {
    title: 'Redraft has changed how it checks',
    text: message(
      'We are checking your old drafts again, so that we can compare them. Drafts left: {count, number}.',
      (count: number) => ({ count }),
    ),
  },
  remove: {
    button: 'Delete',
    title: 'Delete this text?',
    text: 'This deletes the text and all its drafts. You cannot undo it.',
    action: 'Delete the text',
    done: 'The text was deleted.',
  },
  name: message('Draft {number, number}', (number: number) => ({ number })),
  reuse: message('Start again from draft {number, number}', (number: number) => ({ number })),
  compare: {
    before: 'Earlier draft',
    after: 'Later draft',
    single: 'Change your text and check it again. Then you can compare the two drafts here.',
    otherText: 'These are two different texts, so we do not compare their mistakes.',
    level: 'Level',
    noLevel: 'No level',
    to: 'to',
    change: {
      same: 'About the same',
      higher: 'A little higher',
      lower: 'A little lower',
      up: 'Higher',
      down: 'Lower',
    },
    text: 'Word by word',
    added: 'added',
    removed: 'deleted',
    groups: {
      fixed: 'Fixed',
      changed: 'Changed',
      remaining: 'Still there',
      noticed: 'Found now',
      added: 'New',
      removed: 'Deleted or rewritten',
    },
    notes: {
      changed: 'You changed this in your own way. We cannot be sure that it is right now, so read it again.',
      noticed: 'These words were in the earlier draft too. We only saw the problem now.',
      removed: 'These words are not in the later draft, so we do not count them as fixed.',
    },
    andMore: message('and {count, number} more', (count: number) => ({ count })),
  },
  report: {
    open: 'Report to print',
    of: message('Report on draft {number, number}', (number: number) => ({ number })),
    title: 'Writing report',
    print: 'Print',
    back: 'Back to the drafts',
    text: 'The text',
    hints: 'Hints',
    levelThen: message(
      'Redraft has changed how it checks. When you wrote this draft, it said {level}.',
      (level: string) => ({ level }),
    ),
    noHints: 'We have no hints for this draft. A teacher may still find things to change.',
    note: 'A computer made this report. The level is an estimate, and some hints may be wrong.',
  },
});
