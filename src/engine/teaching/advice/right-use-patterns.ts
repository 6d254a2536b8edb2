// How a teaching point looks when it is used rightly. The square brackets hold every word that the rule is about.
// A pattern need not find every right use, but what it finds must be one. Some points have no such shape.
import { ADVERB, MODIFIERS, START } from '../../grammar/pattern-parts';
import { anyFormOf, anyOf } from '../../grammar/word-lists';
import { IRREGULAR_PLURALS, IRREGULAR_VERBS } from '../../lexicon/irregular';

const MID = `(not / ${ADVERB})?`;
/** A verb's plain form, which cannot be taken for a past one. */
const PLAIN = '@base&@verb&!@past&!be';
const WITH_S = '@s&@verb&!is';
const NOT_ASKING = '!@be|@have|@do|@modal|~make|~let|~help|~see|~hear|and|or';
/** The noun is the last of its phrase. */
const ONE = '@singular&@lower&!@uncountable';
const PHRASE_ENDS = '@end|@preposition|@linker|@wh|@be|@have|@modal|@somewhere|that';
const SOME = 'two|three|four|five|six|seven|eight|nine|ten|twenty|many|several|few|both';
const DESCRIBED = '(very? @adjective&!@comparative&!@superlative)?';
const FORMS = IRREGULAR_VERBS.filter(({ base, past }) => !/^(be|have|do|get)$/.test(base) && past !== base);
const SPECIAL_PLURALS = [...IRREGULAR_PLURALS].flatMap(([one, many]) =>
  one === many || /^th(is|at)$/.test(one) ? [] : many,
);
const DONE = `@participle&!@base&!${anyOf('got been had')}`;
const DOING = `@ing&@verb&!@adjective|@base&!${anyOf('having being knowing liking wanting needing believing understanding')}`;
const TRANSITIVE_DONE = anyOf(`built made born written invented given taken called known sold sent chosen told asked
  invited founded held found used cancelled changed produced created replaced allowed organised organized stolen paid`);
const IN_CLAUSE = '@word&!@linker|@wh|that|@subject|@be|@have|@modal|to';
const FEELINGS =
  'interested|bored|excited|surprised|disappointed|tired|worried|amazed|confused|annoyed|frightened|embarrassed';
const CAUSES = 'interesting|boring|exciting|surprising|disappointing|tiring|amazing|confusing|annoying|relaxing';
const VOWEL_WORDS = anyOf(`hour honest apple egg orange umbrella idea email e-mail actor actress artist article answer
  accident adult animal example exam essay experience opportunity opinion event island office aunt uncle engineer
  interview old easy early important interesting exciting excellent amazing awful expensive english american
  international ordinary extra enormous unforgettable unusual advantage advertisement area activity evening
  afternoon argument effort issue object online open option apartment airport elephant ice incredible`);
const Y_WORDS = 'university|uniform|useful|unique|european|unit|user|usual';

