import { message, translated } from '../language/translated';

/** redraft.html, the tutor in one file. */
export const portable = translated('portable', {
  title: 'Redraft in one file',
  lead: 'Copy this file to a memory stick or to any computer, and open it in a browser. It needs no internet.',
  keeping:
    'Your work is kept in the browser on the computer that you use, not in the file or on the memory stick. Download a backup before you change computer or move the file.',
  where: 'Your work is kept in this browser, not in the file.',
  understood: 'OK',
  lock: {
    unsaved: 'Your work is not saved yet',
    why: 'Other files that you open on this computer can read what Redraft saves. So Redraft locks your work with a passphrase.',
    choose: 'Choose a passphrase',
    enter: 'Type your passphrase',
    locked: 'Your work on this computer is locked.',
    field: 'Passphrase',
    hint: 'Use three or four words. Write them down: without them, only a backup can bring your work back.',
    again: 'The same passphrase again',
    save: 'Lock and save my work',
    open: 'Open my work',
    short: message('Please use {count, number} letters or more.', (count: number) => ({ count })),
    different: 'The two passphrases are not the same.',
    wrong: 'No work here opens with this passphrase. Check the capital letters.',
    failed: 'The browser could not save your work. Make some space on this device and try again.',
    forgot: 'I forgot it, or I am new here',
    afresh:
      'A new passphrase starts empty, and deletes nothing. To bring your work back, open your last backup in Settings.',
    back: 'I know my passphrase',
    earlier:
      'This browser has work from an older Redraft, which is not locked. Redraft will download a backup of it, and then lock it with this passphrase.',
  },
  download: 'Download redraft.html',
  working: 'Making the file…',
  done: 'The file is in your downloads.',
  failed: 'The file could not be made. Connect to the internet and try again.',
});
