import { ADVERB, AFTER_NOUN, SOMEONE, START, PLURAL_WITH_S_AS_SUBJECT } from '../../../grammar/pattern-parts';
import { hasLabel } from '../../../grammar/labels';
import { anyOf, NEVER_PLURAL, anyFormOf, wordsIn } from '../../../grammar/word-lists';
import { inflect } from '../../../lexicon/inflection';
import { isAllCapitals, startsLower } from '../../../text/casing';
import { teaching, type FixFunction, type PointChoice, type WordRule } from '../rule';

const WRONG_PLURALS = new Map(wordsIn(NEVER_PLURAL).map((noun) => [noun + (/(ch|s)$/.test(noun) ? 'es' : 's'), noun]));
const WITH_S = `${[...WRONG_PLURALS.keys()].join('|')}&@plain`;
const MASS = anyOf(NEVER_PLURAL);
const withoutS = (word = ''): string => WRONG_PLURALS.get(word.toLowerCase()) ?? word.replace(/s$/i, '');
/** In the template, NOUN is the last capture without its -s. */
const singular =
  (template: string): FixFunction =>
  (captured) =>
    template.replaceAll('NOUN', withoutS(captured.at(-1)));
const SINGULAR_VERB: Record<string, string> = {
  are: 'is',
  were: 'was',
  have: 'has',
  "aren't": "isn't",
  "weren't": "wasn't",
};
const withVerb: FixFunction = ([demonstrative = '', adjectives = '', noun, verb = '']) => {
  const pointer = { these: 'this', those: 'that' }[demonstrative.toLowerCase()] ?? demonstrative;
  return `${pointer} ${adjectives} ${withoutS(noun)} ${SINGULAR_VERB[verb.toLowerCase()] ?? verb}`;
};

const uncountablePoint: PointChoice = ({ noun = '' }) => ({
  id: 'uncountable-nouns',
  values: { noun: WRONG_PLURALS.get(noun.toLowerCase()) ?? noun },
});

const SILENT_H = /^(hour|honest|hono|heir)/;
const SOUNDS_LIKE_A_CONSONANT = /^(eu|ew|one(?!r)|once|u[bfkrstv][aeiou]|uk|uni(?![nm]|de)|unanim|ugand)/;
/** However the rest of a word is misspelt, these letters show its first sound. */
const PLAIN_START = /^([ai][b-df-hj-np-tv-z]|e[b-df-hj-np-tvx]|o[b-df-hj-mp-tv]|[bcdfgj-np-tv][aeiourl])[a-z]{3,}$/;
const EITHER_SOUND = /^(histor|herb|hotel|homage|heroic|habitual|horrif|horrend|x|ur[bd]|u$|yt)/;

function articleBefore(word: string, isSpeltOut: boolean): string | undefined {
  const lower = word.normalize('NFD').toLowerCase();
  if (/^\d/.test(lower)) return /^(8|1[18](\d\d)?(?![\d,])|1[18],)/.test(lower) ? 'an' : 'a';
  // A letter of another alphabet, such as α, is said by its own name.
  if (!/^[a-z]/.test(lower)) return undefined;
  if (isSpeltOut) return /^[aefhilmnorsx]/.test(lower) ? 'an' : 'a';
  if (EITHER_SOUND.test(lower)) return undefined;
  return SILENT_H.test(lower) || (/^[aeiou]/.test(lower) && !SOUNDS_LIKE_A_CONSONANT.test(lower)) ? 'an' : 'a';
}

