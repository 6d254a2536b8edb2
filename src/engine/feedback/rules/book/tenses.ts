import {
  ADVERB,
  AMOUNT,
  ANYTHING,
  MODIFIERS,
  PAST_TIME,
  REST_OF_CLAUSE,
  SOMEONE,
  START,
  SUBJECT,
} from '../../../grammar/pattern-parts';
import { anyOf } from '../../../grammar/word-lists';
import { teaching, type WordRule } from '../rule';

/** Here "if" means "whether", and takes any tense. */
const WHETHER = `~know|~wonder|~ask|~see|~check|~doubt|~tell|~decide|~say|~confirm|~care|~matter|sure|unsure|out|idea|clear|certain|as|even @object|@name? if`;
const CONDITION = `(link: if|unless / as soon as / ^ when|after|before|until|once / until|before)`;
const SINCE_THEN = `since (@year|@month|@day|yesterday|childhood|then / last @time / @subject was|were / ${AMOUNT} @periods / a long time)`;
const LASTING = anyOf(
  'live lives work works study studies know knows play plays learn learns teach teaches wait waits own owns',
);
const NO_OTHER_TIME =
  '@word&!@linker|@wh|that|i|he|she|we|they|@past|@participle|@ing|@be|@have|@modal|since|from|until|than|of|about|to|as|for|the|over';
const BETWEEN = `(${NO_OTHER_TIME} / @object / the @noun / to @determiner|@name|school|work)*`;
const OWNER_OF_AGE = `(i|he|she / @possessive ${MODIFIERS} @person / @first-name&@capital)`;

