import { message, translated } from '../language/translated';

const english = {
  name: 'Redraft',
  pageTitle: message('{screen} · Redraft', (screen: string) => ({ screen })),
  skip: 'Go to the main part',
  navigation: 'Main menu',
  screens: {
    write: 'Write',
    prompts: 'Tasks',
    drafts: 'My texts',
    progress: 'Progress',
    practice: 'Practice',
    teacher: 'Teachers',
    settings: 'Settings',
  },
  privacy: 'Redraft checks your writing on this device.',
  loading: 'Loading…',
  close: 'Close',
  cancel: 'Cancel',
  copied: 'Copied.',
  notCopied: 'We could not copy it. Please select the text and copy it yourself.',
  chartAsTable: 'Show as a table',
  notFound: {
    title: 'Page not found',
    text: 'There is no page at this address.',
    action: 'Start writing',
  },
  crash: {
    title: 'This part did not open',
    text: 'Check your internet connection. Then load the page again.',
    action: 'Load the page again',
    wouldLose: 'We did not load the page again, because you could lose your work. Download or copy it first.',
  },
};

export const shell = translated('shell', english, { inEnglish: ['name'] });
