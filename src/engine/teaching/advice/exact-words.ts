import { Pattern } from '../../grammar/pattern';
import { AFTER_NOUN } from '../../grammar/pattern-parts';
import { classOf } from '../../grammar/word-classes';
import { withCapitalsOf } from '../../text/casing';
import { placeOf, type AdvicePlace } from './advice';
import { find, type Found, type LabelledSentence } from './places';

/** The noun ends its phrase, and so is not describing another: "a big problem" but not "a big problem child". */
const ENDS = `${AFTER_NOUN}|@modal|@have`;

/**
 * Plain words, each only in the company where its replacements keep the meaning. A thesaurus would offer more, and be
 * wrong more often.
 */
const PLAIN = Object.entries({
  '[very big|large] !brother|sister|day': ['huge', 'enormous'],
  'a [very good] @noun&!friend|time|mood|reason|chance|boy|girl|person|life|thing': ['excellent'],
  'a [very bad] @noun&!boy|girl': ['terrible', 'awful'],
  '[very tired] !of': ['exhausted'],
  '[very interesting]': ['fascinating'],
  "(@be / it's) [very important] (@end / to @base / that)": ['essential', 'vital'],
  '[very happy] to|that': ['delighted'],
  '[very angry]': ['furious'],
  '[very scared|frightened]': ['terrified'],
  '[very funny]': ['hilarious'],
  '[very dirty]': ['filthy'],
  '[very tasty]': ['delicious'],
  [`[big] ~problem|~mistake ${ENDS}`]: ['serious', 'major'],
  [`[big] ~difference|~change|impact|~effect|influence|increase|~advantage|~improvement ${ENDS}`]: ['significant'],
  '[big] ~number|~amount of': ['large'],
  '[good] ~way to|of': ['effective'],
  [`[good] ~opportunity ${ENDS}`]: ['valuable'],
  [`[nice] people|person|~teacher|staff ${ENDS}`]: ['friendly', 'kind'],
  [`[nice] ~place|town|village|park|walk|atmosphere ${ENDS}`]: ['pleasant', 'lovely'],
  [`[bad] ~effect|impact|influence|consequences ${ENDS}`]: ['negative'],
  [`[bad] quality|service|results|conditions ${ENDS}`]: ['poor'],
  [`[get] more|some? experience|confidence|knowledge ${ENDS}`]: ['gain'],
  [`@subject [got] a|an|your|the letter|email|e-mail|message|invitation|reply ${ENDS}`]: ['received'],
  '[went up] by|from|to @digits': ['rose', 'increased'],
  '[went down] by|from|to @digits': ['fell', 'decreased'],
}).map(([source, replacements]) => [new Pattern(source), replacements] as const);

/** "Not very good" is not "not excellent", and "so big a problem" cannot become "so major". */
const DENIALS = classOf('@negative no nothing nobody hardly "');
const MODIFIERS = classOf('@degree how as more most less pretty such what and');

function isSafe({ before, tokens, sentence }: Found): boolean {
  const isName = before.length > 0 && tokens.some(({ text }) => text !== text.toLowerCase());
  const isModified = MODIFIERS.has(before[0] ?? '') || before[1] === 'such' || before[1] === 'what';
  return !isName && !isModified && !sentence.isLabel && !before.some((word) => DENIALS.has(word));
}

/** Takes in an "a" or "an" before the words, since the replacement may need the other. */
function changedTo(found: Found, replacements: readonly string[]): AdvicePlace {
  const article = /^an?$/.test(found.before[0] ?? '') ? found.sentence.tokens[found.before.length - 1] : undefined;
  const { text = '', start = 0 } = article ?? found.tokens[0] ?? {};
  const withArticle = (word: string): string => (article ? `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}` : word);
  return placeOf(
    { ...found, start },
    replacements.map((word) => withCapitalsOf(text, withArticle(word))),
  );
}

/** The first use of each plain word that can safely be changed, in text order. */
export function plainPlaces(sentences: LabelledSentence[]): AdvicePlace[] {
  return PLAIN.flatMap(([pattern, replacements]) => {
    const found = find(sentences, pattern).find(isSafe);
    return found ? [changedTo(found, replacements)] : [];
  }).sort((a, b) => a.start - b.start);
}
