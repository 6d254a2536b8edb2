import { AFTER_NOUN, MODIFIERS, SOMEONE } from '../../../grammar/pattern-parts';
import { anyFormOf, anyOf } from '../../../grammar/word-lists';
import { inflect } from '../../../lexicon/inflection';
import { teaching, type FixFunction, type WordRule } from '../rule';
import { instead } from './collocations';

const FEELINGS =
  'bor excit interest tir surpris disappoint confus frighten embarrass amaz annoy shock exhaust satisfy terrify fascinat depress'.split(
    ' ',
  );
const CAUSING = FEELINGS.map((stem) => `${stem}ing`).join('|');
const FEELING = FEELINGS.map((stem) => `${stem.replace(/y$/, 'i')}ed`).join('|');
const toFeeling: FixFunction = ([word = '']) => word.replace(/ying$/i, 'ied').replace(/ing$/i, 'ed');
const toCause: FixFunction = ([word = '']) => word.replace(/ied$/i, 'ying').replace(/ed$/i, 'ing');
const EVENTS = anyFormOf(`film movie book lesson story game match trip journey holiday show concert party job news class
  place city programme program subject experience idea lecture museum festival result sport hobby novel question ending day weekend flight walk exam homework speech`);
const HOW = '(@degree|so|a|bit|little|not|always|never|also|more|all|both)*';

/** These take "more" as readily as an ending. */
const NO_ER = anyOf(
  'fun real right wrong like just prone apt dead ill drunk worth own whole male due key main mere sure true fair free keen clear proud rare strict green raw wise strange firm mild white calm loyal naive fat',
);
function takesEnding(adjective: string): boolean {
  const syllables = adjective.replace(/e$/, '').match(/[aeiouy]+/g)?.length ?? 0;
  return (
    !/(ed|le)$/.test(adjective) && (syllables === 1 || (syllables === 2 && /[^aeiol]y$|early|ugly/.test(adjective)))
  );
}
function withEnding(form: 'er' | 'est', template = 'WORD'): FixFunction {
  return (captured, lexicon) => {
    const adjective = captured.at(-1)?.toLowerCase() ?? '';
    const word = takesEnding(adjective) ? inflect(lexicon, adjective, form) : undefined;
    return word && template.replaceAll('WORD', word);
  };
}
const PLAIN = `@adjective&!@comparative|@superlative|${NO_ER}`;
const MANNER =
  anyOf(`beautiful careful careless quiet quick slow bad fluent perfect polite happy angry soft clear correct
  easy dangerous patient terrible wonderful serious safe nice rude sad proper regular heavy graceful elegant
  gentle calm confident neat brilliant excellent awful peaceful silent smooth successful honest nervous cheerful frequent rapid`);
const ACTS = anyFormOf(
  'sing speak drive walk dance play write work talk cook swim run read draw paint sleep eat listen behave answer smile wait rain',
);

