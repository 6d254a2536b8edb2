import { AUXILIARY, NOUN_PHRASE, SUBJECT } from '../../../grammar/pattern-parts';
import { anyFormOf, anyOf, wordsIn } from '../../../grammar/word-lists';
import { capitalise } from '../../../text/casing';
import { teaching, type FixFunction, type WordRule } from '../rule';

const ALSO_COMMON = anyOf(`china turkey polish may march august chad jordan guinea jersey georgia reunion chile
  us pole dutch scotch danish swede nice reading bath split mobile cork phoenix buffalo`);
const OTHER_NAMES = anyOf(`europe asia africa america antarctica england
  scotland wales britain christmas easter ramadan diwali halloween mondays tuesdays wednesdays thursdays fridays
  saturdays sundays`);
const LONG_NAMES = `new_york new_zealand los_angeles san_francisco hong_kong south_africa south_korea north_korea
  south_america north_america latin_america saudi_arabia united_states united_kingdom great_britain sri_lanka
  costa_rica buenos_aires new_delhi`;
const EVERYDAY_THINGS =
  anyFormOf(`dog cat horse house flat room garden kitchen car bike bicycle bus train book letter bag
  computer phone table bed friend brother sister parent family child teacher job hobby holiday homework question problem
  idea present ticket apple cake film song game shop village town`);
const everyWord: FixFunction = ([words = '']) => words.split(' ').map(capitalise).join(' ');

const SAID = `${anyFormOf(`say ask reply answer shout whisper cry scream yell explain add exclaim call mutter sigh laugh
  tell beg warn`)}&@past|@s`;
const QUOTE = `"|'`;
const SPEAKER = `(@subject|@somebody|@first-name|@capital / ${NOUN_PHRASE})`;
const TAG = `(${SPEAKER} ${SAID} (to? @object)? @adverb? @end|and|@preposition / ${SAID} ${SPEAKER})`;
const UNQUOTED = `_&!"*`;

