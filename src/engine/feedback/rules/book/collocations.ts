import { AFTER_NOUN, MODIFIERS, SOMEONE, START } from '../../../grammar/pattern-parts';
import { anyFormOf, anyOf } from '../../../grammar/word-lists';
import { teaching, type Case, type WordRule } from '../rule';

/** Before these objects, any form of the wrong verbs becomes the same form of the right one. */
export function instead(wrong: string, right: string, objects: string): Case[] {
  const [verb, ...particle] = right.split(' ');
  const object = `(@determiner|@quantity|@number / a lot of / lots of / a few / too|so many|much)? (very? @adjective|@comparative)? {${objects}} ${AFTER_NOUN}|together|again|@adverb`;
  return [
    `@have|@subject-have @frequency|not? [${anyFormOf(wrong)}&@participle] ${object} => ${verb}:participle ${particle.join(' ')}`,
    `!@wh|^ [${anyFormOf(wrong)}] ${object} => ${verb}=1 ${particle.join(' ')}`,
    `^ [${anyFormOf(wrong)}&@base&!do] ${object} => ${right}`,
  ];
}

/** Takes rows of "wrong words > right word: nouns". */
function each(rows: string, toCases: (wrong: string, right: string, nouns: string) => Case[]): Case[] {
  return rows.split(';').flatMap((row) => {
    const [wrong = '', right = '', nouns = ''] = row.split(/[>:]/).map((part) => part.trim());
    return toCases(wrong, right, nouns);
  });
}

const VERBS = `win > earn: salary wage living income; gain > earn: salary wage living;
  make > have: dream nightmare accident argument conversation holiday vacation rest nap fun;
  see > have: dream nightmare; do > have: accident rest nap fun; make > gain: experience; win > gain: weight experience knowledge;
  take > have: fun; take > catch: cold flu; make > take: risk; do > take: risk; do > make: attempt comment list;
  make > do: task favour favor; make > cause: accident pollution; make > pay: compliment; make > set: goal;
  do > give: speech advice; say > give: advice speech opinion; tell > give: advice speech; make > give: advice;
  say tell > ask: question; do > ask: question; pull shoot > take: selfie; get > make: progress;
  pass > spend: holiday vacation weekend summer evening; realize realise > achieve: success;
  reach > achieve: dream; take > make: mistake effort progress; commit > make: mistake; give > make: effort;
  lose > miss: lesson deadline appointment; lose > waste: effort; make > go on: diet;
  make > keep: diary; hold > keep: promise secret; save > keep: secret; destroy > break: promise law;
  wash > brush: tooth; eat > smoke: cigarette; drink > smoke: cigarette; cook > bake: bread biscuit cookie;
  drive > ride: horse motorbike motorcycle; drive > fly: plane helicopter; touch > play: guitar violin;
  hear > listen to: radio podcast; put > set: alarm; grow > bring up: child kid; arrive > reach: agreement goal;
  assist > attend: class lesson lecture meeting conference concert; rob > steal: bike bicycle wallet purse phone money bag watch passport;
  steal > rob: bank; win > beat: opponent enemy rival; gain > win: prize match competition medal; earn > win: prize match competition;
  make > play: football tennis basketball role`;
const ADJECTIVES = `strong hard big > heavy: rain snow traffic smoker rainfall; powerful heavy > strong: coffee tea;
  big > strong: wind smell accent; high > tall: man woman boy girl person; low > short: man woman boy girl;
  tall expensive > high: price temperature salary speed fever; big > high: price temperature speed fever; cheap > low: salary cost; strong > high: fever temperature;
  strong > loud: music noise; big > loud: voice; quick > fast: food; fast > quick: shower look glance meal;
  heavy strong > serious: illness injury disease; strong > bad: headache; deep > close: friend; near > close: friend; large > great: fun pleasure`;
const RAISED = `@determiner|@object&!this|that|every|each|it|some|a|an|any|no`;
const RISING = anyFormOf('price cost temperature sun level rate number sale unemployment population crime tax smoke');
const HOW_MUCH = 'by|to|from|again|above|sharply|quickly|slowly|steadily|rapidly|dramatically|slightly|significantly';

