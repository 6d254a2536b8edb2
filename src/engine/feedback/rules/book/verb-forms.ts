import {
  ADVERB,
  ANYTHING,
  AUXILIARY,
  MODIFIERS,
  NOUN_PHRASE,
  SOMEONE,
  START,
  SUBJECT,
} from '../../../grammar/pattern-parts';
import { anyFormOf, anyOf } from '../../../grammar/word-lists';
import { teaching, type WordRule } from '../rule';

const INFLECTED = '!@base|@be|been&@s|@past|@participle';
/** A bare verb that cannot be read as a noun. */
const BARE =
  '!like|please|@past&@plain&@base&@only-verb|go|have|be|do|make|take|get|buy|swim|play|watch|visit|meet|eat|study|live|stay|read';
const TAKES_ING = anyFormOf(
  'enjoy avoid finish mind suggest consider practise imagine dislike deny quit risk recommend',
);
const TAKES_TO = anyFormOf('want decide hope promise refuse agree manage afford expect plan learn offer');
const ACTIVITIES =
  anyOf(`shopping swimming fishing camping skiing hiking running jogging dancing sailing surfing skating
  cycling sightseeing climbing bowling`);
const NO_PASSIVE = anyOf(
  'happened occurred died appeared disappeared arrived existed belonged consisted seemed remained',
);
const STATES = anyOf('agree disagree depend belong want know need think hope believe prefer understand');

