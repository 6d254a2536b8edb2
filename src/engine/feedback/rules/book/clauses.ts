import {
  ADVERB,
  ANYTHING,
  AUXILIARY,
  MODIFIERS,
  NOUN_PHRASE,
  OBJECT,
  PAST_TIME,
  REST_OF_CLAUSE,
  START,
  SUBJECT,
} from '../../../grammar/pattern-parts';
import { anyFormOf, anyOf } from '../../../grammar/word-lists';
import { teaching, type WordRule } from '../rule';

const HE = anyOf(
  'father dad brother son husband uncle grandfather grandpa boyfriend friend teacher cousin boss neighbour dog cat',
);
const SHE = anyOf(
  'mother mum mom sister daughter wife aunt grandmother grandma girlfriend friend teacher cousin boss neighbour dog cat',
);
const VERB = `${ADVERB}? ${AUXILIARY}|@verb|@past`;
const ONE_CLAUSE = '@word&!but|although|though|because|so|not';
const CLAUSE = `${ONE_CLAUSE} ${ONE_CLAUSE}+ ${ONE_CLAUSE}* ${ONE_CLAUSE}*`;
const ASKS = `(${anyFormOf('know wonder ask remember understand explain forget imagine decide')}|sure|idea / ~tell|~ask|~show me|us|him|her|them|you / ~find out)`;
const WONDERS = `(^ do you know / ^ can|could you tell me|us / ^ i|we wonder / ^ i don't know)`;
const ASKED_THEN = 'asked (@object / the|@possessive @person)';
const WH =
  '(where|when|why|how|what / what time|kind|colour / how much|old|long|far|often|big / how many|much @noun / what|which @noun)';
const ASKED = `(@subject|this|that / ${NOUN_PHRASE})`;
const NEGATED = `{@negative|without|hardly} ${ADVERB}? @verb|@base|@ing|@participle? (to @base)? @object? @preposition&!for|than?`;
const ANY: Record<string, string> = {
  nothing: 'anything',
  nobody: 'anybody',
  nowhere: 'anywhere',
  no: 'any',
  none: 'any',
};
const AFTER_OBJECT = `(@stop|$|yesterday|today|tomorrow|every|last|very|because|@somewhere / @preposition @determiner|@name)`;
const NOT_RELATIVE = anyFormOf(
  'fact idea reason news hope feeling way time day problem thing truth proof sign point chance promise belief opinion shame pity moment place year',
);

