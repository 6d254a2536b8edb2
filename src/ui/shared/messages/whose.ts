import { locale } from '../language/format';
import { message, translated } from '../language/translated';

/** For a frame or a package that does not know who is at the computer. */
export const whose = translated('whose', {
  title: 'Is this your work?',
  lead: 'Someone wrote here before, on this computer. Open a text only if it is yours.',
  about: message('{words, plural, one {# word} other {# words}}, {time}', (words: number, time: number) => ({
    words,
    time: new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' }),
  })),
  mine: 'Yes, open my text',
  notMine: 'No, start a new text',
  clear: {
    action: 'Finish and clear',
    title: 'Clear your text from this computer?',
    text: 'The next person will not see it, and you cannot get it back. Hand it in or copy it first.',
  },
});