const bySound: FixFunction = ([article = '', next = ''], lexicon) => {
  const [word = ''] = next.split(/[-.]/);
  const isPlainWord = startsLower(lexicon.find(word)?.spelling ?? '') && (word.length > 3 || !startsLower(article));
  const isInitials = word.length === 1 || /^[^\daeiouy]{2,3}\d$/i.test(word) || (isAllCapitals(word) && !isPlainWord);
  const mayBeStressed = isAllCapitals(word) && word.length === 3 && lexicon.commonness(word) >= 8;
  if (isInitials && mayBeStressed) return undefined;
  // "NASA" is said as a word and "MRI" as letters, and nothing in longer ones shows which.
  const isUnsure = isInitials
    ? word.length > 3 && /^[FHLMNRS].*[AEIOU]/.test(word)
    : !(lexicon.knows(next) || PLAIN_START.test(word)) || !/[aeiouy\d]/i.test(word);
  const wanted = isUnsure ? undefined : articleBefore(word, isInitials);
  return wanted === article.toLowerCase() ? undefined : wanted;
};

const COUNTED = `@singular&@lower&!@adjective|@uncountable|@ing|@number|@adverb|percent|cent|hundred|thousand|million|billion|dozen|o'clock|pm|am|fish|time|people|police|staff|yen|yuan|euro|km|kg|cm|more|metre|stone`;
const JOBS =
  anyOf(`student teacher doctor nurse engineer lawyer dentist pilot waiter waitress driver farmer singer actor
  actress artist architect journalist mechanic scientist writer programmer designer musician accountant vet cook
  policeman businessman housewife footballer electrician boy girl`);
const SPORTS = anyOf('football tennis basketball volleyball golf chess baseball rugby hockey badminton soccer cricket');

const MEASURES = `@periods|@plural&!@owner|people|times|hundreds|thousands`;
const MEASURED = '@noun|@ing&!@plural|@time|@month|old|long';
const asModifier: FixFunction = ([words = ''], lexicon) =>
  words
    .split(/[ -]/)
    .map((part, at) => (at > 0 && hasLabel(lexicon, part, '@plural') ? inflect(lexicon, part, 'singular') : part))
    .join('-');

