import { Pattern } from '../../grammar/pattern';
import { anyOf } from '../../grammar/word-lists';
import { classOf, isParticiple, MID_ADVERBS, SUBJECT_PRONOUNS } from '../../grammar/word-classes';
import { withCapitalsOf } from '../../text/casing';
import { overlapsAnyOf, type Span } from '../../text/span';
import { tokenise } from '../../text/tokens';
import { placeOf, type AdvicePlace } from './advice';
import { find, type Found, type LabelledSentence } from './places';

const QUOTATION_MARK = new Pattern('["]');
const SHORT_FORMS = classOf(`@negative @subject-be @subject-have @subject-modal @subject-would that's there's here's
  what's who's let's it'll would've could've should've`);
const CONTRACTION = new Pattern(`[${[...SHORT_FORMS].join('|')}&!not|never|cannot|it's]`);
/** Before a noun, "it's" is more often a slip for "its". */
const IT_IS = new Pattern("[it's] (@grammar|@adverb|@participle|@ing&!@noun / @adjective|@comparative !@noun)");
const ENDINGS: Record<string, string> = { m: 'am', re: 'are', ve: 'have', ll: 'will' };
const ODD_CONTRACTIONS: Record<string, string> = { "can't": 'cannot', "won't": 'will not', "let's": 'let us' };

/** Each pattern, with the formal words that can always take its place, if any can. Chat spellings get hints instead. */
const INFORMAL = Object.entries({
  '@be|@subject-be|@negative|@frequency [gonna&@plain] @base': 'going to',
  '@subject&!he|she|it [wanna] @base': 'want to',
  '[kids&@plain]': 'children',
  '[kid&@plain]': 'child',
  '[info]': 'information',
  '[pics]': 'pictures',
  '[asap]': 'as soon as possible',
  '[thanks a lot|bunch|million]': 'thank you very much',
  [`[@plain&${anyOf(`gonna wanna gotta dunno gimme lemme kinda sorta outta ain't y'all guy guys dude dudes bro stuff
    bucks yeah yep nope awesome wow oops sucks crap crappy damn lol lmao omg wtf haha`)}]`]: '',
  '[(ok|okay / ~freak|~chill out / big deal / loads of / so|really|pretty|totally cool / super @adjective)]': '',
  '[@exclamation @exclamation|@question+]': '',
}).map(([source, formal]) => [new Pattern(source), formal] as const);

/** Nothing where the short form could stand for either of two words, or where the full form needs another order. */
function inFull({ tokens, after }: Found): string {
  const word = tokens[0]?.text.toLowerCase() ?? '';
  const [stem = '', ending = ''] = word.split("'");
  const next = after.find((each) => !MID_ADVERBS.has(each)) ?? '';
  if (ending === 't' && (SUBJECT_PRONOUNS.has(next) || after.at(-1) === '?')) return '';
  if (word in ODD_CONTRACTIONS) return ODD_CONTRACTIONS[word] ?? '';
  if (ending === 't') return `${stem.slice(0, -1)} not`;
  if (ending in ENDINGS) return `${stem} ${ENDINGS[ending]}`;
  if (next === 'been') return `${stem} ${ending === 's' ? 'has' : 'had'}`;
  if (isParticiple(next) || (ending === 'd' && next === 'better')) return '';
  return `${stem} ${ending === 's' ? 'is' : 'would'}`;
}

/** Someone else's words keep their own register. A quotation may run over several sentences of a paragraph. */
function quotationsIn(sentences: LabelledSentence[]): Span[] {
  const marks = find(sentences, QUOTATION_MARK);
  const quotations: Span[] = [];
  for (let at = 0; at + 1 < marks.length; at++) {
    const [open, close] = [marks[at], marks[at + 1]];
    if (!open || open.sentence.paragraph !== close?.sentence.paragraph) continue;
    quotations.push({ start: open.start, end: close.end });
    at++;
  }
  return quotations;
}

function changedTo(found: Found, formal: string): AdvicePlace {
  return placeOf(found, formal ? [withCapitalsOf(found.tokens[0]?.text ?? '', formal).replace(/^i\b/, 'I')] : []);
}

export function hasShortForm(words: string): boolean {
  return tokenise(words.toLowerCase()).some(({ text }) => text.includes("'") && SHORT_FORMS.has(text));
}

function emojiIn(sentence: LabelledSentence): AdvicePlace[] {
  const emoji = sentence.tokens.filter(({ kind, text }) => kind === 'symbol' && /\p{Emoji_Presentation}/u.test(text));
  return emoji.map((token) => placeOf({ ...token, sentence }));
}

/** What is too informal for a formal text, in text order. */
export function informalPlaces(sentences: LabelledSentence[]): Record<'informal' | 'contraction', AdvicePlace[]> {
  const isQuoted = overlapsAnyOf(quotationsIn(sentences));
  const own = (places: AdvicePlace[]): AdvicePlace[] =>
    places
      .sort((a, b) => a.start - b.start)
      .filter((place, at) => place.start >= (places[at - 1]?.end ?? 0) && !isQuoted(place));
  const slang = INFORMAL.flatMap(([pattern, formal]) => find(sentences, pattern).map((at) => changedTo(at, formal)));
  return {
    informal: own([...slang, ...sentences.flatMap(emojiIn)]),
    contraction: own(
      [...find(sentences, CONTRACTION), ...find(sentences, IT_IS)].map((found) => changedTo(found, inFull(found))),
    ),
  };
}
