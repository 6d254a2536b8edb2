import { point } from '../point';

const MARK_RULES = ['quotation-marks', 'apostrophe-key', 'keyboard-mark', 'inverted-mark', 'stray-mark'];
const NUMBER_RULES = ['currency-sign', 'keyboard-digits', 'number-marks', 'number-form'];

/** Tokens hide most of these slips, so each is known by its rule. */
export const KEYBOARD_POINTS = [
  point({
    id: 'english-letters',
    level: 'A1',
    kind: 'spelling',
    name: 'English letters',
    why: ['<q>{words}</q> has a letter that does not belong in this English word. It may look like the right one.'],
    lesson:
      'English has the letters <q>a–z</q>, and almost no accents. Set your keyboard to English. If this slip comes many times, we mark only the first few.',
    examples: ['It is a [bıg>big] house.', 'I like [músic>music].'],
    exercises: [
      'We live in a [cıty|city].',
      '[İt|It] is cold today.',
      'My [famíly|family] is small.',
      'We stayed at a [hôtel>hotel].',
      'I drink [mılk>milk] every day.',
      'This / is / my / little sister.',
    ],
    recognise: ({ rule, marked }) => rule === 'keyboard-letter' && { words: marked },
  }),
  point({
    id: 'english-marks',
    level: 'A1',
    kind: 'punctuation',
    name: 'English punctuation marks',
    why: ['In <q>{around}</q>, there is a mark that English does not use in this way.'],
    lesson:
      'English marks look like this: <q>“Yes, it’s late.” Are you ready?</q> Set your keyboard to English. If this slip comes many times, we mark only the first few.',
    examples: ['[¿Where>Where] is my bag?', 'I [don´t>don’t] know.'],
    exercises: [
      '[¡What|What] a good idea!',
      'We read [«Emma»|“Emma”] at school.',
      'She [can`t|can’t] swim.',
      'How old are [you؟>you?]',
      'I think [it;s>it’s] late.',
      'Where / do / you / live?',
    ],
    recognise: ({ rule = '' }) => MARK_RULES.includes(rule),
  }),
  point({
    id: 'marks-in-pairs',
    level: 'A2',
    kind: 'punctuation',
    name: 'Marks that come in pairs',
    why: ['A quotation mark or a bracket near <q>{around}</q> has no partner.'],
    lesson:
      'Quotation marks and brackets come in pairs. One opens, and the other closes: <q>“Hello”</q>, <q>(like this)</q>.',
    examples: ['Mum said, "Come [in.>in."]', 'I play two sports (golf and [tennis.>tennis).]'],
    exercises: [
      '"I am [tired,|tired,"] said Ben.',
      'We saw some birds (mostly [ducks|ducks)].',
      '[Wait|"Wait] for me," she said.',
      'My cousin (a [pilot>pilot)] lives in Lima.',
      'He asked, "Are you [ready?>ready?"]',
      '"It is late," / said / my / father.',
    ],
    recognise: ({ rule }) => rule === 'unpaired-mark',
  }),
  point({
    id: 'english-numbers',
    level: 'A2',
    kind: 'punctuation',
    name: 'Writing numbers',
    why: ['English writes <q>{words}</q> in another way here.'],
    lesson:
      'English writes numbers like this: <q>2.5 kilos</q>, <q>10,000 people</q>, <q>50%</q>, <q>$20</q>, <q>at 8:30</q>, <q>the 3rd floor</q>, <q>3 May</q>, <q>in 2020</q>.',
    examples: ['We walked [3,5>3.5] kilometres.', 'The ticket costs [15$>$15].'],
    exercises: [
      'The baby weighs [4,2|4.2] kilos.',
      'About [%60|60%] of us walk to school.',
      'I live on the [2.|2nd] floor.',
      'The film starts at [7h15>7:15].',
      'More than [20.000>20,000] people came.',
      'The book / costs / only / £5.',
    ],
    recognise: ({ rule = '', marked }) => NUMBER_RULES.includes(rule) && { words: marked.trim() },
  }),
];
