import { ADVERB, AUXILIARY, MODIFIERS, START, SUBJECT } from '../../../grammar/pattern-parts';
import { anyFormOf, anyOf } from '../../../grammar/word-lists';
import type { Lexicon } from '../../../lexicon/lexicon';
import type { Token } from '../../../text/tokens';
import { notationSlots } from '../notation';
import { exactQuotationSlots, titleSlots } from '../quotations';
import type { Exemption } from '../rule';
import { WORLD_ENGLISH } from './world-english';

/** It depends on one sentence's tokens alone. */
interface WordExemption extends Exemption {
  /** The words in square brackets are exempt. */
  cases?: string[];
  slots?(tokens: Token[], lexicon: Lexicon): number[];
}

const DEMANDS = `${anyFormOf(`recommend suggest insist demand request require propose ask urge advise order prefer move
  recommendation suggestion requirement proposal condition`)}|${anyOf(`essential vital important necessary crucial imperative
  advisable desirable critical urgent best fitting`)}`;
const LANGUAGE = '@nationality|@country|language|country';
const FOREIGN = '@unknown|@withheld|@proper&@lower';
const NAME_PARTICLE = anyOf('van von der den de del della di da dos das du la le bin bint ibn al el ben ter y');

const COLLECTIVE =
  anyOf(`team family government staff band committee audience class council jury couple crew club company
  public crowd army group board choir orchestra side squad cast management majority union party firm bank`);

export const NOTATION: WordExemption = {
  id: 'notation',
  reason: 'It only looks like a slip of typing: a letter that is talked about, "Act I" or "iPads".',
  alsoFromRules: true,
  slots: notationSlots,
  examples: ['The letter [i] has a dot.', "We are [goin'] home."],
};

const ONE_PERSON = '(@somebody|whoever / a|an|each|every|any|the @adjective? @person&@singular)';

