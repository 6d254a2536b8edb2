import { inflect } from '../../lexicon/inflection';
import { soundAlikesOf } from '../../lexicon/sound-alikes';
import { isFormOf, swaps } from '../phrases';
import { point } from '../point';
import type { Site } from '../site';
import { setOf } from '../word-classes';

const FEELING =
  /^(bor|interest|excit|tir|surpris|disappoint|amaz|annoy|confus|embarrass|frighten|relax|shock|worr|satisf|fascinat|exhaust|amus|depress|terrif)y?i?(ed|ing)$/;
const NOT_ADVERB_OF = /^(hard|late|near|like|love|friend|live|time|month|week|year|cost|short|most|on|ear)$/;
const SHARED_START = 4;
const OFTEN_CONFUSED = `fun/funny job/work travel/trip/journey possibility/opportunity especially/specially
  actually/currently learn/teach lend/borrow hope/wish remember/remind win/earn see/watch/look hear/listen
  economic/economical historic/historical sensible/sensitive rob/steal lose/miss`;

function isAdverbOf({ lexicon }: Site, adjective: string, adverb: string): boolean {
  if (adjective === 'good') return adverb === 'well';
  return (
    /^[a-z]+$/.test(adjective) &&
    !NOT_ADVERB_OF.test(adjective) &&
    adverb.endsWith('ly') &&
    lexicon.knows(adjective) &&
    inflect(lexicon, adjective, 'ly') === adverb
  );
}

function swapsVerbs(site: Site, one: string, other: string): boolean {
  const [a, b] = [setOf(one), setOf(other)];
  return (
    (isFormOf(site, site.was, a) && isFormOf(site, site.now, b)) ||
    (isFormOf(site, site.was, b) && isFormOf(site, site.now, a))
  );
}

