import { counted, type Section } from '../language/section';

export const teacher = {
  title: 'Teacher’s desk',
  lead: 'Everything here works offline, and no essay leaves this computer.',
  tools: {
    demo: {
      title: 'Show it in class',
      text: 'Step through a text on the projector. The class guesses, and the level moves with each fix.',
    },
    task: {
      title: 'Set a task',
      text: 'Write a prompt and choose how much help is allowed. Share it as a link, a QR code or a file.',
    },
    mark: {
      title: 'Mark a class set',
      text: 'Drop in a spreadsheet, documents or hand-in files. See levels and common errors at a glance.',
    },
    scale: {
      title: 'Teach it your scale',
      text: 'Give it 20 or more essays that you have marked, and it learns to suggest marks like yours.',
    },
  },
  classes: { title: 'Your classes', none: 'Make a class to follow its learners through the term.' },
  setCount: (count: number) => counted(count, 'class set'),
  sets: { title: 'Class sets', none: 'Class sets that you mark appear here.' },
  tasks: { title: 'Your tasks', none: 'Tasks that you set appear here.' },
  scales: { title: 'Your scales', none: 'Scales that you teach appear here.' },
  answers: (count: number) => counted(count, 'answer'),
  essays: (count: number) => counted(count, 'essay'),
  date: (time: number) => new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' }),
  day: (time: number) => new Date(time).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' }),
  moment: (time: number) => new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
  notFor: {
    title: 'What the scores are not for',
    levels: 'Levels are estimates of the language alone. Read an answer yourself before you grade it.',
    text: 'They are estimates for practice and planning, and can be a level out. They do not judge ideas, truth or effort. Never use them alone for a grade, a placement or an admission.',
  },
  sharedComputer: 'The desk belongs to your profile, which has no password.',
  backUp: 'Back it up in Settings',
  missing: {
    title: 'Not found',
    text: 'This is not on your desk. It may have been deleted, or belong to another profile or browser.',
  },
  untitled: 'Untitled',
  learner: (number: number) => `Learner ${number}`,
  hideNames: 'Hide names',
  noScale: 'CEFR levels only',
  scaleChoice: 'Your scale',
  scaleOption: (name: string, isBetter: boolean) => (isBetter ? name : `${name} (no better than guessing)`),
  remove: { action: 'Delete', title: (name: string) => `Delete “${name}”?` },
  engineFailed: 'The tutor could not start, or it stopped. Nothing is lost. Please try again.',
} satisfies Section;