export const WORD_CHOICE: WordRule[] = [
  {
    id: 'make-or-do',
    type: 'word-choice',
    point: 'make-do',
    cases: [
      ...instead(
        'do',
        'make',
        anyFormOf(
          'mistake decision noise effort progress choice suggestion promise plan friend appointment complaint mess difference error cake money reservation speech impression offer excuse profit discovery announcement',
        ),
      ),
      ...instead('do', 'make', 'phone call'),
      ...instead(
        'make',
        'do',
        `${anyOf('homework housework shopping sport sports exercise exercises research washing ironing laundry yoga karate judo gymnastics business experiment experiments course puzzle puzzles damage harm')}`,
      ),
      `[~make] {the dishes} @end => do=1`,
      `[~make] @possessive {best} @end|to|in|at|for => do=1`,
      `[~make] @object {a favour|favor} => do=1`,
      `@subject|@frequency|to [~do] {@possessive|the bed} @end|@preposition|@linker|every => make=1`,
      `@subject [~make] {nothing} @stop|all|today|yesterday => do=1`,
    ],
    except: [
      '^|@wh|" [@do]',
      '@wh _ [@do]',
      '[~make] _? _? business|shopping|homework|sport|exercise|research|dishes @adverb|@preposition @adjective',
      '[~make] _? _? dishes|business of|with|from|@wh|that',
      '[~do] _? _? ~friend|~plan|money|~noise @be|@subject',
      'so|nor|neither|as|than [@do]',
      '[@do] offer|plan|promise|excuse|profit|mess',
    ],
    becomes: [
      'We all [do → make] mistakes.',
      'She has [made → done] her homework.',
      'They [did → made] a lot of noise.',
      'I [do → make] my bed at seven.',
    ],
    silent: [
      'Do friends matter?',
      'Apps make homework easy.',
      'We make dishes from many lands.',
      'We do plan to come.',
    ],
  },
  {
    id: 'verb-for-noun',
    type: 'word-choice',
    point: 'make-do',
    cases: [
      ...instead('make do', 'take', anyFormOf('photo photograph selfie')),
      ...instead('make', 'have', anyFormOf('party picnic barbecue shower')),
      `[~do] {a @adjective? party|picnic} ${AFTER_NOUN} => have=1`,
      ...instead('make do', 'take', anyFormOf('walk break')),
      ...instead('make', 'ask', anyFormOf('question')),
      ...instead('make', 'take', anyFormOf('exam')),
      teaching('confused-words', ...instead('lose', 'miss', anyFormOf('bus train flight plane'))),
      teaching(
        'say-tell',
        ...instead('say speak', 'tell', anyFormOf('lie joke story')),
        ...instead('say', 'tell', 'truth'),
      ),
      ...instead('open', 'turn on', anyFormOf('light tv television radio')),
      ...instead('close', 'turn off', anyFormOf('light tv television radio')),
      ...instead('drink eat', 'take', anyFormOf('medicine pill')),
      ...instead('play', 'do', anyOf('karate judo yoga gymnastics athletics')),
      ...instead('drive', 'ride', anyFormOf('bicycle bike')),
      ...instead('make do', 'commit', anyFormOf('crime')),
      teaching('confused-words', `[~see|~look] {tv|television} ${AFTER_NOUN} => watch=1`),
      `[~play] {swimming|skiing|jogging|running|cycling} => go=1`,
      `[~give|~put|~make] {attention} to => pay=1`,
      teaching(
        'confused-words',
        `[~learn] me|him|us|them (@nationality / how|to) => teach=1`,
        `[~borrow] me|him|us {@determiner} => lend=1`,
        `can|could|may i [lend] {your} => borrow`,
      ),
    ],
    except: [
      '^|@wh|" [@do]',
      '[~make] _ ~break for',
      '@noun|@determiner [open|close|closed|play|drive|drink]',
      '[~speak] _? _? of',
      '[~say] _? _? _ @be',
    ],
    becomes: [
      'We [made → took] some photos.',
      'They [did → had] a big party for her.',
      'She [lost → missed] her train.',
      'Never [say → tell] lies.',
      'Please [open → turn on] the light.',
      'Can you [borrow → lend] me a pen?',
    ],
    silent: ['I lost my bus pass.', 'He opened the light blue door.'],
  },
  {
    id: 'say-or-tell',
    type: 'word-choice',
    point: 'say-tell',
    cases: [
      `[~say] {me|him|us|them} !@end|@be|and|or => tell=1`,
      `[~say] {her} that|to|about|the|@wh => tell=1`,
      `@subject|@person [told|tells] {that} @subject|there => say=1`,
      `[~tell] {hello|goodbye|sorry} => say=1`,
    ],
    except: ['@be|been|be _? [told]'],
    becomes: ['He [said → told] me that it was late.', 'She [told → said] that she was ill.'],
    silent: ['I was told that it was late.', 'She said her name.'],
  },
  {
    id: 'ed-or-ing',
    type: 'word-form',
    point: 'ed-ing-adjectives',
    cases: [
      [
        `(i|we @be|~feel|~get|~become / i'm|we're / ~feel&!it) ${HOW} [${CAUSING}&!amazing] @end|@preposition|@linker|that|today|yesterday|now`,
        toFeeling,
      ],
      `(${SOMEONE} @be / @subject-be&!it's / @be you) ${HOW} [interesting] in => interested`,
      [
        `(${SOMEONE} @be / @subject-be&!it's / @be you) ${HOW} [${CAUSING}] (about|by|of / to see|hear|learn|find / that)`,
        toFeeling,
      ],
      [`(i|we @be|~feel / i'm|we're) @degree [worrying|relaxing]`, toFeeling],
      [`${EVENTS}&!~class|~party @be ${HOW} [${FEELING}&!confused|exhausted|satisfied] @end|@linker|for`, toCause],
      [`~journey|~trip|~day|~job|~walk|~match|~flight @be ${HOW} [exhausted] @end|@linker`, toCause],
      [
        `(it|that|this is|was / it's|that's) ${HOW} [bored|interested|excited|annoyed|embarrassed|disappointed] @end|@linker|for|to`,
        toCause,
      ],
      [`(it is|was / it's) ${HOW} [relaxed|tired|frightened|surprised|amazed|confused] to @base`, toCause],
      [
        `a|an|very|most|some [bored|interested|excited|amazed|surprised|disappointed|tired|exhausted|embarrassed] {${EVENTS}&!~party|~class|~subject}`,
        toCause,
      ],
    ],
    except: [
      'it|that|this|@singular&!@person ~feel _* [_]',
      `@preposition @determiner? ${MODIFIERS} @noun @be _* [${FEELING}]`,
    ],
    becomes: [
      'I am so [exciting → excited] about the trip.',
      'The match was [bored → boring].',
      'She is [interesting → interested] in art.',
    ],
    silent: ['He is boring.', 'The people at the party were bored.', 'Am I boring you?'],
  },
  {
    id: 'adverb-form',
    type: 'word-form',
    point: 'adjective-adverb',
    cases: [
      `@subject|@person|@modal|@frequency|to|@be|please|^ ${ACTS} (@nationality / the @noun / football|tennis)? @degree|more* [adjective: ${MANNER}] @stop|$|because|but|when|yesterday|today => $1:ly`,
      `@subject|@person|@modal|@frequency|to|@negative ${ACTS}|~know|~do&!do|does|did|doing|done (@nationality|him|her|it / the piano|guitar / football|tennis)? @degree* [adjective: good] @stop|$|because|but|when|yesterday|today|last => well`,
      `@subject ~do (it|this / the|@possessive test|exam|job|work) @degree* [adjective: good] @stop => well`,
      teaching('confused-words', `~work|~study|~try|~train @degree? [hardly] @end|to|for|every => hard`),
      teaching(null, `~run|~drive|~swim|~walk|~speak @degree? [fastly] => fast`),
      `~smell|~taste @degree? [well|badly|nicely|beautifully|wonderfully|deliciously] @stop => $1:adjective`,
      `(@be|@subject-be) @degree [beautifully|carefully|happily|slowly|quickly|easily|quietly] @stop => $1:adjective`,
      `a very? [well] {@singular&!@adjective|@participle} @end => good`,
      teaching('word-order', `~speak [@degree? fluently|perfectly|well] [@nationality] @end|@linker => $2 $1`),
    ],
    except: [
      '~play [safe|nice|dangerous]',
      '~play it [_]',
      '~drive|~sleep [safe|easy]',
      '~paint|~cook|~draw|~write the _ _* [_]',
    ],
    becomes: [
      'He drives very [careful → carefully].',
      'She speaks French very [good → well].',
      'We work [hardly → hard] every day.',
    ],
    silent: ['She looks very beautiful.', 'They play safe.', 'It does you good.'],
  },
  {
    id: 'comparing',
    type: 'word-form',
    point: 'comparing',
    cases: [
      `[more] {@comparative|better|worse&!more|less|later|earlier|further} !@noun =>`,
      `a|much|@be [more] {@comparative|better|worse&!more|less} =>`,
      `[most] {@superlative|best|worst&!most|least} =>`,
      [`[more and more] [${PLAIN}] !@noun|@adjective`, withEnding('er', 'WORD and WORD')],
      [`[more] [${PLAIN}] than|@end|to|for|and|but|because|now|in|if|when`, withEnding('er')],
      [`a|an much? [more] [${PLAIN}] @noun`, withEnding('er')],
      [`the|@possessive [most] [${PLAIN}]`, withEnding('est')],
      [`@be|@subject-be much? [${PLAIN}] than`, withEnding('er')],
      `@be|@subject-be [] {words: expensive|beautiful|interesting|important|difficult|comfortable|popular|dangerous|exciting|intelligent|famous|useful} than => more`,
      `[more? gooder] => better`,
      `[more? worser] => worse`,
      `[goodest|bestest] => best`,
      `[baddest|worstest] => worst`,
      [
        `[more|most?] [@unknown]`,
        ([, word = '']) => {
          const [, stem, ending] =
            /^(beautiful|expensiv|interesting|important|difficult|comfortabl|popular|dangerous|famous|useful|careful|boring)l?(er|est)$/.exec(
              word,
            ) ?? [];
          return stem && `${ending === 'er' ? 'more' : 'most'} ${stem.replace(/(iv|bl)$/, '$1e')}`;
        },
      ],
      `[very] {@comparative|better|worse} than|@end => much`,
      teaching(
        'as-like-than',
        `@be (much? @comparative|better|worse / more @adjective) [that|as|from|of] (me|him|her|us|them|mine|yours|ours / @possessive @noun @stop) => than`,
        `as @adjective|much|many [than|like] => as`,
      ),
      `as [@comparative] as => $1:base`,
      `the [@comparative|better|worse&!@noun] @noun? (in the world / of all / i have ever / i've ever) => $1:est`,
      teaching('too-very-so', `too [much] {@adjective&!@noun|@comparative|@past|available|left} @end|to|for =>`),
      `[more? badder] => worse`,
      `@be|@subject-be [elder] than => older`,
      `the [more] @adjective @singular (in the world / of all / i have ever / i've ever) => most`,
      teaching('the-superlative', `@be|@subject-be [a] {best|worst} in|of => the`),
    ],
    except: [
      `[more _] than @adjective`,
      'any|no|some|few|one|two|@number [more]',
      'the [more] (!@adjective / @adjective !@singular)',
      '[more] good than',
      'more and [more] @comparative',
      "couldn't|not be [more]",
      'much [like]',
      '~do _? [more] good',
      '[most] good @end|for|to',
      '[more] @comparative and|or? @adjective? @plural',
    ],
    becomes: [
      'This road is [more long → longer] than that.',
      'It is [more  → ]easier now.',
      'He is the [most rich → richest] man here.',
      'She is older [that → than] me.',
      'It was more [difficulter → difficult] than before.',
      'It is the [more → most] useful thing in the world.',
    ],
    silent: [
      'We need more young people.',
      'It was more sad than funny.',
      'Chess is more fun than golf.',
      'Most old people agree.',
    ],
  },
  {
    id: 'so-or-such',
    type: 'word-choice',
    point: 'too-very-so',
    cases: [
      `@be|@subject-be|~have [so] {a|an} @adjective => such`,
      `@be|@subject-be|~have [so] @adjective&!@noun|@comparative {day|person|film|place|time|girl|boy|man|woman|friend|city|book|story} @end|that => such a`,
      `@be|@subject-be [such] {@adjective&!@noun} @stop|that => so`,
      `@be|@subject-be so|very [much] {happy|tired|beautiful|hungry|hot|cold|expensive|good|nice|big|difficult|important} @end|to|that|today =>`,
    ],
    except: ['[so] amazing|interesting|awful|exciting|old|easy|important|expensive'],
    becomes: ['It was [so → such a] nice day.', 'He is [so → such] a kind man.', 'I am very [much  → ]happy.'],
    silent: ['It was so nice a day that we swam.', 'There is so much good in her.'],
  },
  {
    id: 'very-with-verb',
    type: 'word-choice',
    point: 'too-very-so',
    cases: [
      `@subject|@person|don't|doesn't|didn't [very] {${anyFormOf('like love enjoy want miss hate need hope appreciate')}} @word => really`,
    ],
    becomes: ['We [very → really] enjoyed the trip.'],
    silent: ['I very much enjoyed it.', 'She is very like her mother.'],
  },
];
