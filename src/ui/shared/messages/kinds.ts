import type { HintType } from '../../../engine/feedback/kinds';
import { message, translated } from '../language/translated';
import type { Section } from '../language/section';

export interface Kind extends Section {
  name: string;
  /** What is wrong with the learner's own words. It never gives the fix away. */
  about: (words: string) => string;
  /** What to say at a gap, where "a word" would be too vague. */
  missing: string;
  rule: string;
  wrong: string;
  right: string;
}

const A_WORD = 'A word is missing';

const english: Record<HintType, Kind> = {
  spelling: {
    name: 'Spelling',
    about: message('Check the spelling of {words}.', (words: string) => ({ words })),
    missing: 'Something is missing',
    rule: 'Many English words do not look the way they sound. Look at each letter.',
    wrong: 'I stayed at home becouse I was tired.',
    right: 'I stayed at home because I was tired.',
  },
  punctuation: {
    name: 'Punctuation',
    about: message('Check the punctuation here: {words}.', (words: string) => ({ words })),
    missing: 'A punctuation mark is missing',
    rule: 'Punctuation shows the reader where to stop. It also shows the parts of a sentence.',
    wrong: 'It was late we went home.',
    right: 'It was late. We went home.',
  },
  capitals: {
    name: 'Capital letters',
    about: message('Check the big and small letters in {words}.', (words: string) => ({ words })),
    missing: 'A capital letter is missing',
    rule: 'Start every sentence with a capital letter. Names, days and languages need one too.',
    wrong: 'I study english on Mondays.',
    right: 'I study English on Mondays.',
  },
  article: {
    name: 'Articles',
    about: message('Is {words} the right word before this noun?', (words: string) => ({ words })),
    missing: 'A small word like <q>a</q>, <q>the</q> or <q>my</q> is missing',
    rule: 'Use <q>a</q> or <q>an</q> for one new thing. Use <q>the</q> when the reader knows which thing you mean.',
    wrong: 'My sister is doctor.',
    right: 'My sister is a doctor.',
  },
  preposition: {
    name: 'Prepositions',
    about: message('You may need a different preposition instead of {words}.', (words: string) => ({ words })),
    missing: 'A small word like <q>in</q>, <q>to</q> or <q>of</q> is missing',
    rule: 'Many words need a special preposition. Try to learn the two words together.',
    wrong: 'She is good in maths.',
    right: 'She is good at maths.',
  },
  'verb-tense': {
    name: 'Verb tense',
    about: message('Does {words} show the right time?', (words: string) => ({ words })),
    missing: 'A verb that shows the time is missing',
    rule: 'A verb shows if something is in the past, the present or the future.',
    wrong: 'Yesterday I walk to school.',
    right: 'Yesterday I walked to school.',
  },
  'verb-form': {
    name: 'Verb form',
    about: message('You may need a different form of {words}.', (words: string) => ({ words })),
    missing: 'A part of the verb is missing',
    rule: 'A verb has different forms. The word before it often tells you which form to use.',
    wrong: 'I enjoy to swim in the sea.',
    right: 'I enjoy swimming in the sea.',
  },
  agreement: {
    name: 'Agreement',
    about: message('Does {words} match the person or thing that it goes with?', (words: string) => ({ words })),
    missing: A_WORD,
    rule: 'Ask who or what you are writing about. Is it one, or more than one? The other words must match.',
    wrong: 'My brother like football.',
    right: 'My brother likes football.',
  },
  'noun-number': {
    name: 'Singular and plural',
    about: message('Look at {words}. Do you mean one, or more than one?', (words: string) => ({ words })),
    missing: A_WORD,
    rule: 'Use the plural for more than one thing. Some nouns, like <q>advice</q>, have no plural.',
    wrong: 'I have two cat.',
    right: 'I have two cats.',
  },
  pronoun: {
    name: 'Pronouns',
    about: message('Who or what does {words} mean here?', (words: string) => ({ words })),
    missing: 'A word like <q>it</q>, <q>they</q> or <q>who</q> is missing',
    rule: 'A pronoun takes the place of a noun. It must match that noun and its job in the sentence.',
    wrong: 'Anna is my friend. I often help she.',
    right: 'Anna is my friend. I often help her.',
  },
  'word-form': {
    name: 'Word form',
    about: message('You may need another word from the same family as {words}.', (words: string) => ({ words })),
    missing: A_WORD,
    rule: 'Words have families. Ask if you need a noun, a verb, an adjective or an adverb.',
    wrong: 'She sings very beautiful.',
    right: 'She sings very beautifully.',
  },
  'word-choice': {
    name: 'Word choice',
    about: message('Can you find something better than {words} here?', (words: string) => ({ words })),
    missing: A_WORD,
    rule: 'Some words have almost the same meaning, but we use them in different places.',
    wrong: 'I did a mistake.',
    right: 'I made a mistake.',
  },
  'word-order': {
    name: 'Word order',
    about: message('Check the order of the words near {words}.', (words: string) => ({ words })),
    missing: 'A word may need to move to the place',
    rule: 'The subject usually comes first, then the verb, and then the object.',
    wrong: 'I like very much this song.',
    right: 'I like this song very much.',
  },
  'missing-word': {
    name: 'Missing word',
    about: message('A word may be missing near {words}.', (words: string) => ({ words })),
    missing: A_WORD,
    rule: 'Read the sentence slowly. Does it have a subject, a verb and all the small words?',
    wrong: 'My town very small.',
    right: 'My town is very small.',
  },
  'unneeded-word': {
    name: 'Extra word',
    about: message('Do you need {words} here?', (words: string) => ({ words })),
    missing: A_WORD,
    rule: 'Sometimes a sentence has a word that it does not need.',
    wrong: 'My father he works in a bank.',
    right: 'My father works in a bank.',
  },
  register: {
    name: 'Formal or informal',
    about: message('Is {words} the right style for your reader?', (words: string) => ({ words })),
    missing: 'A polite word may be missing',
    rule: 'Use friendly words with your friends. Use formal words in essays and formal letters.',
    wrong: 'Dear Sir, I wanna apply for the job.',
    right: 'Dear Sir, I would like to apply for the job.',
  },
};

export const kinds = translated('kinds', english, { inEnglish: ['wrong', 'right'] });