export const CLAUSES: WordRule[] = [
  {
    id: 'doubled-subject',
    type: 'pronoun',
    point: 'double-subject',
    cases: [
      `${START} {subject: @possessive|this ${MODIFIERS} ${HE}} @name? [,? he] ${VERB} =>`,
      `${START} {subject: @possessive|this ${MODIFIERS} ${SHE}} @name? [,? she] ${VERB} =>`,
      `${START} {subject: (@possessive|these|some|many|most ${MODIFIERS})? @plural&@person} [they] ${VERB} =>`,
      `${START} {subject: @possessive @person and i} [,? we] ${VERB} =>`,
      `^ {subject: @first-name&!@verb|@month} [he|she] ${VERB} =>`,
      `^ {subject: @possessive|this|the ${MODIFIERS} @singular&!@time|@period|way|reason|minute|second|more|@adjective} [it] is|was|has ${REST_OF_CLAUSE} @stop|and|because =>`,
      `^ {subject: the ${MODIFIERS} @person} [he|she|they] is|was|are|were @degree? @adjective @stop =>`,
      `^ {subject: @possessive|these|the ${MODIFIERS} @plural&!@periods|times} [they] are|were @degree? @adjective @stop =>`,
      `@person who [he|she|they] is|are|was|were|lives|works|live|work !@end|@ing =>`,
    ],
    except: [
      `[,? he|she|they] ${ADVERB}? @verb ${REST_OF_CLAUSE} @be`,
      '~tell|~ask|~know|~show _ _? who [_]',
      'when|if|because|although|while _ _? _? [, _]',
    ],
    becomes: ['My aunt [she  → ]lives in Rome.', 'Our school [it  → ]is very old.', 'My parents [they  → ]are kind.'],
    silent: ['The man she loves is here.', 'This morning it was cold.', 'I told my father he was right.'],
  },
  {
    id: 'doubled-object',
    type: 'pronoun',
    point: 'double-object',
    cases: [
      `@noun which ${SUBJECT} @have|@modal|@do? ${ADVERB}? @verb|@past&!@be @preposition? [it|them] (${AFTER_OBJECT} / @be) =>`,
      `@person who|whom ${SUBJECT} @have|@modal|@do? ${ADVERB}? @verb|@past&!@be @preposition? [him|her|them] (${AFTER_OBJECT} / @be) =>`,
      `(^ / this|that|here|these is|are) the ${MODIFIERS} @noun&!${NOT_RELATIVE} that? i|we|you|he|she|they @have? @verb|@past&!@be|~give|~tell|~show|~send|~think|~know|~say|~hope @preposition? [it|them|him] (${AFTER_OBJECT} / @be) =>`,
      `@noun where ${SUBJECT} @be? @verb|@past|born [(there / in it)] @stop =>`,
    ],
    except: [
      'which _ _? _? ~give|~tell|~show|~send|~offer|~teach|~lend [them]',
      'which _ _? _? _? [it|them] to',
      'which _ _? _? @verb|@past to [them]',
    ],
    becomes: ['That is the song which we sang [it  → ]last night.', 'The man who I met [him  → ]was kind.'],
    silent: ['It is the box in which I keep it.', 'The fact that I lost it is sad.'],
  },
  {
    id: 'missing-subject',
    type: 'pronoun',
    point: 'missing-subject',
    cases: [
      `(^ / because|if / i think / , so) [] is|was @degree|not? (@adjective|raining|snowing|@comparative to|that|for|@stop|today|@somewhere / a|an @degree? @adjective @noun) => it`,
      `because [] is|was !@subject|there => it`,
      teaching('missing-object', `would|@subject-would @adverb? appreciate [] if => it`),
    ],
    except: [`[_] ${ANYTHING} @question`, '@wh|@noun|that _? _? think [_]', '~do|~say|@end|and so [_]'],
    becomes: ['I like it because [ → it ]is cheap.', '[Is → It is] important to sleep.'],
    silent: ['Is it important to sleep?', 'Take the one that you think is best for you.'],
  },
  {
    id: 'pronoun-form',
    type: 'pronoun',
    point: 'pronoun-forms',
    cases: [
      `(@subject|@frequency|@modal|to|@do|@person|please ${anyFormOf('help love like see meet call visit ask tell give invite miss thank teach phone hate need want watch show take')} / with|for|to|about|from|at|without|of) [he|she|we|they|i] (!that&@stop|$|@determiner|with|every|yesterday|tomorrow|very|at|in|to|about|for|because) => $1:object`,
      `between you|him|her and [i] => me`,
      `^ [me|him|them|us] ${ADVERB}? @be|@have|@modal|@do|@verb&!@ing|@participle => $1:subject`,
      `^ [her] @be|@have|@modal|@do&!will => she`,
      `^ [me and] [(@possessive ${MODIFIERS} @noun / @name)] ${VERB} => $2 and I`,
      teaching('word-order', `^ [i and] [(@possessive ${MODIFIERS} @person / @name)] ${VERB} => $2 and I`),
      `^ (@possessive ${MODIFIERS} @person / @first-name) and [me] ${VERB} => I`,
      `a @adjective? friend of [me|my] @end|@preposition|@be|@verb => mine`,
      '@be [my] @stop => mine',
      ['@be [your|our|their] @stop', ([word]) => `${word}s`],
      `for|in|of|to|about|with|~read|~receive [you] letter|advertisement|email|message|help|advice|family|birthday|attention|opinion @end|@preposition|@linker|@subject => your`,
      '^ [he|him] name is => his',
      '^ [she] name is => her',
      `[mine] @adjective? book|house|car|friend|bag|phone|room|family|name => my`,
      `[hisself] => himself`,
      `[theirselves|theirself|themselfs] => themselves`,
      `^ this|that book|bag|pen|coat|phone|car|bike is|was [her] @stop => hers`,
      `i ~cut|~hurt|~enjoy|~introduce|~teach [me] @stop|with|a|very => myself`,
      `we ~enjoy|~introduce [us] @stop|a|very|at|in => ourselves`,
    ],
    except: [
      '[i&@lower]',
      '[i] . @lower',
      '[me&@joined]',
      '@determiner|@noun|of|than|to [mine]',
      '~see|~tell|~show|of|to|for [_] in|at|to|very|with @word* @be|@verb',
    ],
    becomes: [
      'Can you call [he → him] tomorrow?',
      'Come with [we → us].',
      '[Me and my cousin → My cousin and I] went out.',
      'This pen is [my → mine].',
    ],
    silent: ['I know she is right.', 'Her will is strong.', 'It was for my cousin and me.'],
  },
  {
    id: 'relative-pronoun',
    type: 'pronoun',
    point: 'relative-pronouns',
    cases: [
      `(^ / @be|~like|~know|~meet|~have) @determiner|many? ${MODIFIERS} {people|man|woman|person|friend|friends|boy|girl|teacher} [which] @be|@verb|@modal => who`,
      `{${anyFormOf('book film car house thing phone bus computer song shop machine')}} [who] @be|@verb|@modal => which / that`,
      `{everything|something|anything|nothing} [what] @subject => that`,
      `^|is the ${MODIFIERS} {${anyFormOf('book film car house thing phone song')}} [what] @subject => that`,
    ],
    except: ['@preposition @determiner? @adjective? @noun [who]'],
    becomes: ['I have a friend [which → who] lives in Oslo.', 'She has everything [what → that] she needs.'],
    silent: ['The man in the car who waved is my uncle.'],
  },
  {
    id: 'double-negative',
    type: 'word-choice',
    point: 'double-negative',
    cases: [
      `${NEGATED} [no one] !@noun => anyone`,
      [`${NEGATED} [nothing|nobody|nowhere|none]`, ([, word = '']) => ANY[word.toLowerCase()]],
      `{@negative} @frequency? @be|@verb? [no] @noun|@adjective|more => any`,
      `{don't|doesn't|didn't|can't|won't|haven't|hardly} [never] => ever`,
      `@negative ${REST_OF_CLAUSE} ,? [neither] @stop => either`,
      `${START} {nobody} [didn't] [@base] => $3:past`,
      `${START} {nobody} [doesn't|don't] [@base] => $3:s`,
      `${START} {neither|none} of us|them [doesn't|don't] [@base] => $3:s`,
    ],
    except: ['not [nothing|nobody|no|none]', '~say|~take|~mean [no]', "can't|cannot|not do [nothing] and|@stop"],
    becomes: [
      "We didn't see [nobody → anybody].",
      "She doesn't have [no → any] money.",
      'He never eats [nothing → anything].',
    ],
    silent: ["I didn't come here for nothing.", "I can't say no to her.", 'We saw nothing.'],
  },
  {
    id: 'one-linker',
    type: 'unneeded-word',
    point: 'one-linker',
    cases: [
      `^|" (link: although|though / even though|if / despite / in spite of) ${CLAUSE} , [but] ${SUBJECT} ${VERB} =>`,
      `^|" (link: although|though / even though) ${CLAUSE} [but] ${SUBJECT} ${VERB} => ,`,
      `^|" (link: because|since) ${CLAUSE} , [so] @subject|@subject-be|@possessive =>`,
      teaching(
        'although-despite',
        `because [of] i|he|she|we|they @be|@verb|@modal =>`,
        `because [of] it @be @degree? @adjective|@ing =>`,
      ),
    ],
    except: [`[but] @word+ @word* , @subject`],
    becomes: ['Although she was ill, [but  → ]she came.', 'Because it was late, [so  → ]we left.'],
    silent: ['Although it is small but cosy, we like it.', 'Although it rained, we went, but we got wet.'],
  },
  {
    id: 'although-or-despite',
    type: 'word-choice',
    point: 'although-despite',
    cases: [
      `[(despite of? / in spite of)] {i|he|she|we|they|it} @be|@past|@modal|@have => although`,
      `^ [although] {the|@possessive @adjective? rain|weather|cold|heat|age|illness|problems|noise} , => despite`,
    ],
    becomes: ['[Despite → Although] he was tired, he ran.', '[Although → Despite] the rain, we played.'],
    silent: ['Despite it being late, we stayed.'],
  },
  {
    id: 'indirect-question',
    type: 'word-order',
    point: 'question-order',
    cases: [
      `${ASKS} ${WH} (inner: [am|is|are|was|were] [${ASKED}]) @stop|$|now|today|from|and|because|, => $2 $1`,
      `${ASKS} ${WH} (inner: [@modal|am|is|are|was|were|have|has] [@subject]) @base|@ing|@participle => $2 $1`,
      `${ASKS} ${WH} (inner: [@modal] [@determiner ${MODIFIERS} @noun&!@verb]) @base&@verb|be => $2 $1`,
      `${ASKS} ${WH} (inner: [do] [(i|you|we|they / @determiner? @plural)]) @base => $2`,
      `${ASKS} ${WH} (inner: [does] [${ASKED}] [${ADVERB}?] [@base&@verb]) => $2 $3 $4:s`,
      `${ASKS} ${WH} (inner: [did] [${ASKED}] [${ADVERB}?] [@base&@verb]) => $2 $3 $4:past`,
      `${WONDERS} (inner: [am|is|are|was|were] [(@subject|there / ${NOUN_PHRASE})]) @word => if $2 $1`,
      `${WONDERS} (inner: [@modal|have|has] [@subject]) @base|@participle => if $2 $1`,
      `${WONDERS} (inner: [do] [i|you|we|they]) @base => if $2`,
      `${WONDERS} (inner: [does] [(@subject / ${NOUN_PHRASE})] [@base&!@plural]) => if $2 $3:s`,
      `${WONDERS} (inner: [did] [(@subject / ${NOUN_PHRASE})] [@base&!@plural]) => if $2 $3:past`,
      `${ASKS} ${WH} (inner: [does] [${ASKED}] [last|cost|start|end|work|open|close]) @end => $2 $3:s`,
      `${ASKED_THEN} (inner: [can] [i|we]) @base => if $2 could`,
      `${ASKED_THEN} (inner: [do] [i|we] [@base]) => if $2 $3:past`,
    ],
    except: [
      'what [is|was] the matter|problem|point|truth',
      '[do] you think',
      'what|which _? [is|was|are|were] the? @superlative|best|most|right|@possessive&!your|his|her',
    ],
    becomes: [
      'Can you tell me where [is the bank → the bank is]?',
      'I wonder what time [does it open → it opens].',
      'She asked me why [did I leave → I left].',
      'Do you know how [can I → I can] pay?',
      'Do you know [is it → if it is] open?',
      'Can you tell me [does this train stop → if this train stops] there?',
      'I asked her [can I → if I could] leave.',
      'I wonder how long [does the show last → the show lasts].',
    ],
    silent: [
      'Tell me, where is the bank?',
      'I know what is best.',
      'I asked what was the matter.',
      'All I know is the name.',
      'What I wonder is this.',
    ],
  },
  {
    id: 'question-order',
    type: 'word-order',
    point: 'question-order',
    cases: [
      `^|" (where|why|what|how / what time / how much|old|long) [@subject] [@be|@modal] @word&!@be* @question => $2 $1`,
    ],
    becomes: ['Where [you are → are you] going?', 'How [I can → can I] help?'],
    silent: ['What you can do is wait.', 'When you are free, will you call?'],
  },
  {
    id: 'adverb-place',
    type: 'word-order',
    point: 'word-order',
    cases: [
      `~like|~love|~enjoy|~miss [(very much / a lot)] [(${OBJECT} / @ing @noun?)] @stop|$|because|and|but => $2 $1`,
      teaching(
        'adverb-position',
        `${START} @subject [@verb&!@grammar|@ing] [adverb: always|never|usually|often] @determiner|@object|to|@noun&!@time => $2 $1`,
        `${START} @subject [adverb: always|never|usually|often] [am|is|are|can] @adjective|@degree|@base|@ing|late|at|in => $2 $1`,
        `@modal [be] [adverb: always|also|never] => $2 $1`,
      ),
      `@be|@subject-be|not [enough] [@adjective&!@noun] @end|to|for => $2 $1`,
      `a|an @adjective? [car|dress|shirt|house|bag|bike|dog|cat|hat|coat] [red|blue|green|black|white|yellow|big|small|new|beautiful] @stop => $2 $1`,
      `a|an|the|@possessive|has|have [red|blue|green|black|white|yellow|brown] [big|small|little|large|long|new|old|beautiful|nice] @noun => $2 $1`,
      `^ i [go|went] [(every day / ${PAST_TIME})] [to (school|work / the @noun)] @stop => $1 $3 $2`,
    ],
    except: ['[a lot] of', '~paint|~make|~keep|~find|~colour|~dye|~turn a|an [_]', '[_ often] to @base'],
    becomes: [
      'We like [very much our teacher → our teacher very much].',
      'She [drinks always → always drinks] tea.',
      'He is not [enough old → old enough] to drive.',
    ],
    silent: ['I like a lot of sports.', 'We painted a house white.', 'She is always late.'],
  },
];
