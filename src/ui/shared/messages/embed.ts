import { message, translated } from '../language/translated';

/** The tutor inside another site's frame. */
export const embed = translated('embed', {
  send: 'Send my answer',
  sent: 'Sent',
  shared: message('Your text and your results are shared with {site}.', (site: string) => ({ site })),
  notSaved: 'This browser cannot save your text here. Copy it before you leave.',
  download: { action: 'Download', text: 'Your text' },
  secret: {
    offer: 'Do you want to open this text another day?',
    choose: 'Choose a secret word',
    lead: 'You need it to open your text again on this computer. Remember it, and do not tell anyone.',
    name: 'Your first name',
    word: 'Your secret word',
    tooEasy: 'Use 3 letters or more. Do not use your name.',
    save: 'Save',
    done: 'Your secret word opens this text on this computer.',
    change: 'Change it',
  },
  earlier: {
    offer: 'Did you write here before?',
    open: 'Open my text',
    action: 'Open',
    wrongSecret: 'No text here has this name and this secret word.',
    noSecret: 'I have no secret word',
    hasSecret: 'I have a secret word',
    words: 'Write 4 or more words from your text',
    wordsHint: 'Choose special words, like names, places or things.',
    wrongWords: 'We did not find your text. Try more words, or other words.',
  },
  problem: {
    title: 'This task did not open',
    advice: 'Please show this message to your teacher.',
    causes: {
      task: 'The task in the address is damaged or cut short. Copy the frame’s code again.',
      'newer-task': 'A newer version of Redraft made this task.',
      help: 'In the address, “help” must be everything, no-fixes, level-only or none.',
      reader: 'In the address, “reader” must be on or off.',
      theme: 'In the address, “theme” must be light, dark or system.',
      save: 'In the address, “save” must be on or off.',
      handin: 'In the address, “handin” must be frame or host.',
      origin: 'In the address, “origin” must be one site, such as https://school.example.',
    },
  },
});