export const VERB_FORMS: WordRule[] = [
  {
    id: 'base-after-do',
    type: 'verb-form',
    point: 'do-with-base',
    cases: [
      `${START} {${SUBJECT}} [helper: don't|doesn't] [${ADVERB}?] [words: @s&!is] => $2<1 $3 $4:base`,
      `!@wh|^ {helper: (don't|doesn't|didn't / do|does|did not)} ${ADVERB}? [${INFLECTED}] => $2:base`,
      `^|"|,|@wh|@time|much|often|long {helper: @do} @subject ${ADVERB}? [${INFLECTED}] => $2:base`,
      `^|"|@wh|time {helper: does|did|doesn't|didn't} (@determiner @adjective? @singular|@person / @name) ${ADVERB}? [${INFLECTED}&@verb] ${ANYTHING} @question => $2:base`,
      `^ @subject {helper: did|does} [${INFLECTED}&@verb&!@noun|@adjective] => $2:base`,
    ],
    except: [
      '[used|supposed] to',
      "who|that|they|you|i|we|he|she|it (don't|doesn't|didn't / @do not) [@s|@past] @end",
      'who|that|which|what @do not? [_]',
    ],
    becomes: [
      "We didn't [saw → see] it.",
      'Does he [plays → play] golf?',
      'When did your aunt [came → come]?',
      "She doesn't [likes → like] fish.",
    ],
    silent: ['What she did helped us.', "I didn't put it there.", 'Did you read it?'],
  },
  {
    id: 'base-after-modal',
    type: 'verb-form',
    point: 'modal-verbs',
    cases: [
      `${START} ${SUBJECT} {modal: @modal} not? [to] [@base|@s|@past] => $3:base`,
      `^|@wh {modal: @modal} @subject [to] @base =>`,
      `!@wh|^|political|free {modal: @modal|@subject-modal&@plain} not? ${ADVERB}? [@s&!@base] => $2:base`,
      `@subject {modal: @modal} not? ${ADVERB}? [am|are|was|were] => be`,
      `{(@subject&!it (modal: @modal) / (modal: @subject-modal&!it'll))} not? ${ADVERB}? [@past&!@base|@adjective|@be] !by => $2:base`,
      `{modal: @modal&@plain} not? ${ADVERB}? [@past&!@base|@participle|@be] => $2:base`,
      `@subject {modal: can|can't|cannot|could|couldn't|must|should} [@ing&@verb&!being] => $2:base`,
      `^|@wh {modal: @modal} @subject [@s|@past|@ing&!@base|@be|@adjective] => $2:base`,
      teaching(
        null,
        `@subject [will can] => will be able to`,
        `@subject [will must] => will have to`,
        `[(don't|doesn't / do|does not) can] => can't / cannot`,
        `^ [do|does] [@subject] [can] => can $2`,
        `he|she|it [cans|musts|wills] @base => $1:singular`,
      ),
      `(modal: had|@subject-would better) [to] @base =>`,
    ],
    except: [
      '@determiner|@adjective|@owner|of will|can|might|must|may [_]',
      '(all|what|whatever|everything|anything|as|best|way) that? _ _? @modal [_]',
    ],
    becomes: ['She can [speaks → speak] Greek.', 'You must [to  → ]wait.', 'We could [went → go] by bus.'],
    silent: ['I did all I could to help.', 'His will was read.', 'The can exploded.', 'All you can do is wait.'],
  },
  {
    id: 'base-after-to',
    type: 'verb-form',
    point: 'verb-to',
    cases: [
      `(lead: ${TAKES_TO}|~need|~try|able|would|like|have|has|had&!~agree|~plan|~offer) {to} [!@base|@adjective|@noun&@verb&@past|@s|@ing] => $2:base`,
      `i|we|he|she|they used {to} [@ing&@verb] => $2:base`,
      `@be|@subject-be going {to} [@past|@s&@only-verb&!@base] => $2:base`,
      `in order {to} [!@base|@noun&@verb&@past|@s|@ing] => $2:base`,
      teaching(
        'make-let',
        `(verb: ~let|~make) @object&!it|her|you [to] @base&@verb|be =>`,
        `(verb: ~let|~make) (you / @determiner @person) [to] @base&@verb =>`,
        `(verb: ~let) {me|him|us|them} [@s|@past&@verb&!@base|@noun|@adjective] => $2:base`,
      ),
    ],
    becomes: ['We decided to [went → go] home.', 'They let me [to  → ]stay.', 'It makes us [to  → ]laugh.'],
    silent: ['We made it to work on time.', 'They agreed to cuts in pay.'],
  },
  {
    id: 'participle-after-have',
    type: 'verb-form',
    point: 'have-participle',
    cases: [
      `{(@subject|@somebody|@person (helper: @have) / (helper: @subject-have))} not? ${ADVERB}? [@past&!@participle|@base|@be] => $2:participle`,
      `@modal {helper: have} [@past&!@participle|@base] => $2:participle`,
      `^|@wh {helper: have|has} @subject ever|already? [@past&!@participle|@base] => $2:participle`,
      `{helper: @have|@subject-have} @subject? never|ever|already [@base&@verb|be&!@participle] => $2:participle`,
      teaching(
        'passive',
        `{helper: @be|be|been} [wrote|took|gave|stole|spoke|ate|drove|chose|knew|threw|drew|wore|sang|forgot|saw] => $2:participle`,
      ),
      teaching(
        'present-perfect',
        `!${AUXILIARY}|and|or {i|we} [] ever|never|already seen|been|done|gone|eaten|taken|written|known => have<1`,
      ),
    ],
    except: ['what|all|that|which _ @have [_]', '[showed|have]', '@noun @subject had [_]'],
    becomes: [
      'I have [ate → eaten] already.',
      'Have you ever [see → seen] snow?',
      'It was [wrote → written] in May.',
      'It is the best cake I [ → have ]ever eaten.',
    ],
    silent: ['What I had went to charity.', 'We have run far.'],
  },
  {
    id: 'ing-after-preposition',
    type: 'verb-form',
    point: 'preposition-ing',
    cases: [
      teaching('look-forward-to', `~look (previousTwo: forward {to}) [@base&@verb|be&!work] => $2:ing`),
      teaching(
        'verb-preposition',
        `~look forward [@base&@verb] => to $1:ing`,
        `~look forward [] @ing|@determiner => to`,
        `~look forward [for|of|on|in] => to`,
      ),
      teaching(
        'look-forward-to',
        `(@be|@subject-be|~get) (previousTwo: used {to}) [@base&@verb&!work] !@noun @word* @end => $2:ing`,
      ),
      `{(without / instead of / good|bad at / interested in / ~think|~dream of|about / tired|afraid|fond of / keen on / ~thank @object? for)} [to?] [${BARE}] => $3:ing`,
      `{before|after|by|of|about} [${BARE}&!@noun|live|want|hide&@plain] @determiner|@object|to => $2:ing`,
      `^ {before|after} [${BARE}] @determiner|to => $2:ing`,
    ],
    except: [
      '!i|we|you|he|she|they|@subject-be @be used to [_]',
      "it's used to [_]",
      'about|before|after [have|do|be|get]',
      '@subject @word+ of|about [_]',
      '[_] of',
      'sort|kind of [_]',
    ],
    becomes: [
      'We look forward to [meet → meeting] you.',
      'He left without [say → saying] a word.',
      'She is good at [swim → swimming].',
    ],
    silent: ['A knife is used to cut bread.', 'I used to swim.', 'The people I care about live here.'],
  },
  {
    id: 'verb-then-ing',
    type: 'verb-form',
    point: 'verb-ing',
    cases: [
      `@subject|@modal|to|@frequency|@person|@do|@subject-modal {verb: ${TAKES_ING}} [to] [@base&@verb|be] => $3:ing`,
      `@subject|@frequency|@person|@do {verb: ${TAKES_ING}&!~suggest|~recommend|~imagine} [${BARE}] !@end => $2:ing`,
      `@subject|@frequency|@person|@do {verb: ~like|~love|~hate} [dance|cook|sing|draw|travel|walk|run|ride|spend] @determiner|@preposition&!of => $2:ing / to $2`,
      `@subject|@frequency|@person|@do {verb: ~like|~love|~hate} [${BARE}|listen] => $2:ing / to $2`,
      `{verb: (@be worth)} [to] [@base&@verb] => $3:ing`,
      teaching('no-preposition', `~go [to|for] {${ACTIVITIES}} !@noun =>`),
      `(verb: ~spend) @determiner|@quantity|@number? (lot of)? time|@periods [to] [@base&@verb] => $2:ing`,
      `@subject|@frequency|@person {verb: (~keep on? / ~give up)} [to] [@base&@verb&!work] => $3:ing`,
    ],
    except: [
      'would|@subject-would @subject? @frequency? like|love|hate [_]',
      '@be @word? considered|suggested|recommended [_]',
      '~consider|~imagine [to] be|have',
      '@determiner @person like [_]',
    ],
    becomes: [
      'I enjoy [to cook → cooking].',
      'We like [play → playing] cards.',
      'They went [to  → ]fishing.',
      'He keeps [to call → calling] me.',
    ],
    silent: ['He is considered to be fair.', 'I like to cook.', 'We went to swimming lessons.', 'We keep to the path.'],
  },
  {
    id: 'verb-then-to',
    type: 'verb-form',
    point: 'verb-to',
    cases: [
      `(@subject|@frequency|@person|@do|@somebody (lead: ${TAKES_TO}|~need|~try) / would|@subject-would @subject? (lead: like|love)) [] ${BARE} => to`,
      `(@subject|@frequency|@person|@do (lead: ~want|~decide) / would|@subject-would @subject? (lead: like|love)) [] @base&@verb&!help|work|love|rain|snow|change|sleep|like @determiner|@object|@preposition&!of => to`,
      `(@subject|@frequency|@person (lead: ${TAKES_TO}&!~plan|~offer|~learn|~hope|~expect) / would|@subject-would (lead: like)) [@ing&@verb&!@adjective] @determiner|@object|@preposition|@somewhere => to $1:base`,
      `(~want|~ask|~tell|~allow|~advise / would|@subject-would like) me|him|us|them [] ${BARE}|come|help => to`,
      teaching(
        'to-for-purpose',
        `[for to] @base => to`,
        `!~look|~ask|~wait|~thank|thanks|sorry [for] {${BARE}&!@noun|leave|use} !@preposition|@linker|out => to`,
      ),
    ],
    except: [
      'need [@base] only|no',
      '@noun|all|what|who @subject @verb [_]',
      '[for] _ of',
      '@person @subject @have? @past [for]',
    ],
    becomes: ['I want [ → to ]buy a bike.', 'She decided [going → to go] home.', 'We came here [for → to] learn.'],
    silent: [
      'I want help.',
      'They need sleep.',
      'We hope going there is safe.',
      'The people I worked for find me useful.',
    ],
  },
  {
    id: 'want-someone-to',
    type: 'verb-form',
    point: 'verb-to',
    cases: [
      `(~want / would|@subject-would like|love) [that] [${SUBJECT}] [will|would|can|could|should?] [@base|@s|@past] => $2:object to $4:base`,
      `(~want / would|@subject-would like) [that] [${SUBJECT}] [am|is|are] => $2:object to be`,
      `(~want / would|@subject-would like) [i|he|she|we|they] [to?] [@base|@s] => $1:object to $3:base`,
      teaching(null, `~suggest [me|him|us|them] [to] @base&@verb => that $1:subject`),
    ],
    becomes: ['Mum wants [that I → me to] study law.', 'I would like [that he comes → him to come] too.'],
    silent: ['I want that book.', 'I would like that very much.'],
  },
  {
    id: 'needless-be',
    type: 'verb-form',
    point: 'extra-be',
    cases: [
      `${START} {${SUBJECT}} [words: am|is|are] [not] [${ADVERB}?] [next: ${STATES}] => do<1 not $4 $5`,
      `${START} {${SUBJECT}} [words: am|is|are] [${ADVERB}?] [next: ${STATES}|depends|belongs|agrees] => $3 $4<1`,
      `{@subject} [words: am|is|are] [${ADVERB}?] [next: agree|disagree] => $3 $4<1`,
      teaching(
        null,
        `[i'm not] agree => I don't`,
        `[i'm] ${ADVERB}? ${STATES} => I`,
        `[it's] depends => it`,
        `[it's depend] => it depends`,
      ),
      `{@subject|@person} [words: was|were] [next: agree|disagree] => $3:past`,
      teaching(
        'do-with-base',
        `^ [are|is] {question: @subject} agree|want|know|have => do<2`,
        `^ where [are|is] {question: @subject} come|live => do<2`,
      ),
      `${START} {${SOMEONE}} [words: am|is|are] [${ADVERB}?] [next: live|love|hate|have|speak|work|study] @word => $3 $4<1`,
      `${START} {${SOMEONE}} [words: am|is|are] [next: come] from => $3<1`,
      teaching(null, `${START} [i'm] ${ADVERB}? (live|love|hate|have|speak|work|study / come from) @word => I`),
      `${START} ${SOMEONE} [words: was|were] [next: went|came|fell|ran] => $2`,
      `!there [words: is|are|was|were|am] [${ADVERB}?] [next: ${NO_PASSIVE}] !@noun => $2 $3`,
      `@have [been] ${NO_PASSIVE} =>`,
      `@modal [words: be] [next: ${NO_PASSIVE}] => $2:base`,
      teaching(
        'present-perfect',
        `{@subject} [am|is|are] finished|done @possessive|the homework|work|exam|exams|lunch|dinner => have<1`,
      ),
    ],
    except: ['@be [arrived] at', '@subject do|did|does [_]', '@determiner @noun [is need|hope]', '[@be] live on|now'],
    becomes: [
      'We [are  → ]agree with you.',
      'She [is agree → agrees] with me.',
      'I [am → do] not agree.',
      'My cat [was  → ]died in May.',
    ],
    silent: ['The price was agreed.', 'All we can do is agree.', 'There is hope.'],
  },
  {
    id: 'missing-be',
    type: 'missing-word',
    point: 'missing-be',
    cases: [
      `${START} {(@subject|this / @possessive|the|this @adjective? @noun&!@adjective)} [] (@degree+ / not @degree?) @adjective&!@verb|@adverb @stop|$|and|but|because|today|now => be<1`,
      `${START} {(@subject|this / @possessive|the|this @adjective? @noun&!@adjective)} [] @degree+ tired|bored|excited|interested|interesting|boring|exciting|clean|warm @stop|$|and|but|because|today|now => be<1`,
      `^ {(@subject / @possessive @noun&!@adjective)} [] (@adjective&!@base|@past|@s|@ing / tired) @stop|today|now => be<1`,
      `^ {(@subject&!you / @possessive @person)} [] (a|an|@possessive ${MODIFIERS} @person @stop|@preposition / from @name @stop / @number years old) => be<1`,
      teaching('be-ing', `^ {i|he|she|we|they} [] @ing&@verb !@be|@past => be<1`),
      `^ {@possessive name} [] @name @end|and => is`,
      teaching('passive', `${START} {i|he|she|we|they} [] born => was<1`),
      teaching('past-simple', `{i|he|she|we|they} [am|is|are] born in|on @year|@digits|@month => was<1`),
      `@subject|there will|would|must|should|might [] @degree? (@adjective&!@base|@past|@adverb|@noun|likely / late) @end|to|for|if|@linker => be`,
      `^ there [] (many|@number&!one / a lot of) @adjective? @plural @preposition => are`,
    ],
    except: [
      `#PastTense|was|were ${ANYTHING} [@degree|not]`,
      `because|when|while|though|although|if|but @word @word? [_] ${ANYTHING} was|were`,
    ],
    becomes: [
      'Our kitchen [ → is ]very cheap.',
      'They [ → are ]not ready.',
      'She [ → is ]a nurse.',
      'I [ → was ]born in Lima.',
    ],
    silent: ['I found the town very small.', 'The very small ones are cheap.', 'Is your room very big?'],
  },
  {
    id: 'missing-do',
    type: 'missing-word',
    point: 'do-with-base',
    cases: [
      `${START} {${SOMEONE}} [not|no] [@base&@verb&!@past] => do<1 not $3`,
      `${START} {${SOMEONE}} [not|no] [@s&@verb&!is] => do<1 not $3:base`,
      `${START} ${SOMEONE} [not] [@past&@verb&!@base|@participle] => did not $2:base`,
      `^ (question: where|why|what|how / what time / how often|much|long / how many @plural) [] {i|you|we|they} @base&@verb&!@past|have @word* @question => do`,
      `^ (question: where|why|what|how / what time / how often|much|long) [(he|she|it / @possessive @person)] [@s&@verb&!is|has] @word* @question => does $1 $2:base`,
      `^ (question: where|why|what|how / what time) [@subject] [@past&@verb&!@base|had|@be] @word* @question => did $1 $2:base`,
      `^ (question: what) [means] [(this|that|it / this|that word)] @question => does $2 mean`,
      `^ (question: how much) [costs] [(it|this|that / ${NOUN_PHRASE})] @question => does $2 cost`,
    ],
    except: [`^ _ _ [_ _] @word* @be`],
    becomes: ['I [ → do ]not like milk.', 'Where [ → do ]you work?', 'Why [she left → did she leave]?'],
    silent: ['What you need is sleep.', 'Why not come too?'],
  },
];
