import { anyOfClass, ING_FORM, PARTICIPLE_FORM, PAST_FORM } from '../../grammar/word-classes';
import { overlapsAnyOf, spanOf, type Span } from '../../text/span';
import { findAll, pattern, type Line } from './lines';
import type { StructureUse } from './structures';

/** A participle after "be" that is not simply an adjective. */
const PASSIVE = `(?!(?:tired|bored|interested|excited|surprised|worried|scared|pleased|disappointed|married|closed|crowded|used to|supposed|gone|lost|amazed|astonished|fascinated|impressed|limited|located|situated|shocked|frightened|relaxed|satisfied|confused|embarrassed|exhausted|delighted|terrified|annoyed|upset|finished|stressed|been|come|become|happened|arrived|died|agreed|born)\\b)${PARTICIPLE_FORM}`;
const DOING = `(?!(?:interesting|boring|amazing|exciting|surprising|relaxing|tiring|disappointing|annoying|fascinating|willing|confusing|charming|according|including|going to)\\b)${ING_FORM}`;
const ADVERB = `(?: (?:not|${anyOfClass('@frequency')}|[a-z]{3,}ly))?`;
const SUBJECT = `(?:${anyOfClass('@subject there people')}|${anyOfClass('@possessive the this a an')} [a-z]+)`;
const HAVE = "(?<!(?:would|could|should|might|must|may|will|to|n't|not) )(?:have|has|haven't|hasn't|[a-z]+'ve)";
const MODAL = "(?:can|could|should|must|may|might|cannot|can't|shouldn't)";
const VERB = `(?!(?:${anyOfClass('@object @possessive @preposition the a an this that school work bed')}|${ING_FORM})\\b)[a-z]+`;
const ER =
  '(?:better|worse|(?!(?:other|rather|never|later|her|after|over|under|together|either|water|longer than)\\b)[a-z]{2,}er)';
const LONG_ADJECTIVE =
  '(?:[a-z]{2,}(?:ful|ive|ous|ant|ent|ble|lar|ical|ting|ring)|difficult|modern|common|likely|useful)';
const ANY = '(?: [^ ]+){0,14}?';

