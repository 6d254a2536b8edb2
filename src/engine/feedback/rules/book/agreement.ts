import type { HintPoint } from '../../../assessment-parts';
import {
  ADVERB,
  AFTER_NOUN,
  ANYTHING,
  AUXILIARY,
  MODIFIERS,
  REST_OF_CLAUSE,
  START,
} from '../../../grammar/pattern-parts';
import { BE, INDEFINITE_PRONOUNS } from '../../../grammar/word-classes';
import { anyOf } from '../../../grammar/word-lists';
import type { WordRule } from '../rule';

/** These take a singular verb or a plural one. */
const EITHER_NUMBER =
  anyOf(`family team government class staff group couple band crowd audience public company committee
  council club crew army majority minority rest lot number half pair police youth population generation community jury
  party school media data series species means sports politics headquarters crossroads variety range total percent
  kind sort type cast gang board union choir orchestra enemy poor rich young old elderly following personnel cattle household proportion`);
const CHANGES = "@be|have|has|haven't|hasn't|do|does|don't|doesn't";
const PLAIN_VERB = '!@past|be&@verb&@base';
const ONE = `(@possessive|the|this|every|each|a|an|@owner ${MODIFIERS})`;
const MANY = `(@possessive|the|these|those|some|many|most|all|both|few|several? ${MODIFIERS})`;
const ONE_THING = `@singular&@plain&!@adjective|@number|${EITHER_NUMBER}`;
const THINGS = `@plural&@plain&@common&!@place|@proper|@periods|dollars|pounds|euros|miles|kilometres|thanks|lots|${EITHER_NUMBER}`;
const AN_OBJECT = '!that&@determiner|@object|to|very|@ing';
const A_PERSON = `(@possessive ${MODIFIERS} @person / @first-name&@capital)`;
const A_PAIR = `${A_PERSON} and (i / ${A_PERSON} / mother|father|mum|mom|dad|brother|sister|aunt|uncle|daughter|grandfather|grandmother)`;
const SEVERAL = `(@number&!one|1 / many|several|few|both / a few / so|too many / (a lot / lots|plenty) of / some|no|any)`;

/** A phrase between a subject and its verb. Its own noun is often taken for the subject. */
const ASIDE = `(of|in|on|at|with|from|for|near|behind|under (@determiner|@owner? ${MODIFIERS} @noun&@lower&!@ing / @place&@name / @object))`;
/** In "a lot of people", the noun after "of" is the subject. */
const PORTIONS = anyOf(`lot lots plenty bunch load dozen handful part portion quarter third fifth percentage remainder
  bulk amount selection mix mixture combination collection set list host multitude array fraction share form`);
const ONLY_A_VERB = `${PLAIN_VERB}&@only-verb|live|want|need|go|come|know|think|make|take|say&!like`;

/** In a sentence about the past, a bare verb may want -ed and not -s. */
const IN_THE_PAST = [
  `#PastTense|was|were|had|did|didn't|could ${ANYTHING} [@base&!have|do]`,
  `[@base&!have|do] ${ANYTHING} #PastTense|was|were|didn't`,
];
const UNREAL = ["if|wish|wishes|wished|though|suppose|only _ _? _? _? [were|weren't]"];