export const TENSES: WordRule[] = [
  {
    id: 'present-after-if',
    type: 'verb-tense',
    point: 'if-present',
    cases: [
      `${CONDITION} {${SUBJECT}} [words: will] [${ADVERB}?] [@base] => $3 $4<1`,
      `${CONDITION} {${SUBJECT}} [(won't / will not) be] => be<1 not`,
      `${CONDITION} {${SUBJECT}} [won't] @base => don't<1`,
      `${CONDITION} {${SUBJECT}} [words: will] not @base => do<1`,
      `(will|@subject-modal) ${REST_OF_CLAUSE} (link: when) {@subject} [words: will] [@base] => $3<1`,
      [
        `${CONDITION} [@subject-modal] [@base]`,
        ([short = '']) => `${short.slice(0, -3)} $2${/^(he|she|it)/i.test(short) ? ':s' : ''}`,
      ],
    ],
    except: [
      `${WHETHER} _ _? _? [will|won't]`,
      `${WHETHER} [@subject-modal]`,
      `~know|~tell|~ask|~wonder|~say|sure @object? when _ [will]`,
      'if you [will] excuse|allow|permit|forgive|please|kindly|just|only|promise',
      "or|also if _ _? _? [will|won't]",
      `~know|~ask|~wonder ${ANYTHING} and if _ _? _? [will]`,
      "if [you'll|i'll|we'll|they'll] excuse|allow|be|have",
      'if it|that|this [will] help|make',
      '^ _* @name if _ [will]',
    ],
    becomes: [
      'If it [will rain → rains], we will stay in.',
      'When I [will be → am] older, I will travel.',
      'Call if you [will  → ]need help.',
      'I will phone as soon as we [will  → ]arrive.',
    ],
    silent: [
      "I don't know if she will come.",
      'If you will excuse me, I must go.',
      'When will you come?',
      'Say when you will come.',
    ],
  },
  {
    id: 'past-after-if',
    type: 'verb-tense',
    point: 'if-present',
    cases: [
      `(link: if / i wish) ${SUBJECT} [would have] ${ADVERB}? @participle => had`,
      `(link: if) ${SUBJECT} [wouldn't have] @participle => hadn't`,
      `(link: if) ${SUBJECT} [would not have] @participle => had not`,
      `@start? (link: if) ${SUBJECT} [would be] !so|able|kind|willing|interested|possible|good @word* @word* ,? @subject would|could => were`,
      `@start? (link: if) ${SUBJECT} [words: would] [@base&!like|be|prefer|mind|care] @word* @word* ,? (@subject would|could / @subject-would) => $2:past`,
      `would|@subject-would ${REST_OF_CLAUSE} (link: if) i|he|she|we|they [words: would] [@base&!like|be] => $2:past`,
      teaching('will-would', `if i [am] you , => were`, `i wish i [can] => could`, `i wish i [have] !to => had`),
    ],
    except: [`${WHETHER} _ _? _? [would|wouldn't]`, 'if you [would] @base&!have'],
    becomes: [
      'If she [would have → had] asked, I would have helped.',
      'If I [would have → had] a car, I would drive.',
      'I wish I [can → could] fly.',
    ],
    silent: ['I asked if he would have time.', 'If you would like tea, I could make some.'],
  },
  {
    id: 'perfect-with-since',
    type: 'verb-tense',
    point: 'present-perfect',
    cases: [
      `${START} {${SUBJECT}} [${LASTING}] ${REST_OF_CLAUSE} ${SINCE_THEN} => have<1 $2:participle / have<1 been $2:ing`,
      `${START} {${SOMEONE}} [am|is|are] ${REST_OF_CLAUSE} ${SINCE_THEN} => have<1 been`,
      `${START} [i'm] ${REST_OF_CLAUSE} ${SINCE_THEN} => I have been`,
      `${START} {${SOMEONE}} [have|has] @determiner @adjective? @noun ${SINCE_THEN} => have<1 had`,
      `${START} {${SOMEONE}} [don't|doesn't|didn't] [see|hear|speak|eat|meet] ${REST_OF_CLAUSE} ${SINCE_THEN} => haven't<1 $3:participle`,
    ],
    except: [`[_] ${REST_OF_CLAUSE} @superlative|first|@comparative ${REST_OF_CLAUSE} since`],
    becomes: ['She [works → has worked] here since 2015.', 'We [are → have been] waiting since Monday.'],
    silent: ['It is a year since we met.', 'I work here since it is near.'],
  },
  {
    id: 'since-or-for',
    type: 'preposition',
    point: 'since-for',
    cases: [
      `[since] (${AMOUNT} @periods / a|an|one @period / a long time / ages|years|months|weeks) @end|now|and|but|because|so|@preposition&!before|after => for`,
      `[during] (${AMOUNT} @periods / an hour / a long time) @end|and|but|because|so|every|yesterday|last|@preposition&!of => for`,
      `@have|@subject-have @participle ${REST_OF_CLAUSE} [for|from] (@year / last @time) @stop => since`,
      teaching(
        'confused-words',
        `@past ${REST_OF_CLAUSE} [words: before] [@number @periods] @stop => $2 ago`,
        `^ [words: before] [@number @periods] ,? {${SOMEONE}} @past => $2 ago`,
      ),
    ],
    except: ['~plan|~book|~pay|~schedule|~save|~wait|~prepare|~keep|~change|~increase|~come|~learn _* [for|from]'],
    becomes: [
      'She has been ill [since → for] three days.',
      '[Before two years → Two years ago] we moved here.',
      'I slept [during → for] ten hours.',
    ],
    silent: ['I have been here since two years ago.', 'It rained during two days of the trip.'],
  },
  {
    id: 'past-with-time',
    type: 'verb-tense',
    point: 'past-simple',
    cases: [
      `(^ ${PAST_TIME} ,? / ^ (time: in @year) ,?) ${SUBJECT} [have|has] [been] to => went`,
      `${START} ${SUBJECT} [have|has] [been] to ${BETWEEN} ${PAST_TIME} @end => went`,
      `^ ${PAST_TIME} ,? {${SUBJECT}} [have|has] [been] => was<1`,
      `${START} {${SUBJECT}} [have|has] [been] ${BETWEEN} (in|at @determiner? @word)? ${PAST_TIME} @end => was<1`,
      `^ ${PAST_TIME} ,? ${SUBJECT} [have|has] [@participle&!got] => $2:past`,
      `${START} ${SUBJECT} [have|has] [@participle&!been|got] ${BETWEEN} (${PAST_TIME} / (time: in @year)) @end|and|but|with|at => $2:past`,
      [
        `${START} [@subject-have] [@participle&!been|got] ${BETWEEN} ${PAST_TIME} @end`,
        ([short = '']) => `${short.slice(0, -3)} $2:past`,
      ],
      `^ (when / what time) [have|has] [@subject] [@participle&!been|got] @word* @question => did $2 $3:base`,
      `^ ${PAST_TIME} morning|evening|afternoon? ,? {${SOMEONE}} [am|is|are] => was<1`,
      `^ ${PAST_TIME} morning|evening|afternoon? ,? ${SOMEONE} [@base|@s&@verb&!@past] => $1:past`,
      `^ {${SOMEONE}} [@base|@s&@verb&!@past|@grammar|~think|~hope|~know|~remember|~like|~love|~miss|~want|~need|~mean|~say|~believe|~prefer|~hear|~wish] ${BETWEEN} ${PAST_TIME} @stop => $2:past`,
      `^ ${SOMEONE} [don't|doesn't] @base&!remember|know|think|like|want ${BETWEEN} ${PAST_TIME} @stop => didn't`,
    ],
    except: ['when [have|has] _ ever|not', '[_] _* the last', '[@base|@s] _? _? about|for|of'],
    becomes: [
      'We [have seen → saw] her two days ago.',
      'Last week he [buys → bought] a bike.',
      'I [go → went] to the zoo yesterday.',
    ],
    silent: [
      'I have been ill since yesterday.',
      'I have lost the pen that I bought yesterday.',
      'I remember last summer.',
      'Prices have risen over the last year.',
    ],
  },
  {
    id: 'state-verb',
    type: 'verb-tense',
    point: 'present-simple',
    cases: [
      `${START} {${SUBJECT}} [am|is|are] [knowing|believing|belonging|understanding|preferring|owning|needing|wanting] @determiner|@object|to|@wh => $3<1`,
      `${START} {${SOMEONE}} [am|is|are] [having] (a|an|@number) car|~brother|~sister|~dog|~cat|~house|bike => have<1`,
    ],
    becomes: ['I [am knowing → know] the answer.', 'She [is having → has] two brothers.'],
    silent: ['She is understanding and kind.', 'We are having a party.'],
  },
  {
    id: 'be-for-age',
    type: 'word-choice',
    point: 'be-for-age',
    cases: [
      `{${SUBJECT}} [have|has] only|just|now|almost? @number {years old} !@noun => be<1`,
      `when {${SUBJECT}} [had] @number {years old} => was<1`,
      `{${OWNER_OF_AGE}} [have|has] [only|just|now|almost? @number&!one|two|1|2 years] @end|and|now|but|so => be<1 $3 old`,
      `when {i|he|she} [had] [@number years] @end|@subject => was $3 old`,
      teaching(null, `(${OWNER_OF_AGE} am|is|was / i'm|he's|she's) @number {years} [] @end|and => old`),
      teaching('plural-after-number', `(@be|@subject-be) (count: @number&!one|1) [year] old @end|and => years`),
      teaching('adjective-no-plural', [
        `a|an [@number years old] (noun: @noun)`,
        ([age = '']) => `${age.split(' ')[0]}-year-old`,
      ]),
      `{${SOMEONE}} [have|has] @degree? hungry|thirsty|afraid|cold|hot|right|sleepy|lucky @end|and|but|because|of|about => be<1`,
      '^ how old [have|has] {@subject} @question => be<2',
    ],
    except: ['[have|has] _? _ years (and _ _)? left|more|to|experience', '[have|has] right of'],
    becomes: [
      'My son [has → is] six years old.',
      'She [has 30 years → is 30 years old].',
      'I [have → am] hungry.',
      'My niece [has only four years → is only four years old].',
      'How old [has → is] he?',
      'Grandpa thinks that he [has ninety years → is ninety years old] but wants to travel.',
    ],
    silent: [
      'I have three years of experience.',
      'We have two years to finish it.',
      'He has cold hands.',
      'I have five years and six months to wait.',
    ],
  },
];
