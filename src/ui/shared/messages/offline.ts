import { translated } from '../language/translated';

export const offline = translated('offline', {
  status: {
    downloading: 'Downloading for offline use…',
    paused: 'The offline download has stopped. Redraft will try again.',
    ready: 'Ready to work offline',
  },
  update: {
    title: 'A new version of Redraft is ready',
    text: 'The page will load again. Your writing will still be here.',
    unsaved: 'Some of your work is not saved. Download a backup first. Then close Redraft and open it again.',
    now: 'Update now',
    later: 'Later',
  },
});