/** The point depends on the subject and on the verb, which every case of these rules captures. */
function agreementPoint({ subject = '', words = '' }: Record<string, string>): HintPoint {
  const [head = '', verb] = [subject.split(' ').at(-1), words.toLowerCase()];
  if (INDEFINITE_PRONOUNS.has(head.toLowerCase())) return { id: 'everyone-is', values: { singular: head } };
  if (/^(people|children|men|women|police)$/i.test(head)) return { id: 'everyone-is', values: { plural: head } };
  const id = BE.has(verb)
    ? 'be-agreement'
    : /s(n't)?$/.test(verb.replace(/ss$/, ''))
      ? 'plural-subject'
      : 'third-person-s';
  return { id, values: { subject, words } };
}

export const AGREEMENT: WordRule[] = [
  {
    id: 'third-person-s',
    type: 'agreement',
    point: agreementPoint,
    defers: true,
    cases: [
      `!${AUXILIARY}|and|or|nor {subject: he|she} ${ADVERB}? [words: (${PLAIN_VERB} / don't|haven't)] => $2<1`,
      `${START} {subject: it|@somebody|@something} ${ADVERB}? [words: (${PLAIN_VERB} / don't|haven't)] => $2<1`,
      `${START} {subject: (${ONE} ${ONE_THING}&@person / @first-name&@capital&!@verb)} ${ADVERB}? [words: (${PLAIN_VERB} / don't|haven't)] !${AUXILIARY}|of|@end => $2<1`,
      `${START} {subject: ${ONE} ${ONE_THING}} ${ADVERB}? [words: have|don't|haven't] => $2<1`,
      `${START} {subject: ${ONE} ${ONE_THING}} ${ADVERB}? [words: ${PLAIN_VERB}&@only-verb&!like] => $2<1`,
      `${START} {subject: ${ONE} ${ONE_THING}} ${ADVERB}? [words: ${PLAIN_VERB}&!like] (${AN_OBJECT}&!to / at @number / @adjective @end) => $2<1`,
      `${START} {subject: @possessive ${MODIFIERS} ${ONE_THING}&@person} [words: @base&!@past|@adjective|@person] a|an|the|@possessive|@object|at|every|very|all => $2<1`,
      `${START} {subject: ${ONE} ${ONE_THING}} @frequency [words: ${PLAIN_VERB}] => $2<1`,
    ],
    except: [
      ...IN_THE_PAST,
      `@noun|@somebody|@something [@base&@noun|like] ${REST_OF_CLAUSE} (@subject @word ${REST_OF_CLAUSE})? (${AUXILIARY} / @s&@only-verb)`,
      '@somebody|@something [like|please]',
      '^|" @somebody|@first-name [@base] _* @exclamation',
      '^|" @somebody [help|call|stop|come|sit|stand|listen|look|get|stay|move]',
      '[need|dare] not|only',
      '^ anyone|anybody [_] _* _* @question',
    ],
    becomes: [
      'She often [walk → walks] to work.',
      'My cousin [play → plays] chess.',
      "He [don't → doesn't] mind.",
      'The train [leave → leaves] at six.',
      'Everybody [know → knows] that.',
    ],
    silent: [
      'Does she walk to work?',
      'A man like him is rare.',
      'My family live in Leeds.',
      'The school play at six was fun.',
      'He put it down.',
    ],
  },
  {
    id: 'plural-subject',
    type: 'agreement',
    point: agreementPoint,
    cases: [
      `${START} {subject: i|you|we|they} ${ADVERB}? [words: @s&!is] => $2<1`,
      `${START} {subject: i|you|we|they} ${ADVERB}? [words: doesn't|hasn't] => $2<1`,
      `${START} {subject: ${MANY} ${THINGS}} ${ADVERB}? [words: has|does|doesn't|hasn't] => $2<1`,
      `${START} {subject: ${MANY} ${THINGS}} ${ADVERB}? [words: @s&@only-verb&!is] => $2<1`,
      `${START} {subject: ${MANY} ${THINGS}&@person} ${ADVERB}? [words: @s&@verb&!is] ${AN_OBJECT}|@preposition&!of => $2<1`,
      `${START} {subject: ${A_PAIR}} ${ADVERB}? [words: @s&@verb&!is] => $2<1`,
    ],
    except: [
      `@plural [@s&@noun] ${REST_OF_CLAUSE} ${AUXILIARY}`,
      'you [@plural&@person]',
      'we|you [@plural] @verb|@be|@modal',
    ],
    becomes: [
      'They [lives → live] near us.',
      'My parents [works → work] in town.',
      "Cats [doesn't → don't] like water.",
    ],
    silent: ['We students need sleep.', 'One of my friends lives here.', 'Physics has many laws.'],
  },
  {
    id: 'be-agreement',
    type: 'agreement',
    point: agreementPoint,
    cases: [
      `${START} {subject: @subject|@somebody|@something} ${ADVERB}? [words: @be] => $2<1`,
      `${START} {subject: ${MANY} ${THINGS}} ${ADVERB}? [words: is|was|isn't|wasn't] => $2<1`,
      `${START} {subject: the police} [words: is|was|has] => $2<1`,
      `${START} {subject: ${ONE} ${ONE_THING}} ${ADVERB}? [words: are|were|aren't|weren't] => $2<1`,
      `${START} {subject: ${A_PAIR}} [words: am|is|was] !@possessive|a => $2<1`,
      `^ here [words: is] {subject: ${MANY} ${THINGS}} @end|for|that => $1<2`,
      `^ {subject: one} of ${MANY} @plural [words: are|were|have] => $2<1`,
      `^ {subject: the news|maths|mathematics|physics} [words: are|were] => $2<1`,
      `(^ / ^|" @wh / how old) [words: ${CHANGES}] {subject: @subject&!it} !and|or ${ANYTHING} @question => $1<2`,
      `^ @wh? [words: do|don't|have|are] {subject: it} @word ${ANYTHING} @question => $1<2`,
      `^|" (where|how|what|who / how old|much / what colour|color)? [words: is|was] {subject: @possessive|the|these|those ${MODIFIERS} ${THINGS}} (@adjective|@ing|@somewhere|from)? @question => $1<2`,
      `^ @wh? [words: do|don't] {subject: @possessive ${MODIFIERS} @person&@singular} @base&@verb => $1<2`,
      `^ @wh? [words: does|doesn't] {subject: ${MANY} ${THINGS}} @base&@verb => $1<2`,
    ],
    except: UNREAL,
    becomes: [
      'They [was → were] late.',
      'The children [is → are] asleep.',
      'Everyone [are → is] here.',
      'Where [is → are] your shoes?',
      '[Do → Does] she like tea?',
    ],
    silent: [
      'If he were here, we could ask.',
      'Ten years is a long time.',
      'The team are happy.',
      'Are he and Tom friends?',
    ],
  },
  {
    id: 'distant-subject',
    type: 'agreement',
    point: agreementPoint,
    defers: true,
    cases: [
      `^ {subject: @possessive|the|this ${MODIFIERS} ${ONE_THING}&!${PORTIONS}} ${ASIDE} ${ADVERB}? [words: (are|were|aren't|have|don't / ${ONLY_A_VERB})] !@end|of => $2<1`,
      `^ {subject: the number} ${ASIDE} [words: are|were|have] => $2<1`,
      `^ {subject: ${MANY} ${THINGS}&!${PORTIONS}|@ing|@adjective} ${ASIDE} ${ADVERB}? [words: is|was|isn't|has|doesn't] => $2<1`,
      `${START} {subject: one|each} of (${MANY} @plural / us|them) ${ADVERB}? [words: (are|were|have|don't / ${ONLY_A_VERB})] => $2<1`,
      `^ {subject: the|@possessive ${MODIFIERS} ${ONE_THING}&@person} who @s&@verb|@be|has ${REST_OF_CLAUSE} me|us|you|here|there [words: ${ONLY_A_VERB}] => $2<1`,
      `^ {subject: eating|playing|reading|learning|watching|making|doing|using|buying|having|taking|writing} @adjective|@noun? @plural [words: are] not? always|often? @degree? good|bad|fun|important|healthy|useful|difficult|easy|boring|a|an => is`,
      `^ {subject: @country&@capital and @country&@capital} [words: is|was|has] => $2<1`,
      `${START} {subject: he|she} ${ADVERB}? @s&@verb&!is|has ${REST_OF_CLAUSE} and|but @frequency&!also|only|just|even [words: ${PLAIN_VERB}&@only-verb] => $2:s`,
    ],
    except: [
      ...IN_THE_PAST,
      `[@base&!have] ${REST_OF_CLAUSE} ${AUXILIARY}`,
      `of|in|on|at|with|from|for ${ANYTHING} @plural|you [@base&!have] @end`,
      '^ playing|reading|writing|learning cards|glasses|skills|materials|difficulties|disabilities|styles [_]',
      `@be|~give|~make|~let|~help|~see|to ${ANYTHING} and|but _ [_]`,
    ],
    becomes: [
      'The smell of these flowers [are → is] lovely.',
      'The shops in my street [is → are] small.',
      'One of my cousins [live → lives] in Chile.',
      'The number of visitors [are → is] falling.',
      'Reading comics [are → is] fun.',
      'Kenya and Peru [has → have] high mountains.',
    ],
    silent: [
      'The rest of the cakes are here.',
      'A lot of my friends live nearby.',
      'Playing cards are useful.',
      'The kind of films I like are long.',
    ],
  },
  {
    id: 'there-is-are',
    type: 'agreement',
    point: 'there-is-are',
    cases: [
      `there ${ADVERB}? [is|was|isn't|wasn't] ${ADVERB}|not? ${SEVERAL}? @adjective* {${THINGS}} ${AFTER_NOUN}|@ing => $1<2`,
      `^ [is|was] there ${SEVERAL}? @adjective* {${THINGS}} ${AFTER_NOUN} => $1<2`,
      `there [are|were] (a|an|one @adjective* {${ONE_THING}}) (@preposition&!of ${REST_OF_CLAUSE})? @stop|$ => $1<2`,
      `there [are|were] (too? much / a lot of / no|some|any) {@uncountable} @stop|@preposition => $1<2`,
    ],
    except: [...UNREAL, '@preposition|@noun|@ing there [_]'],
    becomes: [
      'There [is → are] three parks in my town.',
      'There [are → is] a bank near here.',
      '[Is → Are] there any eggs?',
    ],
    silent: ['There are a few shops.', 'There is a sports centre.', 'There are a bed and a desk in it.'],
  },
  {
    id: 'there-has',
    type: 'word-choice',
    point: 'there-or-it',
    cases: [
      `${START} there [have|has] ${SEVERAL}? @adjective* {@plural} => are`,
      `${START} there [have|has] a|an|one|no|some|much|@uncountable => is`,
      `${START} there [had] ${SEVERAL} @adjective* {@plural} => were`,
      `${START} there [had] a|an|one => was`,
      `^ in @determiner? @adjective? @noun|@name ,? [have|has] ${SEVERAL} @adjective* @plural => there are`,
      `^ in @determiner? @adjective? @noun|@name ,? [have|has] a|an @adjective* @singular => there is`,
      `${START} there will [have] a|an|many|some|@number => be`,
    ],
    becomes: ['There [has → are] two lakes here.', 'There [have → is] a pool in the hotel.'],
    silent: ['There have been many storms.', 'The people there have a hard life.'],
  },
  {
    id: 'this-these',
    type: 'agreement',
    point: 'this-these',
    cases: [
      `[this] @adjective? {${THINGS}&!@s} ${AFTER_NOUN} => these`,
      `(@preposition|^) [this] @adjective? {(days / ${THINGS}&!@verb)} @end|are|were|have => these`,
      `^ [this] {are|were} => these`,
      `^ [that] {${THINGS}} are|were => those`,
      `[these|those] {@singular&!@adjective|@verb|@ing|${EITHER_NUMBER}} is|was => this`,
    ],
    becomes: ['I like [this → these] photos.', '[This → These] are my keys.'],
    silent: ['This works well.', 'I know that dogs bark.', 'This sports car is fast.'],
  },
];