export const WORD_FORMS = [
  point({
    id: 'ed-ing-adjectives',
    level: 'B1',
    kind: 'word-form',
    name: '<q>Bored</q> or <q>boring</q>',
    why: ['Look at <q>{words}</q>. Do you mean the feeling, or the thing that causes it?'],
    lesson:
      'An adjective with <q>-ed</q> says how someone feels. An adjective with <q>-ing</q> describes the thing that causes the feeling.',
    examples: ['I am [interesting>interested] in art.', 'The film was [bored>boring].'],
    exercises: [
      'We were very [exciting|excited] about the trip.',
      'It was a [tired|tiring] day.',
      'I was [surprised] to see her. (surprise)',
      'The ending of the book was [disappointing]. (disappoint)',
      'I feel [boring>bored] on long journeys.',
      'The news / was / really / shocking.',
    ],
    recognise: ({ was, now }) =>
      FEELING.test(was) &&
      FEELING.exec(was)?.[1] === FEELING.exec(now)?.[1] &&
      was.endsWith('ed') !== now.endsWith('ed'),
  }),
  point({
    id: 'adjective-adverb',
    level: 'A2',
    kind: 'word-form',
    name: 'Adjective or adverb',
    why: [
      '<q>{adjective}</q> is an adjective. Here you need an adverb.',
      '<q>{words}</q> is an adverb. Here you need an adjective.',
    ],
    lesson:
      'An adjective describes a noun: <q>a slow train</q>. An adverb describes a verb, an adjective or a sentence. Most adverbs end in <q>-ly</q>, but <q>good</q> becomes <q>well</q>.',
    examples: ['She sings [beautiful>beautifully].', 'It was a [perfectly>perfect] day.'],
    exercises: [
      'He speaks English very [good|well].',
      'This soup smells [wonderfully|wonderful].',
      'Please drive [carefully]. (careful)',
      'You can find it [easily]. (easy)',
      'They walked home [slow>slowly].',
      'The test / was / extremely / hard.',
    ],
    recognise: (site) =>
      isAdverbOf(site, site.was, site.now) ? { adjective: site.typed } : isAdverbOf(site, site.now, site.was),
  }),
  point({
    id: 'comparing',
    level: 'A2',
    kind: 'word-form',
    name: '<q>Bigger</q> and <q>biggest</q>',
    why: ['Look at <q>{words}</q>. This is not the right form for comparing here.'],
    lesson:
      'To compare two things, add <q>-er</q> to a short adjective or put <q>more</q> before a long one. Never use both. For the top of a group, use <q>the -est</q> or <q>the most</q>.',
    examples: ['This way is [more easy>easier].', 'It was the [better>best] day of my life.'],
    exercises: [
      'Trains are [more faster|faster] than buses.',
      'It is the [more|most] beautiful city in the world.',
      'My sister is [older] than me. (old)',
      'That was the [worst] film I have ever seen. (bad)',
      'Today is [hot>hotter] than yesterday.',
      'Gold is / more / expensive / than silver.',
    ],
    recognise(site) {
      const { was, now, next, lexicon, after, added } = site;
      if (swaps(site, 'better/best worse/worst') || (swaps(site, 'more/most') && after[0]?.is('Adjective')))
        return true;
      if (/^(more|most)$/.test(was) && now === '')
        return /(er|est|worse|worst)$/.test(next) && after[0]?.is('Comparative', 'Superlative');
      const plain = was.replace(/^(more|most) /, '');
      const isDegree =
        was !== now &&
        /^[a-z]+$/.test(plain) &&
        (['er', 'est'] as const).some((form) => inflect(lexicon, plain, form) === now);
      return isDegree && site.type !== 'spelling' && added[0]?.is('Comparative', 'Superlative');
    },
  }),
  point({
    id: 'make-do',
    level: 'B1',
    kind: 'word-choice',
    name: '<q>Make</q>, <q>do</q>, <q>have</q>, <q>take</q>',
    why: ['<q>{words}</q> is not the usual verb with these words.'],
    lesson:
      'Many nouns have their own verb. Learn them together: <q>make a mistake</q>, <q>do homework</q>, <q>have a party</q>, <q>take a photo</q>.',
    examples: ['I [did>made] a mistake.', 'We [made>took] a lot of photos.'],
    exercises: [
      'I have to [make|do] my homework.',
      'It is easy to [do|make] friends here.',
      'We must [make] a decision. (make or do)',
      'I [do] the shopping on Saturdays. (make or do)',
      'Don’t [do>make] so much noise!',
      'They / had / a party / for her.',
    ],
    recognise: (site) =>
      site.type === 'word-choice' &&
      (swapsVerbs(site, 'make', 'do have take') ||
        (swapsVerbs(site, 'do', 'take') && !site.after[0]?.is('Negative')) ||
        (site.rule === 'verb-for-noun' && !swapsVerbs(site, 'say', 'tell') && !swaps(site, OFTEN_CONFUSED))),
  }),
  point({
    id: 'say-tell',
    level: 'A2',
    kind: 'word-choice',
    name: '<q>Say</q> and <q>tell</q>',
    why: ['Look at <q>{words}</q>. Does the listener come just after it?'],
    lesson:
      'You <q>tell someone</q> something, but you <q>say something</q>. You also <q>tell a story</q> and <q>tell the truth</q>.',
    examples: ['She [said>told] me her name.', 'He [told>said] that he was tired.'],
    exercises: [
      'Can you [say|tell] me the time?',
      'She left and didn’t [tell|say] goodbye.',
      'Always [tell] the truth. (say or tell)',
      'What did he [say] to you? (say or tell)',
      'I [said>told] them about my trip.',
      'He / told / us / a story.',
    ],
    recognise: (site) => swapsVerbs(site, 'say', 'tell'),
  }),
  point({
    id: 'too-very-so',
    level: 'B1',
    kind: 'word-choice',
    name: '<q>Very</q>, <q>too</q>, <q>so</q>, <q>such</q>',
    why: ['<q>{words}</q> is not the right word to make this stronger.'],
    lesson:
      '<q>Too</q> means more than you want. <q>Very</q> only makes a word stronger. Use <q>so</q> before an adjective, and <q>such</q> before a noun phrase.',
    examples: ['I love it. It is [too>very] good.', 'It was [so>such] a nice day.'],
    exercises: [
      'This tea is [very|too] hot to drink.',
      'I was [very|so] tired that I fell asleep.',
      'They are [such] kind people. (so or such)',
      'Thank you, I am [very] happy. (too or very)',
      'We had [so>such] a good time.',
      'The box is / too / heavy / to lift.',
    ],
    recognise: (site) => swaps(site, 'too/very/so so/such'),
  }),
  point({
    id: 'sound-alike',
    level: 'A2',
    kind: 'spelling',
    name: 'Words that sound or look alike',
    why: ['<q>{words}</q> is a real word, but you need one that sounds or looks like it.'],
    lesson:
      'Some words sound or look alike but mean different things: <q>their, there</q>; <q>its, it’s</q>; <q>to, too</q>; <q>quiet, quite</q>. Think about the meaning.',
    examples: ['They sold [there>their] car.', 'I think [its>it’s] late.'],
    exercises: [
      'This bag is [to|too] small.',
      'The dog hurt [it’s|its] leg.',
      'Don’t [lose] your ticket. (lose or loose)',
      'The library is very [quiet]. (quiet or quite)',
      'I [thing>think] you are right.',
      'They’re / waiting / for their / friends.',
    ],
    recognise: ({ was, now }) => soundAlikesOf(was).includes(now),
  }),
  point({
    id: 'confused-words',
    level: 'B1',
    kind: 'word-choice',
    name: 'Words with close meanings',
    why: ['<q>{words}</q> is easy to mix up with another word. Check its meaning here.'],
    lesson:
      'Some words are close in meaning, but not the same: <q>fun, funny</q>; <q>job, work</q>; <q>trip, travel</q>; <q>lend, borrow</q>. Learn each one in a sentence.',
    examples: ['I am looking for a new [work>job].', 'We had a good [travel>trip].'],
    exercises: [
      'Can I [lend|borrow] your pen?',
      'I [wish|hope] you are well.',
      'My aunt will [teach] me to drive. (learn or teach)',
      'Hurry, or we will [miss] the bus. (lose or miss)',
      'Please [remember>remind] me to call her.',
      'The joke / was / very / funny.',
    ],
    recognise: (site) => swaps(site, OFTEN_CONFUSED),
  }),
  point({
    id: 'word-families',
    level: 'B1',
    kind: 'word-form',
    name: 'Word families',
    why: ['You need another word from the family of <q>{words}</q>. Is it a noun, a verb or an adjective here?'],
    lesson:
      'Words have families: <q>succeed</q> (verb), <q>success</q> (noun), <q>successful</q> (adjective). The place in the sentence tells you which one to use.',
    examples: ['Fruit is good for your [healthy>health].', 'It is a [danger>dangerous] road.'],
    exercises: [
      'I am writing to [complaint|complain].',
      'What is the [different|difference] between them?',
      'She is a very [successful] writer. (success)',
      'It was a hard [decision]. (decide)',
      'I have a happy [live>life].',
      'Pollution is / an / environmental / problem.',
    ],
    recognise({ type, was, now, lexicon }) {
      if (type !== 'word-form' || !/^[a-z]+ [a-z]+$/.test(`${was} ${now}`) || !lexicon.knows(was)) return false;
      const isInflection = (['plural', 'singular', 's', 'ing', 'participle'] as const).some(
        (form) => inflect(lexicon, was, form) === now,
      );
      return (
        !isInflection && (was.slice(0, SHARED_START) === now.slice(0, SHARED_START) || `${was} ${now}` === 'live life')
      );
    },
  }),
];
