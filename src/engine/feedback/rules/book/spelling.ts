import { ADVERB, AUXILIARY, PLURAL_WITH_S_AS_SUBJECT, START } from '../../../grammar/pattern-parts';
import { anyOf, wordsIn } from '../../../grammar/word-lists';
import { teaching, type FixFunction, type WordRule } from '../rule';
import { ordinalOf } from './numbers';

function bare(words: string): string {
  return words.toLowerCase().replace(/[',; ]/g, '');
}

/** Contractions that, without their apostrophe, are no everyday word. */
const PLAIN =
  wordsIn(`don't doesn't didn't isn't aren't wasn't weren't haven't hasn't hadn't couldn't wouldn't shouldn't
  mustn't needn't I'm I've you're you've you'll you'd he's she's he'd it'll we've they're they've they'll they'd that's
  what's where's there's here's who's how's o'clock would've could've should've`);
const OTHERS = wordsIn("can't won't I'll I'd it's let's we're we'll we'd he'll she'll she'd");
const CONTRACTIONS = new Map([...PLAIN, ...OTHERS].map((word) => [bare(word), word]));
const contraction: FixFunction = ([typed = '']) => CONTRACTIONS.get(bare(typed));

const RUN_TOGETHER = `a_lot a_little a_bit a_few as_well at_least at_all in_fact in_case in_front in_spite in_order of_course
  each_other every_time no_one thank_you no_matter up_to high_school ice_cream best_friend even_though
  free_time good_morning good_luck next_to more_than last_night every_year living_room by_the_way`;
const APART = new Map(wordsIn(RUN_TOGETHER).map((words) => [words.replaceAll('_', ''), words.replaceAll('_', ' ')]));

const COMPOUNDS = `every_thing some_thing any_thing every_body some_body any_body every_where some_where any_where my_self
  your_self him_self her_self it_self our_selves them_selves your_selves an_other with_out to_morrow now_a_days life_style
  life_styles week_end week_ends home_work house_work bed_room bed_rooms bath_room class_room class_rooms class_mate
  class_mates foot_ball basket_ball volley_ball grand_mother grand_father grand_parents air_port news_paper news_papers
  super_market birth_day break_fast after_noon more_over further_more never_the_less through_out mean_while al_though
  boy_friend girl_friend country_side sight_seeing team_work note_book text_book tooth_brush sun_glasses
  up_stairs down_stairs be_cause under_stand to_gether some_how in_stead how_ever play_ground motor_bike
  earth_quake rain_forest hair_dresser post_card suit_case key_board head_ache sun_shine sea_side yester_day`;

const joined: FixFunction = ([words = '']) => words.replaceAll(' ', '');
const NOT_A_NOUN = `a|an|the|my|your|you're|our|not|so|too|really|always|never|just|been|because|me|going|raining|snowing`;

const POSTCODE_START = /^[A-Z]{1,2}\d[A-Z\d]?$/;

const asPlural: FixFunction = ([word = '']) => `${word.slice(0, -2)}:plural`;
const withApostrophe = ([word = '']: (string | undefined)[]): string => word.replace(/s$/i, "'s");

export const SPELLING: WordRule[] = [
  {
    id: 'contraction',
    type: 'punctuation',
    point: 'apostrophes',
    cases: [
      [`[${PLAIN.map(bare).join('|')}|cant|wont '&@joined] !@joined`, contraction],
      [`[${PLAIN.map(bare).join('|')}&@plain]`, contraction],
      ['[@misplaced-apostrophe]', contraction],
      ["[@word '|,|; t|s|m|d|ll|ve|re|clock&@plain]", contraction],
      ['[@word t|nt|s|m|d|ll|ve|re|clock&@plain] !-', contraction],
      ['!@determiner|is|was [cant|wont] !to|of', contraction],
      [`${START} [ill] ${ADVERB}? @base`, contraction],
      [`${START} [id] like|love|rather|prefer|be|better`, contraction],
      ['^|"|,|so [lets] @base&!@plural', contraction],
      "[i'am|iam] => I am / I'm",
      [`(^ / i think|hope) [were] @ing&@verb (to|@preposition|@somewhere|@end) !@question* .|!`, contraction],
      ['i think|hope [were] late|lost|ready|early @stop', contraction],
      ['^ [well|hell|shell] see|be|meet|go|have|come|call|get @word', contraction],
    ],
    except: ["' [_+] '&@joined"],
    becomes: [
      "They [didnt → didn't] call.",
      "It [is'nt → isn't] far.",
      "He [wasnt' → wasn't] there.",
      "[ive → I've] lost it.",
      "I [cant → can't] swim.",
      "We [don 't → don't] mind.",
      "She [isn t → isn't] here, and [we re → we're] late.",
      "[Lets → Let's] go out.",
      "[Were → We're] leaving at six.",
      "[Shell → She'll] be home soon.",
    ],
    silent: [
      'She is ill today.',
      'He lets us play.',
      'As is his wont, he left.',
      'Show your ID please.',
      'Well, see for yourself.',
    ],
  },
  {
    id: 'its-or-it-is',
    type: 'punctuation',
    point: 'sound-alike',
    cases: [
      `!@preposition|@be [its] ${NOT_A_NOUN} => it's`,
      `${START} [its] @degree* @adjective|ok|okay|time|@comparative @stop|$|to|for|that|and|but|because|when|today|@somewhere => it's`,
      `@start [its] @number o'clock => it's`,
      "[it's] own => its",
      "@preposition&!as|since|until|after|before|than|till [it's] @adjective? @noun&!@adjective|time => its",
      `@past|@s&!@grammar|~say|~know|~think|~mean|~hope|~feel|~believe|~seem|~realise|~realize [it's] tail|name|food|head|legs|eyes|mouth|wings|doors|colour|color|way|owner => its`,
      "^ [it's] @noun&!@adjective is|are|was|were => its",
      teaching('pronoun-forms', "[its '&@joined] !@joined => its"),
    ],
    becomes: [
      "I think [its → it's] a good plan.",
      "[Its → It's] very cold today.",
      "The town is known for [it's → its] bridge.",
    ],
    silent: ['Its very existence is in doubt.', "We left, as it's time to eat.", 'Its colour is red.'],
  },
  {
    id: 'possessive-apostrophe',
    type: 'punctuation',
    point: 'possessive-s',
    cases: [
      [
        "[owner: @noun|@name|@first-name&!@grammar&!letter '? s&@lower] @noun|@adjective",
        ([words = '']) => words.replace(/[ ']+s$/, "'s"),
      ],
      ['[owner: childrens|mens|womens|peoples&@plain] @noun&!@ing', withApostrophe],
      [
        '[owner: todays|tonights|everyones|everybodys|someones|somebodys|anyones|anybodys|nobodys|elses] @noun|@adjective',
        withApostrophe,
      ],
      `@possessive best|little|older|younger? [owner: @person&@singular&!baby|dog|cat|student|child|customer|driver|tourist|teacher|doctor|boy|girl|man|woman] name|house|birthday|car|room|wedding|job|bike|flat|bedroom|hair|parents => $1:owner`,
      `@possessive best|little|older|younger? [owner: mothers|fathers|mums|moms|dads|brothers|sisters|friends|uncles|aunts|grandmothers|grandfathers|wifes|husbands|sons|daughters|cousins|dogs|cats|teachers] name|birthday|car|room|wedding|job|bike|phone|bedroom|hair|house|bag => $1:owner`,
      `(it's / it is|was) @possessive [owner: @plural&@person] turn|fault|idea @end|to => $1:owner`,
      teaching(
        'plural-apostrophe',
        [
          `(@number&!one / many|several|few|these|those) @adjective? [@owner&@lower] @end|@preposition|are|were`,
          asPlural,
        ],
        [`~like|~love|~sell|~eat|~buy (@owner and)? [@owner&@lower] (@stop / and @owner @stop)`, asPlural],
      ),
      teaching('pronoun-forms', ["[your's|her's|our's|their's] !@noun|@adjective|@name", ([word = '']) => bare(word)]),
      [
        '!@title|@name|st|st.|saint|the [owner: johns|peters|toms|marks|pauls|davids|annas|marias|sams&@capital] @noun&@lower&!@verb|@s',
        withApostrophe,
      ],
      [
        '@possessive [owner: parents|grandparents] house|car|room|bedroom|flat|home|garden|permission @end|@preposition|@linker|@be',
        ([word]) => `${word}'`,
      ],
    ],
    except: [
      '@periods|@period @owner [_]',
      PLURAL_WITH_S_AS_SUBJECT,
      "[everyone's|someone's|nobody's|anyone's|everybody's|somebody's|dad's|mum's|mom's|grandma's]",
    ],
    becomes: [
      "We went to my [uncle → uncle's] house.",
      "My [sisters → sister's] name is Eva.",
      "It is my [father s → father's] car.",
      "I have three [dog's → dogs].",
      "It is a [childrens → children's] book.",
      "I read [todays → today's] paper.",
      "It was [everyones → everyone's] favourite song.",
      "We stayed at my [parents → parents'] house.",
    ],
    silent: ["My sisters' names are short.", 'The peoples of Asia are many.'],
  },
  {
    id: 'two-words',
    type: 'spelling',
    point: 'one-word-or-two',
    cases: [
      [`[${[...APART.keys()].join('|')}&@plain]`, ([word = '']) => APART.get(word.toLowerCase())],
      `!@determiner|of|in|for|and|both [everyday] @stop|$|@preposition|@subject|but|because|so => every day`,
      '^ [everyday] ,|@subject|my => every day',
      '@subject [maybe] @adjective|@participle @end => may be',
      '@be|be|been|being|~become [apart] of => a part',
      '@be|~have|for|such [along] time|day|way|journey @end|@preposition|ago => a long',
    ],
    becomes: [
      'I wash [everyday → every day].',
      'We like [eachother → each other].',
      '[Infact → In fact], I do.',
      'I want to be [apart → a part] of it.',
    ],
    silent: ['It is an everyday task.', 'These are everyday, simple things.'],
  },
  {
    id: 'reflexive-form',
    type: 'pronoun',
    point: 'pronoun-forms',
    cases: [
      '[(their|there|they|them selves|selfs|self / theirselves|theirself|theirselfs|themselfs|thereselves|themselve)] => themselves',
      '[(our|us self|selfs / us selves / ourself|ourselfs|ourselve)] => ourselves',
      '[(his self / hisself)] => himself',
      '[(me self / meself)] => myself',
      '[(your selfs / yourselfs)] => yourselves',
    ],
    except: [
      '[_ self] -|esteem|confidence|control|respect|image|worth|belief|awareness|discipline|study|defence|defense|development|interest|knowledge|improvement|portrait|expression|identity|growth|assurance|motivation',
      '[them selves]',
    ],
    becomes: [
      'The boys hurt [theirselves → themselves].',
      'He made it [his self → himself].',
      'We enjoyed [our self → ourselves].',
    ],
    silent: ['It helps their self esteem.', 'They showed their true selves.'],
  },
  {
    id: 'one-word',
    type: 'spelling',
    point: 'one-word-or-two',
    cases: [
      ...wordsIn(COMPOUNDS).map((words): [string, FixFunction] => [`[${words.replaceAll('_', ' ')}]`, joined]),
      ['[every|some|any one] (!of|@noun|@adjective / @s&@verb)', joined],
      [`${START} [no body] @verb|${AUXILIARY}`, joined],
      ['!for|at|are|were|of|in|have|had [some times] !of|when|ago|@end', joined],
      [`@start|and|or [may be] @subject|we'll|it's|i'll`, joined],
      [`!day|from|up [to day|night] @end|@subject|is`, joined],
      ['[can not] !only|just', joined],
      ['@subject|@be [all ways] @verb|@adjective', () => 'always'],
      ['@subject|@have [all ready] @verb|@participle&!@adjective', () => 'already'],
      ['[no where] to|else|near|@end', joined],
      ['^ [any way|over all] ,', joined],
      ['@subject @verb [some times] @stop', joined],
      ['@be [over all] a|an', joined],
      ['[every day] life|lives|activities|problems|routine', joined],
      [
        `[${anyOf('twenty thirty forty fifty sixty seventy eighty ninety')} ${anyOf('one two three four five six seven eight nine')}]`,
        ([words = '']) => words.replace(' ', '-'),
      ],
    ],
    except: [
      'a|the|one|this|to|at|from [home work|week end]',
      '@verb [home work]',
      '[my|your self] @noun|-',
      '[be cause] for|of|to',
      '@modal [be cause]',
      '[how ever] did|do|could|can',
      '[more over] !,',
      '_ [further more]',
      '[with out] of',
      '@subject|@verb|@noun [every day life] @be',
    ],
    becomes: [
      'I like [every thing → everything] here.',
      'I did it [my self → myself].',
      '[May be → Maybe] she is ill.',
      'He is [twenty two → twenty-two].',
    ],
    silent: [
      'Every one of them came.',
      'It may be late.',
      'We can not only read but also write.',
      'My self esteem grew.',
    ],
  },
  {
    id: 'ordinal-ending',
    type: 'spelling',
    point: 'english-numbers',
    cases: [
      [
        '{_|^} [@digits&!@number|@year]',
        ([before = '', word = '']) => {
          const digits = /^(\d+)(r?st|nd|rd|r?th|nth)$/i.exec(word)?.[1];
          if (digits === undefined || POSTCODE_START.test(before)) return undefined;
          return word.toLowerCase() === ordinalOf(digits) ? undefined : ordinalOf(digits);
        },
      ],
    ],
    becomes: [
      'It is her [21th → 21st] visit.',
      'He came [12nd → 12th].',
      'Take the [2th → 2nd] street.',
      '[1rst → 1st] prize went to us.',
      '[3th → 3rd] prize went to them.',
    ],
    silent: ['On the 11th, 23rd and 101st days it rained.', 'Our postcode is LS2 4ST.'],
  },
];