export const NOUNS: WordRule[] = [
  {
    id: 'uncountable',
    type: 'noun-number',
    point: uncountablePoint,
    cases: [
      [
        `there [are|were] [(some|no|any / a lot of)? @adjective|@ing?] [noun: ${WITH_S}]`,
        (captured, lexicon) =>
          singular(`${SINGULAR_VERB[captured[0]?.toLowerCase() ?? '']} $2 NOUN`)(captured, lexicon),
      ],
      [`{there is|was} [many] [@adjective?] [noun: ${WITH_S}]`, singular('a lot of $3 NOUN')],
      [`{there is|was} (too|so) [many] [@adjective?] [noun: ${WITH_S}]`, singular('much $3 NOUN')],
      [`{there is|was} @word? @word? [noun: ${WITH_S}]`, singular('NOUN')],
      [`(too|so|how|as / @negative @word) [many] [@adjective?] [noun: ${WITH_S}]`, singular('much $2 NOUN')],
      [`[many] [@adjective?] [noun: ${WITH_S}]`, singular('a lot of $2 NOUN / much $2 NOUN')],
      [`[(a few / several)] [@adjective?] [noun: ${WITH_S}]`, singular('some $2 NOUN')],
      [
        `!@preposition|@noun [these|those|the|@possessive?] [@adjective?] [noun: ${WITH_S}] [are|were|have|aren't|weren't]`,
        withVerb,
      ],
      [`[these|those] [@adjective?] [noun: ${WITH_S}]`, withVerb],
      [`!@subject|@person|who|which|that [noun: ${WITH_S}]`, singular('NOUN')],
      teaching(
        'much-many',
        `(too|so|how|as / @negative @word) [many] {${MASS}|water|time|fun|news} ${AFTER_NOUN}|@do => much`,
        `[many] {${MASS}|water|fun|news} ${AFTER_NOUN} => a lot of / much`,
        `[few] {${MASS}|water} ${AFTER_NOUN} => little`,
      ),
      `!such|what [a|an] {noun: advice|information|bread|furniture|equipment|luggage|news|homework|research|money} ${AFTER_NOUN} => some`,
      `[a|an] (very? @adjective)+ {noun: @never-with-a} ${AFTER_NOUN} =>`,
      `such|what [a|an] {noun: @never-with-a} ${AFTER_NOUN} =>`,
      `~have|~make [a] {noun: fun|progress} ${AFTER_NOUN} =>`,
      teaching('singular-noun', `@possessive|long|short|blond|blonde|brown|black|curly|dark [hairs] @end|and => hair`),
      `[these (noun: news) are] => this news is`,
    ],
    except: [
      '[a] little|bit|few',
      'a|an [_] @adjective* fun and|,',
      '[a] @adjective+ fun and|,',
      '@singular|@digits|@name|@adverb&!@adjective [progresses]',
      '[breads|milks|evidences|progresses|researches|stuffs|weathers] the|a|@object|@possessive',
    ],
    becomes: [
      'We need new [furnitures → furniture].',
      'Your [advices were → advice was] useful.',
      'He gave me [an → some] advice.',
      'There is [many informations → a lot of information] online.',
      'There was too [many furnitures → much furniture] in it.',
      'We had [a  → ]terrible weather.',
      'How [many → much] money is left?',
      'We have a [few → little] money.',
    ],
    silent: [
      'She gave me a little advice.',
      'It is a weather report.',
      'He researches the past.',
      'It gets harder as the course progresses.',
      'Many music lovers came.',
    ],
  },
  {
    id: 'much-or-many',
    type: 'word-choice',
    point: 'much-many',
    cases: [
      `too|so|how|as|not|@negative|@verb|@be [much] @adjective? {@plural&!@s|thanks|pains|@uncountable} ${AFTER_NOUN}|@do => many`,
      `too|so|how [much] {people|friends|cars|books|things|hours|times|problems} => many`,
      teaching('confused-words', `^ [almost] {@plural&@plain&!@periods} @verb|@be|@have|@modal => most / almost all`),
      teaching(
        'double-negative',
        `(don't|doesn't|didn't have / haven't|hasn't got / there isn't|aren't|wasn't|weren't) [some] @noun @stop => any`,
      ),
    ],
    except: ['very|so|how [much] _ @be|@verb|@modal !@subject|there', '~thank|~like|~love _? _? so|very [much]'],
    becomes: [
      'There are too [much → many] cars here.',
      'How [much → many] brothers do you have?',
      '[Almost → Most] children like sweets.',
      "We don't have [some → any] milk.",
    ],
    silent: ['I know how much children love sweets.'],
  },
  {
    id: 'irregular-plural',
    type: 'noun-number',
    point: 'irregular-plurals',
    cases: [
      [`[childrens|mens|womens|feets|teeths|sheeps|mices] !@noun`, ([word]) => withoutS(word)],
      [PLURAL_WITH_S_AS_SUBJECT, ([word]) => withoutS(word)],
      `many|some|of|@number|few|most [peoples] !of => people`,
      teaching(
        'adjective-no-plural',
        [
          `[differents|importants|interestings|beautifuls|expensives|bigs|youngs|olds|news|others|favourites|specials|goods] {noun: @plural}`,
          ([word]) => withoutS(word),
        ],
        [`@number|few|several [hundreds|thousands|millions] (noun: @plural)`, ([word]) => withoutS(word)],
      ),
      teaching('other-another', `[another] {@plural&!@s|@periods} ${AFTER_NOUN} => other`),
      '@possessive|two|both [foots] => feet',
    ],
    except: [
      '[news|goods]',
      '[others] @verb',
      'each|, [others]',
      'indigenous|native|the _? [peoples]',
      'one [another]',
    ],
    becomes: [
      'The [childrens → children] are here.',
      'The [childrens → children] play in the park.',
      'I met [others → other] students.',
      'We saw [another → other] cities.',
    ],
    silent: ['The peoples of Europe differ.', 'We need another two days.'],
  },
  {
    id: 'number-modifier',
    type: 'noun-number',
    point: 'adjective-no-plural',
    cases: [
      [`a|an @adjective? [@number ${MEASURES} long|old?] {noun: ${MEASURED}}`, asModifier],
      [`@determiner|@owner @adjective? [@number-and-plural long|old?] {noun: @noun|@adjective|@ing}`, asModifier],
      [`@possessive|the [@number years old] {noun: @person}`, asModifier],
    ],
    except: ['a|an good|full|further|extra|mere|whole|additional|long [_]', '~half a [_]'],
    becomes: [
      'It is a [ten minutes → ten-minute] drive.',
      'We booked a [four-stars → four-star] hotel.',
      'Her [six-years-old → six-year-old] niece came.',
    ],
    silent: ['It took a good two hours work.', "It is two hours' walk.", 'We are a two-player team.'],
  },
  {
    id: 'plural-after-number',
    type: 'noun-number',
    point: 'plural-after-number',
    cases: [
      teaching(
        'one-of-plural',
        `{one of} the|@possessive|these|those (most @adjective / @superlative|best|favourite|favorite|main|@adjective)* [${COUNTED}&!family|team|group|class|crew|kind|audience|gang] @end|is|was|in|that|who|i|@subject => $2:plural`,
      ),
      `!a|an|the|how|@name|@noun {count: many|several} @adjective? [${COUNTED}&!@verb] ${AFTER_NOUN}&!and|or|, => $2:plural`,
      `(~have|are|were|for|about|with|~buy|~see|~spend|~need) {count: (two|three|four|five|six|seven|eight|nine|ten / a few)} @adjective? [${COUNTED}] @stop|@preposition|ago|because|but => $2:plural`,
      `{count: two|three|four|five|six|ten|few} [@period] ago => $2:plural`,
      teaching(
        'singular-noun',
        `{count: every|each} [@plural&!@s|@owner] ${AFTER_NOUN} => $2:singular`,
        `{count: every} [@periods|mornings|evenings|weekends] => $2:singular`,
      ),
    ],
    except: ['@subject|@plural each [_]', 'to many [_]', 'latter|former [_]', 'every [@plural] @noun'],
    becomes: [
      'It is one of the oldest [city → cities] in Peru.',
      'I have two [sister → sisters].',
      'I run every [days → day].',
    ],
    silent: ['She is one of the family.', 'It is a two hour walk.', 'We meet every two weeks.'],
  },
  {
    id: 'needless-article',
    type: 'article',
    point: 'no-article-phrases',
    cases: [
      `~play [the|a] {${SPORTS}} ${AFTER_NOUN} =>`,
      `~have|~eat [a] {breakfast|lunch|dinner} @end|at|in|with|together|and =>`,
      `by [the|a] {bus|car|train|plane|bike|taxi} @stop =>`,
      teaching('no-a-with-plural', `[a] {noun: public transport|transportation} ${AFTER_NOUN} =>`),
      `~use|by [the] {public transport|transportation} @end|@linker|to|is =>`,
      `[the] {@possessive} @noun =>`,
      `@be [the] {one of} the =>`,
      `^|, [the] {most} @plural =>`,
      teaching(null, `^|, [the most of] @plural => most`),
      `^|, [the] {most} of @determiner =>`,
      teaching('no-preposition', `most [of] {@plural&@lower} =>`),
      teaching(
        'the-with-names',
        `in|to|from|~visit [the] {@country&@name&!@plural|uk|usa|us|netherlands|philippines|bahamas|gambia|congo|sudan|ukraine|yemen|lebanon|vatican|maldives} @end|@linker|last|next|in|for|with =>`,
      ),
      `all [the] {day} @end|long =>`,
      teaching(
        'no-the-in-general',
        `~protect|~love|~enjoy|with|to|in [the] {noun: nature} @stop|@linker =>`,
        `[the] {noun: global warming} ${AFTER_NOUN}&!of|that =>`,
      ),
      teaching(
        'no-a-with-plural',
        `@be|~have|~buy|~see|~wear [a|an] @adjective* {plural: @plural&@lower&!@s|@periods|series|species|means|crossroads|headquarters|thanks|savings|sports|people|lots} @stop =>`,
      ),
    ],
    except: ['[a] few|little|lot|couple|dozen|hundred|thousand|million|great|good @plural|many'],
    becomes: ['We play [the  → ]tennis on Sundays.', 'Most [of  → ]people agree.', 'She lives in [the  → ]Spain.'],
    silent: ['He plays the piano.', 'We had a lunch break.', 'Most of the people agree.', 'I live in the Netherlands.'],
  },
  {
    id: 'missing-article',
    type: 'article',
    point: 'a-with-singular',
    cases: [
      [
        `(${SOMEONE} am|is|was / i'm|he's|she's / to|will be|become / ~work as) [] {noun: (very? good|great|famous|new)? ${JOBS}&@plain} @end|at|in|and|because|from`,
        ([, job = '']) => articleBefore(job, false),
      ],
      teaching('the-only-one', `on|~use|from|~surf|through [] {internet} ${AFTER_NOUN}&!of => the`),
      teaching(
        'the-with-names',
        `in|to|from|~visit [] {withThe: (usa|uk|netherlands|philippines / united states|kingdom)} ${AFTER_NOUN} => the`,
      ),
      teaching(
        'the-only-one',
        `~protect|~pollute|~damage|~harm|for|of|to [] {environment&@plain} ${AFTER_NOUN} => the`,
      ),
      teaching(
        'the-superlative',
        `@be|@subject-be|at|in|~have [] {same&@plain} @noun|as => the`,
        `${START} (@subject|this|that @be / @subject-be) ${ADVERB}? [] {(best|worst|@superlative&!most|least / most @adjective)} @singular&!@adjective in|of|i|that => the`,
      ),
      teaching('the-known', `in [] {noun: morning|afternoon|evening} @end|@subject => the`),
      teaching('a-in-amounts', `~have|@be|~eat|~spend|~learn|~buy [] {lot of} => a`),
      `~live|~stay|~sleep|@be in [] {noun: tent} @end|@linker => a`,
      `(~have|has / have|has got) [] {noun: (very? big|small|new|good|nice|little)? car|dog|cat|bike|brother|sister|computer|headache|question|problem|job} @stop => a`,
      teaching('word-preposition', `a {lot} [] @plural&!@s|@periods => of`),
    ],
    except: ['kind|sort|type|kinds|types|change of [_]', '[_] best friend'],
    becomes: ['My aunt is [ → an ]engineer.', 'I found it on [ → the ]internet.', 'We are in [ → the ]same class.'],
    silent: ['She is head teacher at our school.', 'We have internet access.'],
  },
  {
    id: 'a-or-an',
    type: 'article',
    point: 'a-or-an',
    cases: [
      [`[a|an&@plain] "? {@word&!@grammar|@address}`, bySound],
      ['[a|an&@plain] @dollar|£|€ {next: @digits}', bySound],
      '[a&@lower] {a&@name} => an',
      ['[a|an&@plain] {very|really|extremely|rather|other|even|only|few|much|inside|outside|home}', bySound],
    ],
    except: [
      `${anyFormOf('letter vitamin grade plan type point option part figure')}|- [a]`,
      '[a&@joined]',
      '[a|an] @be|@s|@past&!@noun|@adjective|@participle',
      '@adjective|@object|@verb&!@be|@noun [an] @adjective|@verb&!@noun !@noun|@adjective|,|and',
      '[a|an] other',
    ],
    becomes: [
      'It was [a → an] honest answer.',
      'He is at [an → a] university.',
      'She has [a → an] MA.',
      'I got [a → an] A in history.',
      'We saw [a → an] 8-metre wave.',
      'It is [a → an] expensiv car.',
      'It was [a → an] £80 fine.',
      '[A → An] owl flew by.',
      'It was [an → a] horrible day.',
    ],
    silent: [
      'It is a European city.',
      'He is an FBI agent.',
      'It was a one-way street.',
      'Plan A is best.',
      'It is an unusual but a useful idea.',
      'She is a NASA pilot.',
      'I have an mp3 player.',
      'An α particle hit a β blocker.',
    ],
  },
];