/** By the ids in content/lessons/advice/structures.json. */
const SOURCES = {
  'there-is': "there (?:is|are|was|were|isn't|aren't)|there's",
  can: `(?<!\\b(?:a|the) )(?:can|can't|cannot)${ADVERB} ${VERB}`,
  'present-continuous': `(?:i am|i'm|(?:he|she|it) is|(?:we|you|they) are|(?:we|you|they)'re)${ADVERB} ${DOING}`,
  'past-simple': `(?:i|he|she|we|they) (?!(?:was|were|had)\\b)${PAST_FORM}`,
  comparative: `${ER} than`,
  frequency: 'always|usually|often|sometimes',
  'verb-to': `(?:want|like|hope|decide|plan|need)(?:s|d|ed)? to ${VERB}`,
  because: `(?:because|although) ${SUBJECT}`,
  'present-perfect': `${HAVE}${ADVERB} (?!got\\b)${PARTICIPLE_FORM}`,
  'past-continuous': `(?:was|were|wasn't|weren't)${ADVERB} ${DOING}`,
  will: `(?:(?<!\\b(?:the|my|free|a) )will|won't|[a-z]+'ll)${ADVERB} ${VERB}`,
  'going-to': `(?:am|is|are|[a-z]+'(?:m|re|s))${ADVERB} going to (?:be|have|go|do|make|take|get|see|visit|buy|play|stay|meet|tell|start|study|travel|spend|write|talk|try|give|watch|eat|help|learn|work on)`,
  should: `(?:should|shouldn't)${ADVERB} (?!(?:i|we|have)\\b)${VERB}`,
  if: `(?<!\\b(?:as|know|wonder|ask|asked|see) )if ${SUBJECT}`,
  'past-passive': `(?:was|were|wasn't|weren't)${ADVERB} ${PASSIVE}`,
  'more-most': `(?:more|the most) ${LONG_ADJECTIVE}`,
  'past-perfect': `(?:had|hadn't)${ADVERB} ${PARTICIPLE_FORM}`,
  'used-to': `(?:i|you|he|she|we|they|people|there) used to ${VERB}`,
  might: `(?<!\\b(?:in|of|[0-9]+|[0-9]+th) )(?:may|might)${ADVERB} (?!(?:i|and|to|well|as|other)\\b)${VERB}`,
  'able-to': `(?:able|unable) to ${VERB}`,
  'modal-passive': `${MODAL}${ADVERB} be ${PASSIVE}`,
  'extra-relative': '(?<=, )(?:which|who) [a-z]+',
  'second-conditional': `if ${SUBJECT} (?:could|didn't|${PAST_FORM})${ANY} (?:would|wouldn't|[a-z]+'d)(?! have ${PARTICIPLE_FORM}) [a-z]+|(?:would|wouldn't)(?! have ${PARTICIPLE_FORM})${ANY} if ${SUBJECT} (?:could|didn't|${PAST_FORM})`,
  attitude: '^(?:fortunately|unfortunately|clearly|apparently|obviously|luckily|surprisingly|frankly|hopefully|sadly)',
  'much-more': `(?:much|far|a lot|even) (?:more|less|fewer|better|worse|[a-z]+ier|(?:high|low|bigg|small|cheap|fast|hard|great|larg|saf|old|strong)er)`,
  'perfect-continuous': `${HAVE}${ADVERB} been ${DOING}`,
  'perfect-passive': `${HAVE}${ADVERB} been ${PASSIVE}`,
  'modal-perfect': `(?:could|should|must|may|might|can't|couldn't|shouldn't)${ADVERB} have ${PARTICIPLE_FORM}`,
  'as-as': 'as (?!(?:well|soon|long|far)\\b)[a-z]+ as',
  whether: 'whether [a-z]+',
  'in-which': '(?:in|of|to|for|with|on|at|from|by|through|during) (?:which|whom)(?! it may)',
  'third-conditional': `if ${SUBJECT} (?:had|hadn't)${ADVERB} ${PARTICIPLE_FORM}${ANY} (?:would|wouldn't|could|might)${ADVERB} have ${PARTICIPLE_FORM}|(?:would|wouldn't)${ADVERB} have ${PARTICIPLE_FORM}${ANY} if ${SUBJECT} (?:had|hadn't)`,
  'the-more': `the (?:more|less|${ER})(?: [^ ,]+){1,8} , the (?:more|less|better|worse|[a-z]+ier|(?:high|low|great|fast|hard)er)`,
  'having-done': `(?<=^|, |after )having (?!been\\b)${PARTICIPLE_FORM}`,
  inversion:
    '(?<=^|, |but )(?:never(?: before)?|rarely|seldom|hardly|scarcely|little|no sooner|not only|only then|at no (?:point|time)) (?:have|has|had|do|does|did|is|are|was|were|can|will|would) [a-z]+',
  'should-you': `^should ${SUBJECT} [a-z]+(?=.* [.]$)`,
  'may-well': '(?:may|might|could) well [a-z]+',
  'by-the-time': `by the time ${SUBJECT}`,
  'if-only': `if only ${SUBJECT}`,
  'were-it-not': "(?:were it not|had it not been|if it (?:were not|weren't|had not been|hadn't been)) for",
  'having-been': `having been ${PASSIVE}`,
  'so-as-to': 'so as (?:not )?to [a-z]+',
};
const PATTERNS = Object.entries(SOURCES).map(([id, source]) => ({ id, found: pattern(source) }));

/** A use that a hint questions is left out. The rest are attempts: nothing here says that they are right. */
export function structuresIn(lines: Line[], hints: Span[]): StructureUse[] {
  const isQuestioned = overlapsAnyOf(hints);
  return PATTERNS.flatMap(({ id, found }) => {
    const places = findAll(lines, found).filter((match) => !isQuestioned(match));
    return places.length > 0 ? [{ id, places: places.map(spanOf) }] : [];
  });
}