export const EXEMPTIONS: WordExemption[] = [
  NOTATION,
  {
    id: 'quotation',
    reason: "Someone else's words are quoted exactly.",
    alsoFromRules: true,
    slots: exactQuotationSlots,
    examples: ['The notice said "[No childs allowed]".', 'He wrote that he [goed] (sic) home.'],
  },
  {
    id: 'title',
    reason: 'It is the title of a book, a film or a song.',
    alsoFromRules: true,
    slots: titleSlots,
    examples: ['We sang "[He Don\'t Love You]" twice.', 'We watched [The Pursuit of Happyness] again.'],
  },
  {
    id: 'world-english',
    reason: 'It is standard English in South Asia or Africa.',
    alsoFromRules: true,
    cases: WORLD_ENGLISH,
    examples: ['My [batchmates] ate [suya].', 'She is [out of station] today.'],
  },
  {
    id: 'collective-noun',
    reason: 'In British English, a group may take a plural verb.',
    cases: [
      `${START} the|@possessive|this ${MODIFIERS} @name|@noun? ${COLLECTIVE} ${ADVERB}? [are|were|have|aren't|weren't|haven't|don't|@base&!be]`,
      `^ @capital&@place|@proper @name? [are|were|have] @ing|won|lost|scored|beaten|signed`,
    ],
    only: ({ edit, type }) => /^(\$s|is|was|has|does|\w+n't)$/.test(edit) || type === 'agreement',
    examples: ['The council [want] a new library.'],
  },
  {
    id: 'singular-they',
    reason: '"They" may stand for one person.',
    cases: [
      `${ONE_PERSON} _* _* [they|them|their|theirs|themselves]`,
      `${ONE_PERSON} _* _* [themself]`,
      `^ (@capital&!@plural&!@pronoun / my @person&@singular @capital?) @adverb? @past [themself]`,
    ],
    only: ({ edit, slot }, { tokens }) =>
      tokens[slot]?.text === 'themself' || /^(he|she|him|his|her|himself|herself)\b/.test(edit),
    examples: ['Anyone can cook for [themself].', 'If a child is ill, [they] stay at home.'],
  },
  {
    id: 'subjunctive',
    reason: 'It is a subjunctive, or an unreal past.',
    alsoFromRules: true,
    cases: [
      `${DEMANDS} (to? @object / is|was)? that ${SUBJECT} [not? @frequency|@adverb? @base]`,
      `${DEMANDS} that ${SUBJECT} not? be [@participle|@adjective]`,
      `~recommend|~suggest|~insist|~demand|~propose|lest he|she|it [not? @base&!have|do]`,
      `(if only? / ~wish that? / as though / suppose|supposing|imagine that? / rather) ${SUBJECT} [were|weren't]`,
      `(if|wish|though) there [were]`,
      `[(it is|was / it's) high|about? time that? ${SUBJECT} @past]`,
      `(would|@subject-would) rather|sooner [@subject @past|didn't]`,
      `[(be that as it may / come what may / so be it / if need be / as it were / far be it from / suffice it to say)]`,
      `[(long live / god|heaven bless|save|forbid|help)]`,
    ],
    examples: [
      'The coach insisted that she [rest] for a week.',
      'It is vital that every visitor [be] told.',
      'I wish my room [were] bigger.',
      'It [is] about time you [went] home.',
    ],
  },
  {
    id: 'will-in-indirect-question',
    reason: 'After "if" or "when" in an indirect question, "will" is right.',
    cases: [
      `(^|please say|tell|ask / don't|doesn't|me|us know / wonder / not sure) @object? if|whether|when ${SUBJECT} [will]`,
    ],
    examples: ['Say when you [will] arrive.', 'Say if you [will] go there again.'],
  },
  {
    id: 'inversion',
    reason: 'The verb may come before its subject here.',
    alsoFromRules: true,
    cases: [
      `^|,|; [had ${SUBJECT} not? @adverb? @participle] !@question* ,|would|could|might`,
      `^|,|; [were ${SUBJECT} (not? to @base / not for)]`,
      `^|,|; [were @subject] !@question* , _ _? would|could|might`,
      `^|,|; [should ${SUBJECT} @base] !@question* ,|please`,
      `^|; [(never before|again? / rarely|seldom|hardly|scarcely|little|nowhere|neither|nor / no sooner / not only|once /
        only then|later|now|recently / under|in|on|at no _ / by no means) ${AUXILIARY} ${SUBJECT} @base|@participle?]`,
      `^|; [(not until / only after|when|if|by|in|with)] _+ _* [@have|@do|@modal ${SUBJECT} @base|@participle]`,
      `,|and|^ [so|neither|nor ${AUXILIARY} ${SUBJECT}] @end`,
      `^ [so @adjective is|was|were|are ${SUBJECT}] that`,
      `^ [@adjective as|though ${SUBJECT} @be|may|might]`,
    ],
    examples: [
      '[Had we left] sooner, we would have caught it.',
      '[Were the shop to move], nobody would follow.',
      '[Seldom have I seen] such a mess.',
      '[Should you need] help, please call.',
      '[So tired was he] that he slept.',
      'Only after the show [did he smile].',
    ],
  },
  {
    id: 'cited-word',
    reason: 'A word of another language is being cited.',
    alsoFromRules: true,
    cases: [
      `in @possessive? ${LANGUAGE} ,? [@word? @word? @word? ~say|~call @object|this|that? "|'? @word? ${FOREIGN} ${FOREIGN}?]`,
      `[~say "|'? ${FOREIGN}+] _* in ${LANGUAGE}`,
      `in @possessive? ${LANGUAGE} ,? _? _? ~say "|'? [@word] "|'? @end|when|to|for|if|instead|before|after|and|or`,
      `(word|phrase|term|expression|greeting|called|named / known as / ~call it|them|this|him|her|me|us) "|'? [${FOREIGN} ${FOREIGN}*]`,
      `word|phrase|term|expression for "|'? _ _? "|'? is "|'? [${FOREIGN}+]`,
      `[${FOREIGN}+] "|'? ,? which|that? (means|meaning / is ${LANGUAGE} for / is a|an|the ${LANGUAGE} word)`,
      `@nationality idea|concept|art|custom|tradition|dish|festival|game of? "|'? [${FOREIGN}+]`,
      `we|they|people ~say "|'? [${FOREIGN}] "|'? (to thank|greet|mean / for hello|goodbye|thanks)`,
      `^ (the @nationality / people in @place) ~say "|'? [${FOREIGN}+]`,
      `is|means "|'? [${FOREIGN}+] "|'? in ${LANGUAGE}`,
    ],
    examples: [
      'In Germany people say [danke] all the time.',
      'We eat a soup called [zurek] at Easter.',
      'The word [saudade] is hard to translate.',
    ],
  },
  {
    id: 'personal-name',
    reason: "The words around it show that it is a person's name.",
    alsoFromRules: true,
    cases: [
      `@title [@name+]`,
      `(~name is|was|are / called|named / name's) [@name+]`,
      `@possessive _? @person ,? [@name&@unknown+]`,
      `@capital [${NAME_PARTICLE}&@lower+ @name]`,
      `@first-name&@capital [@name&@unknown+]`,
      `^ dear|hi|hello [@name&@unknown] @end`,
    ],
    examples: ['I wrote to Mr [Okonkwo].', 'Her name is [Thi Mai].', 'We read about Lucas [van der Berg].'],
  },
  {
    id: 'greeting',
    reason: 'It is a usual greeting.',
    cases: [
      `^ [dear&@capital @title&@capital and @title&@capital @name+ ,?] $`,
      `^ [dear&@capital sir&@name or madam&@name ,?] $`,
      `^ [dear|hi|hello&@capital (@name ,)* @name&!@unknown and @name&!@unknown ,?] $`,
      `^ [to whom it may concern ,|:?] $`,
      `[mr|mr.&@capital and mrs|mrs.|ms&@capital]`,
    ],
    examples: ['[Dear Dr and Mrs Okafor,]', '[Dear Mum and Dad,]'],
  },
  {
    id: 'before-address',
    reason: 'A link or a file name follows, and misleads the models.',
    cases: ['[on|in|at|to|with|from] @address'],
    examples: ['The list is [in] shopping.txt now.'],
  },
  {
    id: 'idiom',
    reason: 'It is a fixed phrase.',
    cases: [
      `[~take (pride in / exception to / offence|offense at / stock of / heart / root / shape / effect / sides / charge of / account of)]`,
      `[~bear (in mind / fruit / witness / the brunt)]`,
      `[~give (rise to / way to / birth to)]`,
      `[~make (do with / ends meet / light of / amends / headway)]`,
      `[(~pay heed|tribute to / ~lose sight|track of / ~keep pace with / ~shed light on / ~set foot / ~fall short / ~draw on)]`,
      `[(by and large / all things considered / with hindsight / in the wake of / at odds with / by no means / few and far between)]`,
      `[(needless to say / all the same / no matter how|what / let alone / more often than not / for want of / in light of)]`,
      `[(woe betide / bated breath / ~wreak havoc / to and fro / kith and kin / spick and span / hue and cry / ~eke out / ~pore over)]`,
      `[(short shrift / just deserts / free rein / fell swoop / ~toe the line / ~whet @possessive|the appetite / moot point / ~run amok)]`,
      `[(loath to / in lieu of / by dint of / at loggerheads / ~hold sway / ~beg the question / hale and hearty / rank and file / part and parcel)]`,
      `[many a|an @singular]`,
      `@subject [needn't|daren't|oughtn't|shan't] @base|to`,
      `(couldn't / could not) [(agree more / care less)] @end`,
      `~work [nights|weekends|evenings|mornings|shifts] @end|@linker`,
      `^ [here|there comes|goes] @determiner|@name`,
      `^ [the @comparative|more|less ${SUBJECT} @verb] ,`,
    ],
    examples: ['They [make do with] very little.', '[By and large], it works.'],
  },
  {
    id: 'borrowed-phrase',
    reason: 'English has borrowed this phrase.',
    alsoFromRules: true,
    cases: [
      `[(ad|post hoc / ad infinitum|nauseam|lib / per se|capita|annum / vice versa / status quo / quid pro quo / et cetera)]`,
      `[(bona fide / de facto|jure / in vitro|situ / curriculum vitae / alma mater / modus operandi / magnum opus / carpe diem)]`,
      `[(déjà|deja vu / faux pas / en route|masse|suite / à|a la carte / bon voyage|appétit|appetit / c'est la vie / au pair / al dente)]`,
      `[(crème|creme brûlée|brulee|fraîche|fraiche / café|cafe au lait / pain au chocolat / chilli|chili con carne)]`,
    ],
    examples: ['I had a feeling of [déjà vu].', 'Talent is not enough [per se].', 'We ordered [à la carte].'],
  },
  {
    id: 'instruction',
    reason: 'It is an instruction, which needs no subject.',
    cases: [`^ [say|show|explain|describe|discuss|suggest|state|consider] @wh|that|whether|if`],
    examples: ['[Say] why you chose it.', '[Show] that you care.'],
  },
  {
    id: 'either-way',
    reason: 'Both ways of writing this are right.',
    cases: [`the [internet]`, `data [is|are|was|were]`],
    examples: ['I use the [internet] a lot.', 'The data [are] missing.'],
  },
];