export const CAPITALS: WordRule[] = [
  {
    id: 'capital-name',
    type: 'capitals',
    point: 'capital-names',
    cases: [
      ...wordsIn(LONG_NAMES).map((name): [string, FixFunction] => [`[${name.replace('_', ' ')}]`, everyWord]),
      teaching(null, ['[usa|uk|tv|dvd|cd&@lower]', ([word = '']) => word.toUpperCase()]),
      `[@lower&@country|@nationality|@day|@month|${OTHER_NAMES}&!${ALSO_COMMON}] => $1:capital`,
      `[@lower&@place&@proper&!${ALSO_COMMON}] => $1:capital`,
      `from|in|to|~visit|across|around [@lower&china|turkey|chile|chad|jordan|georgia] (!@noun / @time) => $1:capital`,
      `@country and|or [@lower&china|turkey|chile|jordan] => $1:capital`,
      `@start [@lower&china|turkey] is a|the @adjective? country => $1:capital`,
      `(~speak|~learn|~study|in|@be|@subject-be / @nationality and|or) [@lower&polish|dutch|danish] => $1:capital`,
      `(in|since|until|last|next|early|late|during / @digits of? / end|beginning|middle|first|second|third of) [@lower&may|march|august] @end|@digits|@linker|@preposition|@subject => $1:capital`,
      `on [@lower&may|march|august] @digits => $1:capital`,
      [`[mr|mrs|ms|dr|mr.|mrs.|dr. @proper|@first-name|@capital|smith|brown|white|green]`, everyWord],
      `(name is / dear|hi|hello|called|named / @possessive best? friend|sister|brother|cousin) [@lower&@first-name&@proper] => $1:capital`,
    ],
    except: ['[french] fries|windows', '[guinea] ~pig', '@number [may] @base', '[turkey] and|with|or @noun&@lower'],
    becomes: [
      'We flew to [turkey → Turkey] by night.',
      'She speaks [polish → Polish] at home.',
      'It opens on [friday → Friday].',
      'I was born in [may → May].',
      'He lives in [new york → New York].',
    ],
    silent: ['We ate turkey from a china plate.', 'You may polish the floor.', 'They march in the street.'],
  },
  {
    // German, Polish and Russian letters give "you" a capital, and German gives one to every noun.
    id: 'needless-capital',
    type: 'capitals',
    point: 'no-capital',
    cases: [
      `@lower|i|thank|how|are|do|can|see [you|your|yours|yourself&@name] @lower|@mark|$|i => $1:lower`,
      `a|an|my|our|your|his|her&@plain @adjective&@lower* [${EVERYDAY_THINGS}&@name] (@lower&!of / ,|@stop) => $1:lower`,
    ],
    except: [
      '" _* _* [_] _* _* "',
      '[your|yours] sincerely|faithfully|truly',
      'god|lord|jesus _* _* [_]',
      '[_] @lower? @lower? @lower? @name&!you|your&!@proper&!@noun',
    ],
    becomes: ['I hope [You → you] are well.', 'We have a big [Garden → garden].'],
    silent: ['We sang "All for You" twice.', 'I go to a Music School in Graz.'],
  },
  {
    id: 'speech-capital',
    type: 'capitals',
    point: 'capital-start',
    cases: [
      `^ ${UNQUOTED} ${UNQUOTED} ${SAID} (to? @object)? ,|: ${QUOTE} [@lower&@joined&!@unknown] => $1:capital`,
      `^ " [@lower&@joined&!@unknown] ${UNQUOTED} ${UNQUOTED} ,|@stop " ${TAG} => $1:capital`,
      teaching(
        'no-capital',
        `,|@question|! ${QUOTE} [he|she|they|we|the|my|his|her|our&@name] @noun? ${SAID} => $1:lower`,
        `,|@question|! ${QUOTE} [${SAID}&@name] ${SPEAKER} => $1:lower`,
      ),
    ],
    except: [`(@be|@noun&!@time , / as) ${SPEAKER} ${SAID} ,|: ${QUOTE} [_]`],
    becomes: [
      'Dad asked, "[are → Are] you cold?"',
      '"Come here," [She → she] whispered.',
      '"Who is it?" [Asked → asked] Mum.',
      '"[it → It] is late," he said.',
    ],
    silent: [
      '"I think," she said, "that we can go."',
      '"Stop!" He ran to the door.',
      'He called it "a waste of time".',
    ],
  },
  {
    id: 'speech-punctuation',
    type: 'punctuation',
    point: 'direct-speech',
    cases: [
      `" (@wh ${AUXILIARY} / ${AUXILIARY}&!do|don't|have @subject / do|have you) ${UNQUOTED} [,|.] "&@joined ${SPEAKER}? asked => ?`,
      `[. "&@joined] [he|she|they|we&@name] ${SAID} @adverb? . => ," $2:lower`,
      `[.] ${QUOTE}&@joined ${TAG} => ,`,
      `^ " @capital ${UNQUOTED} ${UNQUOTED} @word [] "&@joined ${TAG} => ,`,
      `^ " @capital [] "&@joined ${TAG} => ,`,
      `@question|! "&@joined [,] ${TAG} =>`,
      `@question|! [,] "&@joined =>`,
      `^ ${SPEAKER} said|asked|shouted|replied|whispered|answered [] " @capital&@joined ${UNQUOTED} ${UNQUOTED} @stop " => ,`,
      `,|@question|! " ${SPEAKER} ${SAID} [,] " we|he|she|they|it|the|you|there&@capital&@joined => .`,
    ],
    becomes: [
      '"We can go now[. → ,]" said the driver.',
      '"I am cold[ → ,]" he said.',
      'Mia said[ → ,] "It is mine."',
      '"Where is it[, → ?]" she asked.',
      '"Help!"[, → ] he shouted.',
      '"I am off," she said[, → .] "We can talk later."',
    ],
    silent: ['"It is late." He asked for his coat.', '"Thanks", she said.', 'The word "cool" means good.'],
  },
  {
    id: 'question-mark',
    type: 'punctuation',
    point: 'end-marks',
    cases: [
      `^ (@wh&!when / how much|many|old|long|often|far / what time) (@do|@modal @subject / @be @subject|your / @do ${SUBJECT}) @word&!@be* @word&!@be* [.] $ => ?`,
      `^ (do|did|are|were|have you / does|did|is he|she|it / is|are there) @word* @word* [.] $ => ?`,
    ],
    except: ['^ were you to _* _* [.]'],
    becomes: ['Where do you live[. → ?]', 'Are you free on Sunday[. → ?]'],
    silent: ['What you need is a rest.', 'Do your best.', 'When will is strong, we win.'],
  },
];
