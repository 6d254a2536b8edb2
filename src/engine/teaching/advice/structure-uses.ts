import { Pattern } from '../../grammar/pattern';
import { ADVERB, SUBJECT } from '../../grammar/pattern-parts';
import { anyOf } from '../../grammar/word-lists';
import { spanOf } from '../../text/span';
import { find, type LabelledSentence } from './places';
import type { StructureUse } from './structures';

/** Participles that are simply adjectives after "be". */
const PASSIVE = `@participle&!${anyOf(`tired bored interested excited surprised worried scared pleased disappointed
  married closed crowded used supposed gone lost amazed impressed limited located situated shocked frightened relaxed
  satisfied confused embarrassed exhausted delighted annoyed upset finished stressed prepared focused concerned involved
  motivated distracted been come become happened arrived died agreed born`)}`;
const DOING = '@ing&!@adjective|surprising|relaxing|tiring|disappointing|annoying|willing|going';
const MID = `(not / ${ADVERB})?`;
const WHO = `(there|people / ${SUBJECT})`;
const HAVE = "have|has|haven't|hasn't|@subject-have";
const WOULD = "would|wouldn't|@subject-would";
const IF_PAST = `if ${WHO} (could|didn't|were / @past&!@base|had / had !@participle)`;
const IF_HAD = `if ${WHO} had|hadn't ${MID} @participle`;
const WOULD_DO = `${WOULD} ${MID} (be / @base&!have|like / have !@participle)`;
const WOULD_HAVE = `${WOULD}|could|might ${MID} have @participle|been`;
const SOME_WORDS = '!@linker|;|:* !@linker|;|:*';

/** By the ids in content/lessons/advice/structures.json. */
const PATTERNS = Object.entries({
  'present-perfect': `!@modal|to|not [${HAVE} ${MID} @participle|been&!got]`,
  'past-continuous': `[was|were|wasn't|weren't ${MID} ${DOING}]`,
  will: `[will|won't|@subject-modal ${MID} @base|be]`,
  'going-to': `[@be|@subject-be ${MID} going to @verb|be]`,
  should: `[should|shouldn't ${MID} @base|be]`,
  if: `!as|~know|~wonder|~ask|~see [if ${WHO}]`,
  'past-passive': `[was|were|wasn't|weren't ${MID} ${PASSIVE}]`,
  'more-most': '[(more / the most) @adjective]',
  'past-perfect': `@subject|@noun|@name|who|which|that [had|hadn't ${MID} (@participle&!@base|tired|mixed|limited / been @word)]`,
  'used-to': `[@subject|people|there used to @base|be]`,
  might: `[may|might&@lower ${MID} (be / @lower&!@grammar|well)]`,
  'able-to': '[able|unable to @base]',
  'modal-passive': `[can|could|should|must|may|might|cannot|can't|shouldn't ${MID} be ${PASSIVE}]`,
  'extra-relative': `@noun|@name|@adjective|@month , [which|who ${MID} @be|@have|@modal|@s|@past @word]`,
  'second-conditional': `!as|~know|~wonder|~ask|~see [(${IF_PAST} ${SOME_WORDS} ${WOULD_DO} / ${WOULD_DO} ${SOME_WORDS} ${IF_PAST})]`,
  attitude: '^ [fortunately|unfortunately|clearly|apparently|obviously|luckily|surprisingly|frankly|hopefully|sadly]',
  'much-more': '[(much|far|even / a lot) more|less|fewer|better|worse|@comparative]',
  'perfect-continuous': `[${HAVE} ${MID} been ${DOING}]`,
  'perfect-passive': `!@modal|to|not [${HAVE} ${MID} been ${PASSIVE}]`,
  'modal-perfect': `[could|should|must|may|might|can't|couldn't|shouldn't ${MID} have (@participle&!@base / been @word)]`,
  'as-as': '[as @adjective|@adverb|hard&!well|soon|long|far as]',
  whether: '[whether @word]',
  'in-which': `@noun ,? [most|some|all|many? @preposition which|whom ${WHO}? @word]`,
  'third-conditional': `[(${IF_HAD} ${SOME_WORDS} ${WOULD_HAVE} / ${WOULD_HAVE} ${SOME_WORDS} ${IF_HAD})]`,
  'the-more': '[the more|less|@comparative @word+ , the more|less|better|worse|@comparative]',
  'having-done': '(^ / ,|after) [having @participle&!been|@base]',
  inversion: `(^ / ,|but) [(never before? / rarely|seldom|hardly|little / no sooner / not only / at no point|time)
    @be|@have|@do|@modal ${WHO}]`,
  'should-you': `^ [should ${WHO} @base] @word* , !or`,
  'may-well': '[may|might|could well @base|be]',
  'by-the-time': `[by the time ${WHO}]`,
  'if-only': `[if only @subject]`,
  'were-it-not': "[(were it not / had it not been / if it (were not / weren't / had not been / hadn't been)) for]",
  'having-been': `[having been ${PASSIVE}]`,
  'so-as-to': '[so as not? to @base]',
}).map(([id, source]) => ({ id, pattern: new Pattern(source) }));

/** These are attempts: nothing here says that they are right. */
export function structuresIn(sentences: LabelledSentence[]): StructureUse[] {
  return PATTERNS.map(({ id, pattern }) => ({ id, places: find(sentences, pattern).map(spanOf) })).filter(
    ({ places }) => places.length > 0,
  );
}
