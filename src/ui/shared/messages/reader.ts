import { message, translated } from '../language/translated';

const sized = (megabytes: number, photos: number): Record<string, number> => ({ megabytes, photos });

/** On the screen, the large reader is "the extra checker". */
export const reader = translated('reader', {
  title: 'Extra checker',
  offer: 'Do you want better hints?',
  about: message(
    'An extra checker finds more mistakes. It is a big download: {megabytes} MB, about the size of {photos} photos. Your writing still stays on this device.',
    sized,
  ),
  accept: 'Yes, get it',
  decline: 'No, thanks',
  get: message('Get the extra checker ({megabytes} MB)', (megabytes: number) => ({ megabytes })),
  downloading: 'Getting the extra checker. You can go on working.',
  stop: 'Stop',
  paused: 'The extra checker has not all arrived. Redraft will go on from where it stopped.',
  noRoom: 'This device does not have enough space for the extra checker.',
  failed: 'The extra checker stopped, so you have the usual hints.',
  retry: 'Try again',
  arrived: 'The extra checker is on this device.',
  reading: 'The extra checker is reading. Some hints may change.',
  remove: 'Remove the extra checker',
  removed: 'The extra checker was removed.',
  school: { on: 'Your school has turned it on.', off: 'Your school has turned it off.' },
});
