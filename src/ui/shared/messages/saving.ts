import { message, translated } from '../language/translated';

export const saving = translated('saving', {
  blocked: {
    title: 'This browser cannot save your work',
    text: 'You can still write and check. Download a backup before you close this page.',
  },
  full: {
    title: 'There is no space to save your work',
    text: 'You can still write and check. Download a backup before you close this page, or delete some old texts.',
  },
  download: 'Download a backup',
  failed: 'The backup could not be made. Please try again.',
  copy: {
    title: 'This text was also changed in another tab',
    text: 'Nothing is lost. The other words are saved as a copy.',
    open: 'Open the copy',
  },
  unnamed: 'Learner',
  profile: message('{name}: change the learner', (name: string) => ({ name })),
});
