import type { Section } from '../language/section';

/** The teacher's ways to put a task in a learning platform. */
export const platform = {
  title: 'Use it in Moodle, Canvas or a website',
  notFromFile:
    'Redraft in one file cannot make packages or frames. Save the task file, and use it in a copy of Redraft on a website.',
  address: {
    label: 'Address of Redraft',
    hint: 'Where learners reach Redraft. A frame and a small package need it.',
    local: 'This address works only on this computer. Type the address of your school’s copy.',
    wrong: 'Type a whole address, such as https://school.example/redraft/',
  },
  theme: { label: 'Colours', names: { system: 'The same as the learner’s device', light: 'Light', dark: 'Dark' } },
  scorm: {
    title: 'SCORM package',
    lead: 'Upload it as a SCORM activity. It keeps each learner’s draft, and gives your platform their whole answer and a grade when they press Hand in.',
    grading: {
      label: 'Grade',
      completion: 'Completion',
      completionHint: 'Full marks for handing in a text that is long enough and on the task.',
      level: 'Level against a target',
      levelHint: (full: number, step: number) =>
        `${full} at the target or above, and ${step} fewer for each level below. A short, copied or off-topic text never passes.`,
      target: 'Target level',
    },
    kind: {
      label: 'Size',
      whole: 'Self-contained',
      wholeHint: 'Up to 25 MB. It holds everything that it needs.',
      thin: 'Small',
      thinHint: 'Under 100 kB, for low upload limits. It opens Redraft at the address above.',
    },
    standard: {
      label: 'Standard',
      name: (standard: string) => `SCORM ${standard}`,
      hints: {
        '1.2': 'Choose this for Moodle. A draft of up to about 1,000 words can move between computers.',
        '2004':
          'Not for Moodle, whose report would not show you the answers. Much longer drafts can move between computers.',
      },
      notMoodle: 'In Moodle you would get each learner’s grade, but you could not read what they wrote.',
      forMoodle: 'I use Moodle: choose 1.2',
    },
    caution: 'The grade is worked out in the learner’s browser, where it can be changed. Use it for practice.',
    download: 'Download the package',
    working: 'Making the package…',
    done: 'The package is in your downloads.',
    lacksLanguages:
      'The package is in your downloads. It works in English, but some other languages could not be loaded. To include them, connect to the internet and download it again.',
    failed: 'The package could not be made, because a file did not load. Connect to the internet and try again.',
  },
  frame: {
    title: 'Frame',
    lead: 'Paste this code into any page. A plain frame reports no grade. Learners hand in a file, or copy their text.',
    code: 'Code for the frame',
    copy: 'Copy the code',
    name: (task: string) => `Redraft: ${task}`,
    preview: 'Preview of the frame',
  },
} satisfies Section;
