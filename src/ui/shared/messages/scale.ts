import { MAX_MARKED_TEXTS, MIN_MARKED_TEXTS, type ScaleProblem } from '../../../engine/scale/trained-scale';
import { counted, type Section } from '../language/section';

export const scale = {
  title: 'Teach it your scale',
  lead: `Give Redraft ${MIN_MARKED_TEXTS} or more essays that you have marked: out of 10, in percent, in bands or with letters. Include weak and strong ones.`,
  fromColleague: 'Has a colleague given you a scale?',
  openFile: 'Open a scale file',
  noMarks: 'We found no marks. Choose their column under “Your mark”.',
  sets: 'Use your marks in a class set',
  set: (title: string, marked: number) => `${title} (${marked} marked)`,
  needsMarks: 'A CSV or Excel file with a column of essays and a column of your marks.',
  system: {
    title: 'Your marks',
    usable: (count: number) => `${counted(count, 'essay')} with a mark`,
    range: (lowest: string, highest: string) => `From ${lowest} (weakest) to ${highest} (best).`,
    order: 'Your marks, from lowest to highest',
    orderHint: 'Check the order. Put commas between them.',
    lowerIsBetter: 'A lower number is a better mark',
    unread: (count: number, examples: string) =>
      `${counted(count, 'essay')} will be left out, because the mark is not like the others: ${examples}.`,
    name: 'Name of the scale',
    defaultName: 'My scale',
    train: 'Learn my scale',
    training: 'Reading your essays and learning your scale…',
  },
  totals: {
    title: 'These marks may be out of different totals',
    text: 'A scale has one total, so Redraft needs your word before it puts them together.',
    outOf: (source: string) => `The marks in “${source}” are out of`,
    range: (lowest: number, highest: number) => `They go from ${lowest} to ${highest}.`,
    tooLow: (highest: number) => `Type a whole number that is at least ${highest}.`,
    convert: (from: string, to: number) => `Turn the marks out of ${from} into marks out of ${to}`,
  },
  problems: {
    'too-few-texts': `Redraft needs at least ${MIN_MARKED_TEXTS} different marked essays, each in English and long enough for a level.`,
    'too-many-texts': `Redraft can learn from up to ${counted(MAX_MARKED_TEXTS, 'essay')}.`,
    'marks-all-equal': 'All of these essays have the same mark, so there is nothing to learn.',
    'mark-not-a-number': 'One of the marks could not be read.',
  } satisfies Record<ScaleProblem, string>,
  outdated: {
    title: 'This scale must learn again',
    withoutEssays:
      'It was learnt with an earlier version of Redraft, and came without its essays. Its marks are only rough until you teach it again, or open a copy that includes the essays.',
    teachAgain: 'Teach it again',
    learning: 'Redraft has been updated, so your scale is learning again from its essays…',
    failed: 'It was learnt with an earlier version of Redraft, and could not learn again. Its marks are only rough.',
    retry: 'Try again',
  },
  result: {
    lead: (essays: number, lowest: string, highest: string) =>
      `Learnt from ${counted(essays, 'essay')}, with marks from ${lowest} to ${highest}.`,
    skipped: (count: number) => `${counted(count, 'essay')} got no level and could not be used.`,
    better: 'This scale is better than guessing',
    betterText: 'Its marks are still only suggestions, and suit essays like those that it learnt from.',
    noBetter: 'This scale is no better than guessing your average',
    noBetterText:
      'Do not rely on its marks. More essays may help, but Redraft cannot learn marks that depend on ideas or effort.',
    title: 'How far it is from your marks, on average',
    method: 'Each essay was marked by a version of the scale that had never seen it. A shorter bar is better.',
    ours: 'Your scale in Redraft',
    guessing: 'Always guessing your average',
    distance: { numbers: (size: string) => `${size} points`, labels: (size: string) => `${size} grades` },
    correlation: (value: string) => `The correlation with your marks is ${value}, where 0 is none and 1 is perfect.`,
    use: 'Mark a class set with it',
    share: 'Give it to a colleague',
    withEssays: 'Include the essays',
    withEssaysHint: 'They let the scale learn again after an update, but they are your learners’ own words.',
    export: 'Export the scale',
    remove: 'Class sets will no longer show marks on this scale.',
  },
} satisfies Section;