export const COLLOCATIONS: WordRule[] = [
  {
    id: 'usual-verb',
    type: 'word-choice',
    point: 'make-do',
    cases: [
      ...each(VERBS, (wrong, right, nouns) => instead(wrong, right, anyFormOf(nouns))),
      `@subject|@modal|to [~pass] (@number|many|some / a few)? @adjective? {@periods|time} in|at|with|there|@ing => spend=1`,
      `@subject|@modal|to [~pass] {a|an|the @adjective? day|week|night|month|year|time} in|at|with|there|@ing => spend=1`,
      `[~make|~do] {me|you|him|her|us|them a|some @adjective? ~question} ${AFTER_NOUN} => ask=1`,
      `[~do] {fun of} => make=1`,
      `[~do] {sure|sense} that|@stop|@subject => make=1`,
      `[~make] {a|an|the|@possessive? @adjective? job} @stop => do=1`,
      `~like|~love|~enjoy to? [~hear] {music} ${AFTER_NOUN} => listen=1 to`,
      teaching(
        'confused-words',
        `[~remember] {me|him|us|them|her|you} (to @base / of|that|about) => remind=1`,
        `@subject [~remind] {to} @base => remember=1`,
        `[~borrow] {it|them|money|this} to @object|@possessive => lend=1`,
        `[~lend] {@determiner? @adjective? @noun from} @object|@determiner => borrow=1`,
        `[~win] {me|him|us} (at|in / @stop) => beat=1`,
        `[~learn] {@possessive|the children|students|pupils|son|daughter} how|to => teach=1`,
      ),
    ],
    except: [
      '^|@wh|" [@do]',
      '@determiner|@adjective [_]',
      '@preposition&!to [!@ing]',
      '@be|been|be [@participle]',
      '~remember [me] to @object|@possessive',
      '[~make] _? _? _ @preposition&!in|with|for|to|on|at|about|of',
      '[~make] _? _? ~holiday|~vacation|~dream|~conversation|~experience|rest|football|tennis|basketball @adverb|of|@determiner',
      '[~make] (conversation / _? _? ~argument)',
      '[~do] fun @be',
      '[~make] fun @preposition',
      '[~see] @possessive|the',
      '[~hear] the radio',
    ],
    becomes: [
      'She [wins → earns] a high salary.',
      'Someone has [robbed → stolen] my phone.',
      'We [passed → spent] three days in Quito.',
      'Please [remember → remind] him to lock up.',
    ],
    silent: ['They robbed the bank.', 'I passed my exam in May.', 'It made my dream come true.', 'We do have fun.'],
  },
  {
    id: 'usual-adjective',
    type: 'word-choice',
    point: 'confused-words',
    cases: [
      ...each(ADJECTIVES, (wrong, right, nouns) => [
        `!@noun|most [${anyOf(wrong)}] {${anyFormOf(nouns)}} ${AFTER_NOUN}|all|every => ${right}`,
        `@verb [${anyOf(wrong)}] {${anyFormOf(nouns)}} ${AFTER_NOUN}|all|every => ${right}`,
      ]),
      `{~price|~cost|~salary} @be @degree* [expensive] => high`,
      `{~price|~cost|~salary} @be @degree* [cheap] => low`,
      `{rain|traffic} @be @degree* [strong|big] @end|@linker => heavy`,
      `${START} {${SOMEONE}} @be @degree [high] @stop|and|for => tall`,
    ],
    except: ['how [_]', 'it @be _ [high]', '@preposition _? _? ~price|~cost @be _* [_]'],
    becomes: ['We had [strong → heavy] rain all week.', 'The price is too [expensive → high].'],
    silent: ['It is a high wall.', 'She has a strong voice.', 'We bought a big rain barrel.'],
  },
  {
    id: 'rise-or-raise',
    type: 'word-choice',
    point: 'confused-words',
    cases: [
      `@have|@be|been|be @adverb? [risen|arisen] {(${RAISED} / money|awareness|taxes|prices)} => raised`,
      `@subject|@modal|@person|to|please|^|@frequency|@do|government|company [~rise|~arise] {(${RAISED} / money|awareness|taxes|prices|funds|children|standards|questions|salaries|wages / (a lot / lots) of / a|an @singular&!@period|lot|bit|little)} => raise=1`,
      `@noun [rose|rises] {(@possessive / prices|taxes|money|awareness / (a lot / lots) of)} => raise=1`,
      `{${RISING}} @have @adverb? [raised] ${HOW_MUCH}|@stop|in|since => risen`,
      `{${RISING}} (@modal / @be)? @frequency? [~raise] ${HOW_MUCH}|@stop|in|at|every|last => rise=2`,
      `${START} {the number|price|cost of ${MODIFIERS} @noun} [raised|raises] ${HOW_MUCH}|@stop|in => rise=2`,
      `@modal|to|please|@do|@frequency [lay] {(down @end|for|on|and|in / on|in the|@possessive|bed)} => lie`,
      `@be|@subject-be [laying] {(down|on|in / @somewhere)} => lying`,
      `${START} ${SOMEONE} [laid] {(down @end|for|on|and|in / on|in the|@possessive|bed)} => lay`,
      `[~lie] {(eggs / an egg / the table)} => lay=1`,
      `@subject|@modal|to|please [seat] {down|here|there|on|next} => sit`,
    ],
    except: [
      '@be|been|be @frequency? [raised]',
      '@determiner|@owner @adjective|pay? [raise|raises] @stop|in|at|of|to|from',
      '[~rise] the next|following|same',
      '~hen|~bird|~chicken _? _? [lay|laying]',
      '@noun&!@time|@person to [~rise]',
      'tax|price [raise|raises]',
    ],
    becomes: [
      'The shop [rose → raised] its prices.',
      'Costs have [raised → risen] since May.',
      'The sun [raises → rises] at six.',
      'You should [lay → lie] down for a while.',
    ],
    silent: ['Prices were raised in May.', 'Sales rose the next year.', 'She lay down.', 'They lay down their arms.'],
  },
];
