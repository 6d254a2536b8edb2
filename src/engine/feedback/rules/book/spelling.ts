import type { Mend, WordRule } from '../rule';
import { anyOf, wordsIn } from '../word-lists';
import { ADVERB, AFTER_NOUN, AUXILIARY, START } from './phrases';

function bare(words: string): string {
  return words.toLowerCase().replace(/[' ]/g, '');
}

/** Contractions that, without their apostrophe, are no everyday word. */
const PLAIN =
  wordsIn(`don't doesn't didn't isn't aren't wasn't weren't haven't hasn't hadn't couldn't wouldn't shouldn't
  mustn't needn't I'm I've you're you've you'll you'd he's she's he'd it'll we've they're they've they'll they'd that's
  what's where's there's here's who's how's o'clock would've could've should've`);
const OTHERS = wordsIn("can't won't I'll I'd it's let's we're we'll we'd he'll she'll she'd");
const CONTRACTIONS = new Map([...PLAIN, ...OTHERS].map((word) => [bare(word), word]));
const contraction: Mend = ([typed = '']) => CONTRACTIONS.get(bare(typed));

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

const joined: Mend = ([words = '']) => words.replaceAll(' ', '');
const NOT_A_NOUN = `a|an|the|my|your|you're|our|not|so|too|really|always|never|just|been|because|me|going|raining|snowing`;

const PAST_BY_SOUND: Record<string, string> = {
  new: 'knew',
  red: 'read',
  past: 'passed',
  one: 'won',
  through: 'threw',
  herd: 'heard',
};

const asPlural: Mend = ([word = '']) => `${word.slice(0, -2)}:plural`;
const withApostrophe = ([word = '']: (string | undefined)[]): string => word.replace(/s$/i, "'s");

export const SPELLING: WordRule[] = [
  {
    id: 'contraction',
    type: 'punctuation',
    cases: [
      [`[${PLAIN.map(bare).join('|')}|cant|wont '&@joined] !@joined`, contraction],
      [`[${PLAIN.map(bare).join('|')}&@plain]`, contraction],
      ['[@misplaced-apostrophe]', contraction],
      ["[@word ' t|s|m|d|ll|ve|re]", contraction],
      ['!@determiner|is|was [cant|wont] !to|of', contraction],
      [`${START} [ill] ${ADVERB}? @base`, contraction],
      [`${START} [id] like|love|rather|prefer|be|better`, contraction],
      ['^|"|,|so [lets] @base&!@plural', contraction],
      "[i'am|iam] => I am / I'm",
      [`(^ / i think|hope) [were] @ing&@verb (to|@preposition|@somewhere|@end) !@question* .|!`, contraction],
      ['i think|hope [were] late|lost|ready|early @stop', contraction],
      ['^ [well|hell|shell] see|be|meet|go|have|come|call|get @word', contraction],
    ],
    except: ["' [_+] '&@joined", '^ [hell] be|have damned|no'],
    becomes: [
      "They [didnt → didn't] call.",
      "It [is'nt → isn't] far.",
      "He [wasnt' → wasn't] there.",
      "[ive → I've] lost it.",
      "I [cant → can't] swim.",
      "We [don 't → don't] mind.",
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
    cases: [
      `!@preposition|@be [its] ${NOT_A_NOUN} => it's`,
      `${START} [its] @degree* @adjective|ok|okay|time|@comparative @stop|$|to|for|that|and|but|because|when|today|@somewhere => it's`,
      `@start [its] @number o'clock => it's`,
      "[it's] own => its",
      "@preposition&!as|since|until|after|before|than|till [it's] @adjective? @noun&!@adjective|time => its",
      `@past|@s&!@grammar|~say|~know|~think|~mean|~hope|~feel|~believe|~seem|~realise|~realize [it's] tail|name|food|head|legs|eyes|mouth|wings|doors|colour|color|way|owner => its`,
      "^ [it's] @noun&!@adjective is|are|was|were => its",
      "[its '&@joined] !@joined => its",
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
    cases: [
      ['[childrens|mens|womens|peoples&@plain] @noun&!@ing', withApostrophe],
      [
        '[todays|tonights|everyones|everybodys|someones|somebodys|anyones|anybodys|nobodys|elses] @noun|@adjective',
        withApostrophe,
      ],
      `@possessive best|little|older|younger? [@person&@singular&!baby|dog|cat|student|child|customer|driver|tourist|teacher|doctor|boy|girl|man|woman] name|house|birthday|car|room|wedding|job|bike|flat|bedroom|hair|parents => $1:owner`,
      `@possessive best|little|older|younger? [mothers|fathers|mums|moms|dads|brothers|sisters|friends|uncles|aunts|grandmothers|grandfathers|wifes|husbands|sons|daughters|cousins|dogs|cats|teachers] name|birthday|car|room|wedding|job|bike|phone|bedroom|hair|house|bag => $1:owner`,
      [
        `(@number&!one / many|several|few|these|those) @adjective? [@owner&@lower] @end|@preposition|are|were`,
        asPlural,
      ],
      [`~like|~love|~sell|~eat|~buy (@owner and)? [@owner&@lower] (@stop / and @owner @stop)`, asPlural],
      ["[your's|her's|our's|their's] !@noun|@adjective|@name", ([word = '']) => bare(word)],
      [
        '!@title|@name|st|st.|saint|the [johns|peters|toms|marks|pauls|davids|annas|marias|sams&@capital] @noun&@lower&!@verb|@s',
        withApostrophe,
      ],
      [
        '@possessive [parents|grandparents] house|car|room|bedroom|flat|home|garden|permission @end|@preposition|@linker|@be',
        ([word]) => `${word}'`,
      ],
    ],
    except: [
      '@periods|@period @owner [_]',
      "[everyone's|someone's|nobody's|anyone's|everybody's|somebody's|dad's|mum's|mom's|grandma's]",
    ],
    becomes: [
      "We went to my [uncle → uncle's] house.",
      "My [sisters → sister's] name is Eva.",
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
    cases: [
      [`[${[...APART.keys()].join('|')}&@plain]`, ([word = '']) => APART.get(word.toLowerCase())],
      `!@determiner|of|in|for|and|both [everyday] @stop|$|@preposition|@subject|but|because|so => every day`,
      '^ [everyday] ,|@subject|my => every day',
      '@subject [maybe] @adjective|@participle @end => may be',
    ],
    becomes: ['I wash [everyday → every day].', 'We like [eachother → each other].', '[Infact → In fact], I do.'],
    silent: ['It is an everyday task.', 'These are everyday, simple things.'],
  },
  {
    id: 'one-word',
    type: 'spelling',
    cases: [
      ...wordsIn(COMPOUNDS).map((words): [string, Mend] => [`[${words.replaceAll('_', ' ')}]`, joined]),
      ['[every|some|any one] (!of|@noun|@adjective / @s&@verb)', joined],
      [`${START} [no body] @verb|${AUXILIARY}`, joined],
      ['!for|at|are|were|of|in|have|had [some times] !of|when|ago|@end', joined],
      [`@start|and|or [may be] @subject|we'll|it's|i'll`, joined],
      [`!day|from|up [to day|night] @end|@subject|is`, joined],
      ['[can not] !only|just', joined],
      ['[no where] to|else|near|@end', joined],
      ['^ [any way|over all] ,', joined],
      ['@subject @verb [some times] @stop', joined],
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
      '[how ever] did|do|could|can',
      '[more over] !,',
      '_ [further more]',
      '[with out] of',
      '@subject|@verb|@noun [every day life] @be',
      '[under stand] @number',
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
    cases: [
      [
        '[@digits&!@number|@year]',
        ([word = '']) => {
          const digits = /^(\d+)(st|nd|rd|th)$/i.exec(word)?.[1];
          if (digits === undefined) return undefined;
          const ending = /1\d$/.test(digits) ? 'th' : (['th', 'st', 'nd', 'rd'][Number(digits.at(-1))] ?? 'th');
          return word.toLowerCase() === digits + ending ? undefined : digits + ending;
        },
      ],
    ],
    becomes: ['It is her [21th → 21st] visit.', 'He came [12nd → 12th].', 'Take the [2th → 2nd] street.'],
    silent: ['On the 11th, 23rd and 101st days it rained.'],
  },
  {
    id: 'sound-alike',
    type: 'spelling',
    cases: [
      `!@preposition [their|they're] is|isn't|was|wasn't|are|aren't|were|weren't => there`,
      '[their] will|would|must|might|should be => there',
      `${START} [their|there] going|coming|playing|trying|waiting|not to|@preposition|@adjective|@somewhere&!home => they're`,
      `${START} [their] @degree @adjective @end => they're`,
      'over|~go|~live|~get|~be|~stay [their] @end => there',
      "[there|they're] own => their",
      `with|for|about|of|to|at|on [there|they're] @adjective? @noun&!@verb|@time|@adjective ${AFTER_NOUN} => their`,
      "@verb&!@grammar|~go|~come|~live|~stay|~get|~work|~arrive|~think|~know|~say|~hope|~believe|~see|~find|~meet [there|they're] @adjective? homework|house|parents|children|friends|car|dog|names|lives|money|bags|books|jobs|teacher|family|time|phones => their",
      "^ [there|they're] @noun&!@verb|@adjective is|are|was|were => their",
      "with|for|about|of|to|at|on|in|from|is [you're] @adjective? @noun&!@adjective => your",
      "[you're] own|name|house|car|mother|father|brother|sister|phone|bag|book|letter|email|birthday|dog|homework|help|idea|turn|fault|hair|room|keys|shoes|parents|coat|advice => your",
      "^ [you're] @noun&!@adjective is|are|was|were => your",
      "[your] a|an|the|my|not|always|never => you're",
      `${START} [your] @degree? (welcome|right|wrong|late / @adjective&!@noun) @end => you're`,
      `${START} [your] going|coming|doing|being|getting to|@adjective|@adverb|well => you're`,
      "[who's] @noun&!@adjective is|are|was|were => whose",
      "[whose] going|coming|that|there|the|your|been !@noun => who's",
      '@be|@subject-be|far|much [to] @adjective&!@base|@noun|@participle|@ing @end|to|for => too',
      '@be|@subject-be|far|much [to] hot|cold|late|long|slow|young|old|short|high @end|to|for => too',
      '@be|~eat|~drink|~cost|~spend|~talk|~have [to] much => too',
      '(^ me / ~love|~like|~miss you|it) [to] @stop => too',
      '~want|~need|~go|~have|like [too] (@base&@verb&!@adjective / the) => to',
      '@comparative|more|less|rather|other [then] @object|@number|@possessive|mine|yours|ever|before|usual|that => than',
      '(@be @degree|much? @comparative / more @adjective) [then] @determiner|@name|@plural|@ing|i => than',
      'and [than] @subject @verb => then',
      'to|@modal|@do|@subject [loose] !@end|and|@preposition => lose',
      `i|we|you|they|don't|didn't [no] @wh|that|the|him|her|it|you|if|about => know`,
      "don't|didn't|doesn't [now] @wh|if|that|about|him|her|it|the|@end => know",
      'i|he|she|we|they [though] that|it|about|i|he|she|we|they => thought',
      '~know|~wonder|~decide|sure|~ask [weather] @subject|to|or => whether',
      'the [whether] is|was|will|forecast => weather',
      '^ [were] is|are|do|does|did|can => where',
      'we|they [where] @ing|@adjective|@participle|very|at|in|not => were',
      '~be|~come|~live [hear] @end => here',
      'to|@modal [here] from|you|me|that|the|about => hear',
      '@be [quiet] (@adjective&!@noun / a) => quite',
      'very|be|keep|so [quite] @end => quiet',
      'a [peace] of cake|paper|advice|bread|pizza|information => piece',
      'to|@modal|i [advice] @object => advise',
      'some|your|good|for|of|any [advise] => advice',
      'to|@modal|i|we|they|you [chose|choice] @determiner|@object|between => choose',
      'will|can|may|could|not [effect] @possessive|@object|the => affect',
      'an|the|positive|negative|big|bad|good [affect] on|of => effect',
      'last|next|this [weak] @end|@subject => week',
      '(i|we|they|you / ~want|~like to) [life] in|with|near|here|there => live',
      '@possessive|daily|real [live] @end|is|was => life',
      `${START} [your] welcome to|here => you're`,
      '@be|~eat|~drink|~buy [to] many @plural => too',
      '~go|~live|~stay|~get|~work [their] last|next|every|yesterday|today|tomorrow|again @time? @end => there',
      [
        `${START} i|we|he|she|they [${Object.keys(PAST_BY_SOUND).join('|')}] @determiner|@object`,
        ([word = '']) => PAST_BY_SOUND[word.toLowerCase()],
      ],
      '@be not? [aloud] to => allowed',
      'i|we|he|she|they|you [wood] like|love|be|have|not => would',
    ],
    except: [
      'i|we|they|you|he|she [chose]',
      '[to] @adjective&!@base for|to @noun @noun',
      '@verb&!~want|~try|~like to [life|here]',
      '@noun|@adjective|back to [life|here]',
      '@start|of|from [there] not|going',
    ],
    becomes: [
      '[Their → There] are two beds.',
      "Thanks for [you're → your] card.",
      "[Your → You're] a good friend.",
      'It is [to → too] expensive for me.',
      'She runs faster [then → than] me.',
      'They forgot [there → their] bags.',
      'We [one → won] the cup.',
      'Dogs are not [aloud → allowed] to come in.',
    ],
    silent: [
      'It was better then.',
      'We chose the red one.',
      'The toy came to life in the night.',
      'Is there going to be a test?',
    ],
  },
];