/** By the id of the teaching point. */
export const RIGHT_USES: Record<string, string> = {
  'there-is-are': `([there is|was|isn't|wasn't a|an ${DESCRIBED} ${ONE}&!lot|few|couple|number] @end|@preposition&!of /
    [there are|were|aren't|weren't (${SOME}|some|no|any / a lot of / lots of)? ${DESCRIBED} @plural])`,
  'everyone-is': `${START} ([everyone|everybody|nobody|everything|nothing ${MID} (is|was|has|does|doesn't / ${WITH_S})] /
    [(many|some|most|young)? people|children ${MID} (are|were|don't / ${PLAIN})])`,
  'third-person-s': `(${NOT_ASKING} [he|she ${MID} (has|does|doesn't / ${WITH_S})] /
    ${START} [(it / my|his|her|our ${MODIFIERS} @person&@singular) ${MID} (has|does|doesn't / ${WITH_S})])`,
  'plural-subject': `(${NOT_ASKING} [we|they ${MID} (don't / ${PLAIN})] /
    ${START} [(my|his|her|our|the|these|many|some ${MODIFIERS})? @plural&@person ${MID} (don't / ${PLAIN})])`,
  'be-agreement': `(${NOT_ASKING} [(i am|was / he|she is|was / we|they are|were)] /
    ${START} [my|his|her|our|the ${MODIFIERS} (${ONE}&!police|people|staff is|was / @plural&@lower are|were)])`,
  'this-these': `([these|those ${DESCRIBED} @plural] / @preposition [this ${DESCRIBED} ${ONE}] @end|@linker)`,
  'a-or-an': `([an ${VOWEL_WORDS}] / [a ${Y_WORDS}])`,
  'a-in-amounts': `([a lot of @noun|@adjective] / [a few @plural] / [a little bit])`,
  'the-superlative': `[the (best|worst|first|same|@superlative / most @adjective&!@superlative|best|worst|better) @noun]`,
  'the-with-names': `@preposition ([the usa|uk|netherlands|philippines|alps] / [the united states|kingdom] /
    [@country&@name&!usa|uk|us|netherlands|philippines|united] @end|@linker|@preposition)`,
  'the-only-one': `@preposition|~protect|~use [the internet|world|environment|sun|moon|sky] ${PHRASE_ENDS}`,
  'no-article-phrases': `([by bus|car|train|plane|bike|taxi|boat] / [~play football|tennis|basketball|volleyball|chess|golf] /
    [~go to bed|school|work] / [~have|~eat breakfast|lunch|dinner]) ${PHRASE_ENDS}|every`,
  'a-with-singular': `@be|@subject-be|@have|~want|~need|~buy [a (very? @adjective&@lower&!little) ${ONE}] @end|@linker|@preposition`,
  'letter-commas': `^ ([dear @capital+ ,] / [(yours sincerely|faithfully / best|kind wishes|regards) ,])`,
  'comma-after-clause': `^ if|when|although @subject @word&!@linker|@wh|that|i|he|she|we|they* [@word , i|he|she|we|they|you]`,
  'comma-after-opener': `^ [(however|unfortunately|fortunately|finally|firstly|secondly|moreover|furthermore / in my opinion /
    for example / first of all / in conclusion|addition / on the other hand / to sum up) ,] @word`,
  'comma-before-but': `[@word , but|so i|he|she|we|they|it] @be|@have|@do|@modal|@past|@verb`,
  'end-marks': `^ (what|where|when|why|how / what|how @word)? @be|@do|@modal&!may|should you|i|we|he|she|they|it|there @word* @word* [@word @question] $`,
  apostrophes: `[don't|doesn't|didn't|can't|won't|isn't|aren't|wasn't|weren't|couldn't|haven't|i'm|i've|i'll|i'd|you're|we're]`,
  'capital-i': `@word [i|i'm|i've|i'll|i'd&@capital]`,
  'capital-names': `@lower [@day|@month|@nationality|@country&@name]`,
  'possessive-s': `[my|your|his|her|our @owner @noun&@lower&!@ing|@participle] ${PHRASE_ENDS}`,
  'uncountable-nouns': `[(some|any|much|more / a lot of) @uncountable] ${PHRASE_ENDS}`,
  'irregular-plurals': `[(${SOME}|these|those|their|our|some / a lot of) ${SPECIAL_PLURALS.join('|')}]`,
  'one-of-plural': `[one of the|my|our|his|her|your (most? @adjective|@superlative|best|favourite|favorite)? @plural]`,
  'plural-after-number': `[${SOME} ${DESCRIBED} @plural] !old`,
  'singular-noun': `[every|each ${ONE}] ${PHRASE_ENDS}|@subject`,
  'much-many': `([many ${DESCRIBED} @plural] / [too|how|so much @uncountable|time])`,
  'other-another': `([another ${DESCRIBED} ${ONE}] @end|@linker|@preposition / [other @plural] / [each other] @end|@linker|@preposition)`,
  'preposition-phrases': `[(in my opinion / on the other hand / on tv|television|foot|holiday / on the internet / for example|instance /
    in fact|conclusion|addition / by mistake|chance / at the moment / at the same time / of course)] !of`,
  'no-preposition': `([~go|~come|~get|~arrive back? home] / [~discuss|~enter|~visit|~answer|~phone|~marry the|my|your|this|him|her|them])`,
  'time-prepositions': `([on @day] / [in @year] / [in @month] @end|@linker|@subject / [in the morning|afternoon|evening] !of /
    [at night|midnight|noon] / [at @number o'clock|am|pm|a.m.|p.m.])`,
  'verb-preposition': `[(~depend|~rely|~focus|~concentrate on / ~listen|~belong to / ~wait|~apply|~apologise|~apologize for /
    ~agree|~disagree|~deal with / ~worry|~complain|~care about / ~participate|~believe in / ~consist of)] @word`,
  'word-preposition': `[(interested in / afraid|proud|full|aware|fond of / responsible|famous|suitable for / keen on / similar to /
    different from / @be|@subject-be @degree? good|bad at / worried about)] @word`,
  'to-for-movement': `[~go|~travel|~move|~fly|~walk|~drive back? to (@place&@name / school|bed / the cinema|beach|park|theatre|gym|library|station|shop|supermarket)]`,
  'place-prepositions': `([~live|~work|~study|born in (@place&@name / a|the ${DESCRIBED} city|town|village|country|countryside|flat|house)] /
    [~stay|@be|@subject-be at home|school|work] ${PHRASE_ENDS})`,
  'as-like-than': `([(@comparative|better|worse / more @adjective) than] / [as @adjective&!@comparative as] / [~work as a|an] / [the same as])`,
  'there-or-it': `${START} [(it is|was / it's) @degree? important|difficult|easy|hard|necessary|possible|impossible|better to @base|be]`,
  'pronoun-forms': `([with|for|to|about|from me|him|us|them] @end|@linker|@preposition / [~tell|~give|~help|~ask|~send|~show me|him|us|them])`,
  'relative-pronouns': `([@person&!dog|cat who ${MID} @be|@have|@do|@modal|@verb&!@ing] / [people|someone|somebody who])`,
  'double-negative': `[don't|doesn't|didn't|can't|couldn't|won't @base&@verb any|anything|anyone|anybody|anywhere]`,
  'be-for-age': `[@be|@subject-be @number years old] @end|@linker`,
  'extra-be': `[i|we|they (${ADVERB} / don't / do not)? agree|disagree] with|that|@end`,
  'adverb-position': `([@subject always|never|often|usually|also (${PLAIN} / ${WITH_S} / @past&@verb)] / [@subject @modal|@be always|never|often|usually|also @word])`,
  'question-order': `^ [what|where|when|why|how @do|@modal you|i|we|he|she|they @base] @word* @word* @question`,
  'although-despite': `([although|though @subject @be|@have|@modal|@verb] / [(despite / in spite of / because of) the|my|his|her|their|this ${DESCRIBED} @noun] @end)`,
  'since-for': `([since @year|@month] / [for (a few / @number|many|several) @periods] !ago|old|before)`,
  'if-present': `^ [if (i|you|we|they don't? ${PLAIN} / he|she|it (is|has|doesn't / ${WITH_S}))] @word&!will|would* ,? (@subject will|won't / @subject-modal)`,
  'will-would': `([i|we would like|love|prefer to] / ^ if @subject were|had|could|@past&!@base @word* ,? [@subject would @base|be])`,
  'past-perfect': `(@past|was|were @word* that|because / when @subject @past @word* ,) [@subject had|hadn't already|never|just? ${DONE}]`,
  'present-perfect': `([(@subject have|has / @subject-have) never|ever|already|just|always (${DONE} / been|had)] /
    [(@subject have|has / @subject-have) (${DONE} / been|had)] ${IN_CLAUSE}* since)`,
  'past-simple': `${NOT_ASKING} [i|he|she|we|they (@past&@verb&!@base|had|was|were|been / didn't @base&@verb)]`,
  'present-simple': `${NOT_ASKING} [(i|we|they @frequency? ${PLAIN}&!have|do / he|she @frequency? ${WITH_S}&!has|does)]`,
  'irregular-verbs': `${NOT_ASKING} [i|he|she|we|they ${FORMS.map(({ past }) => past).join('|')}]`,
  'modal-verbs': `@subject [can|can't|cannot|must|mustn't|should|shouldn't|might|may ${MID} (be / @base&@verb&!have)]`,
  'do-with-base': `([(i|you|we|they (don't / do not) / he|she|it (doesn't / does not) / @subject (didn't / did not)) ${ADVERB}? @base&@verb] /
    (^ / @wh) [(do you|we|they / does he|she|it / did @subject) @base&@verb])`,
  'have-participle': `[(i|you|we|they have|haven't / he|she|it has|hasn't / @subject-have) ${MID} (${DONE} / been)] !@ing`,
  passive: `[was|were|is|are|be|been ${MID} ${TRANSITIVE_DONE}] by|in|on|at|from|for|@end`,
  'be-ing': `[(i am|was / he|she|it is|was / we|you|they are|were / i'm|you're|we're|they're) ${MID} ${DOING}]`,
  'make-let': `[(~let me|him|us|them|you ${PLAIN} / ~make me|him|us|them|you feel|laugh|cry|think|want|smile|wait)]`,
  'look-forward-to': `[~look forward to @ing]`,
  'to-for-purpose': `([in order to @base|be] / ~go|~come (there|here|out / to the? @noun) [to buy|see|visit|meet|study|learn|watch|play|get])`,
  'preposition-ing': `([without|before|after|by ${DOING}] / [(thank you for / thanks for / instead of / good at / interested in) @ing&@verb])`,
  'verb-ing': `([${anyFormOf('enjoy finish avoid keep suggest practise')} ${DOING}] /
    @subject ${ADVERB}? [${anyFormOf('like love hate')} ${DOING}])`,
  'verb-to': `[${anyFormOf('want need decide hope plan learn try promise refuse')} to (be / ${PLAIN})]`,
  'ing-as-noun': `^ [@ing&@verb] (a|the|my|your? @adjective? @noun)? is|can|helps|makes`,
  'ed-ing-adjectives': `([(i|we am|are|was|were|feel|felt / i'm) @degree? ${FEELINGS}] / [(it is|was / it's / a|an) @degree? ${CAUSES}])`,
  'adjective-adverb': `[${anyFormOf('speak sing work drive walk run play write read learn think listen')} @degree? well|quickly|slowly|carefully|fluently|beautifully|badly|easily|quietly|loudly|clearly]`,
  comparing: `(!more [@comparative|better|worse than] / [more important|interesting|expensive|beautiful|difficult|comfortable|useful|popular|dangerous|convenient] /
    [the (best|worst|@superlative / most important|interesting|expensive|beautiful|difficult|famous|popular) @noun])`,
  'make-do': `[(~make (a|an|some|many|new)? mistake|mistakes|decision|decisions|friends|progress|effort / ~do (my|your|his|her|their|our|the|some)? homework|housework /
    ~take (a|some|many)? photo|photos|picture|pictures|break / ~have (fun / a party))]`,
  'say-tell': `([~tell me|him|her|us|them|you] / [~say that @subject])`,
  'too-very-so': `([such a|an @adjective ${ONE}] / [too @adjective to @base|be] / [so @adjective that @subject])`,
};
