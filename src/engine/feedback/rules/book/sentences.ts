import { ADVERB, AUXILIARY, NOUN_PHRASE, REST_OF_CLAUSE, SOMEONE } from '../../../grammar/pattern-parts';
import { startsClause } from '../../../grammar/subjects';
import { classOf, SUBJECT_PRONOUNS } from '../../../grammar/word-classes';
import { anyFormOf, anyOf } from '../../../grammar/word-lists';
import type { Lexicon } from '../../../lexicon/lexicon';
import { startsLower } from '../../../text/casing';
import type { Sentence } from '../../../text/sentences';
import { countsAsWord, type Token } from '../../../text/tokens';
import type { Place, Retyping, Rule } from '../rule';

const REPORTING = anyFormOf(`think say know mean believe hope guess suppose see tell ask admit expect hear reply explain
  add feel seem wonder remember thing truth fact problem point question sorry afraid sure true`);
const IN_MAIN_CLAUSE = `@word&!@linker|@wh|@subordinator|that|only|${REPORTING}`;
const FINITE = `${ADVERB}? (${AUXILIARY} / @verb&!@ing|${REPORTING} / @past&!${REPORTING})`;
const SHORT_START = "@subject-be|@subject-have|@subject-modal|there's";
const FIRST_CLAUSE = `^ (yesterday|today / last @time)? ((@subject|this|there / ${NOUN_PHRASE} / @plural / @first-name&@capital) ${FINITE} / ${SHORT_START}) ${IN_MAIN_CLAUSE}+`;
const PRONOUN = '@subject|there';
const SECOND_CLAUSE = `${IN_MAIN_CLAUSE}+ .|! $`;
const CONNECTOR = anyOf('however therefore moreover furthermore nevertheless consequently otherwise');

/** Things that happen once, unlike "like" or "live", which may still be true when a story is told. */
const EVENT = anyFormOf(`go come walk run see find take give make eat drink buy open close pick start begin arrive leave
  decide ask tell say shout scream fall jump meet hear call stop turn stay visit swim catch bring sit stand wake enter
  return reach realise realize notice answer smile cry throw win lose drive climb knock grab`);
const OF_NOW = '@frequency|now|nowadays|today|tomorrow|every|each|these|next|whenever|if|@modal|"|am|is|are|have|has';
const NOT_OF_NOW = `!${OF_NOW}*`;
const IN_SEQUENCE = '(then|suddenly|finally|later|eventually|afterwards / after that / the next day|morning / at last)';
const HAPPENS = `[${EVENT}&@base|@s&!@past] ${NOT_OF_NOW} ${NOT_OF_NOW} .|! $`;
const TELLER = `(${SOMEONE} / @person&@capital / a|an @adjective? @person)`;

/** Right when said twice: "had had", "very very", "gave her her book". */
const SAID_TWICE = classOf(`@degree @number had that her you do many much far long no yes now bye ha oh well there never
  more again please blah knock chop hush tut night can etc`);
const PARTICLES = classOf('@particle in on over by');
const BEFORE_PARTICLE =
  /^(c[oa]me|log|sign|check|hand|turn|put|go|went|g[ei]t|got|g[ia]ve|join|move|carr|tr[yi]|it$|them$)/i;
/** "The bus that I waited for for ages" has two phrases. */
const STRANDS = /^(wait|look|work|ask|pa[yi]|live|believe|listen|talk|hope)/;
const opensRelative = ({ text }: Token, at: number): boolean =>
  at > 1 && /^(which|that|who|what|I|we|they)$/.test(text);
const OPENS_ADVERBIAL = classOf(
  '@preposition @subordinator @certainty last next every yesterday today now then sometimes so but and',
);
const OPENS_QUESTION = new RegExp(
  `^((what|where|when|why|who|how)( \\w+)? )?(${[...classOf('@be @do @modal have has')].join('|')}) (${[...classOf('@subject @possessive there')].join('|')})\\b`,
  'i',
);
const UNFINISHED = classOf('@determiner @linker @be of to from with for at than');
const LONGEST_OPENER = 7;

function repeated({ tokens, slot, isNotation, isExempt }: Place, text: string, lexicon: Lexicon): Retyping | undefined {
  const at = (offset: number): string => tokens[slot + offset]?.text ?? '';
  const size = [1, 2].find((each) =>
    [0, each - 1].every((step) => at(step - each).toLowerCase() === at(step).toLowerCase()),
  );
  if (!size || isNotation || isExempt) return undefined;
  const [word, second] = [at(0).toLowerCase(), tokens.slice(slot, slot + size)];
  const isPlain = ({ text: each, kind, gapBefore }: Token): boolean =>
    kind === 'word' && gapBefore !== 'none' && (startsLower(each) || each === 'I') && lexicon.knows(each);
  const isName =
    !startsLower(at(-size)) && at(-size) !== 'I' && (slot > size || /^(will|may|mark|rose|bill)$/.test(word));
  const isMeant =
    size === 2
      ? [at(0), at(1)].some((each) => /^(and|by|after)$/.test(each)) || /^(to|or)$/.test(at(1))
      : (SAID_TWICE.has(word) && !(word === 'that' && SUBJECT_PRONOUNS.has(at(1).toLowerCase()))) ||
        (/^(for|in|on|to|with|at)$/.test(word) &&
          STRANDS.test(at(-2)) &&
          tokens.slice(0, slot - 2).some(opensRelative)) ||
        (PARTICLES.has(word) && BEFORE_PARTICLE.test(at(-2)) && /^(the|\w+day|time)$/.test(at(1))) ||
        (/^(is|was|it)$/.test(word) &&
          tokens.slice(0, slot).some((each) => /^(what|how|who|if|when)$/i.test(each.text))) ||
        /^(big|small|little|old|slow|quick|good|bad|hot)/.test(word);
  const [before, last] = [tokens[slot - 1], second.at(-1)];
  if (!before || !last || isName || isMeant || !second.every(isPlain)) return undefined;
  const start = tokens[slot - size]?.start ?? 0;
  return { start, end: last.end, action: 'replace', replacement: text.slice(start, before.end) };
}

function isWholeSentence(tokens: Token[], lexicon: Lexicon): boolean {
  const hasOpener = OPENS_ADVERBIAL.has(tokens[0]?.text.toLowerCase() ?? '');
  return tokens
    .slice(0, LONGEST_OPENER)
    .some(
      (_, at) => (at === 0 || hasOpener || tokens[at - 1]?.text === ',') && startsClause(tokens.slice(at), lexicon),
    );
}

/** A short line above the text may be its title, even if it is a sentence. One that speaks of the writer seldom is. */
function mayBeHeading({ tokens, isLabel, isHeading, paragraph }: Sentence, next: Token | undefined): boolean {
  if (!tokens.some(({ text }) => text.length > 3 && startsLower(text)) && tokens.length > 3 && isLabel)
    return tokens.slice(1).every(({ text }) => !/^(am|is|are|was)$/.test(text));
  const isPersonal = /^(I|We|He|She|They|It|My|Our)\b/.test(tokens[0]?.text ?? '');
  const isAtTop = paragraph === 0 && isLabel && next !== undefined;
  return (isAtTop && next.gapBefore === 'blank-line' && isHeading === true) || (isHeading === true && !isPersonal);
}

function missingStop({ token, next, tokens, slot, sentence }: Place, lexicon: Lexicon): Retyping | undefined {
  if (slot !== tokens.length - 1 || slot < 2 || sentence.isVerse || tokens[0]?.opensItem) return undefined;
  const isSignedOff = /^(faithfully|sincerely|regards|wishes)$/i.test(token.text);
  const isOpen =
    !isSignedOff &&
    (token.kind === 'word' || token.kind === 'number') &&
    !token.text.endsWith('.') &&
    token.gapBefore !== 'none';
  const goesOn =
    next && (next.opensItem || !countsAsWord(next) || startsLower(next.text) || next.gapBefore === 'space');
  if (!isOpen || goesOn || UNFINISHED.has(token.text.toLowerCase()) || mayBeHeading(sentence, next)) return undefined;
  const isQuestion =
    OPENS_QUESTION.test(tokens.map(({ text }) => text).join(' ')) &&
    !/^(do|have) your/i.test(`${tokens[0]?.text} ${tokens[1]?.text}`);
  if (!isQuestion && !isWholeSentence(tokens, lexicon)) return undefined;
  return { start: token.end, end: token.end, action: 'insert', replacement: isQuestion ? '?' : '.' };
}

export const STORIES: Rule[] = [
  {
    id: 'next-event',
    type: 'verb-tense',
    point: 'past-simple',
    inStory: 'middle-or-end',
    cases: [
      `^ ${IN_SEQUENCE} ,? ${TELLER} ${HAPPENS} => $1:past`,
      `^ ${TELLER} [${EVENT}&@base|@s&!@past] ${REST_OF_CLAUSE} and {@past&@verb&!@base} => $1:past`,
    ],
    except: ['you [_]'],
    becomes: ['We got to the lake at ten. Then Dad [catches → caught] a fish.'],
    silent: ['I wrote a plan. Then I go shopping on most days, and I will today.', 'We eat. Then we go home.'],
  },
  {
    id: 'story-tense',
    type: 'verb-tense',
    point: 'past-simple',
    inStory: 'middle',
    cases: [`^ ${TELLER} ${HAPPENS} => $1:past`],
    except: ['^ you [_]', '[@name]', '^ i [say|ask|see|hear|find|tell|call]'],
    becomes: ['I heard a bang. I [run → ran] to the door. Nobody was there.'],
    silent: ['I got a bike in May. I go to school on it every day. It was cheap.', 'I walk to school. It is near.'],
  },
];

export const SENTENCES: Rule[] = [
  {
    id: 'comma-splice',
    type: 'punctuation',
    point: 'comma-splice',
    cases: [
      `${FIRST_CLAUSE} [,] [start: ${PRONOUN}] (${FINITE} / ${ADVERB}? @base|@s&!${REPORTING}) ${SECOND_CLAUSE} => . $2 / ; $2`,
      `${FIRST_CLAUSE} [,] [start: ${SHORT_START}] ${SECOND_CLAUSE} => . $2 / ; $2`,
      `${FIRST_CLAUSE} [,] [start: @possessive|the] @adjective? @noun&!@time (${ADVERB}? ${AUXILIARY}|@s / @past&!@participle) ${SECOND_CLAUSE} => . $2 / ; $2`,
      `${FIRST_CLAUSE} [,] [start: @somebody|@something] ${FINITE} ${SECOND_CLAUSE} => . $2 / ; $2`,
      `${FIRST_CLAUSE} [,] [start: ${CONNECTOR}] [,?] (${PRONOUN} / ${NOUN_PHRASE}) ${FINITE} => . $2 , / ; $2 ,`,
    ],
    except: [
      '^ the|this|that|one|every|each|some @adjective|first|last|next|other? @time|@periods|more|less|@comparative _* _* [,]',
    ],
    becomes: ['The bus was full[, we → . We] walked home.', 'It was late[, however → . However,] we stayed.'],
    silent: [
      'When it rains, we stay in.',
      'The plan is good, I think.',
      'He stood at the door, his coat soaked with rain.',
      'The day we left, it rained hard.',
      'I came, I saw, and I left.',
    ],
  },
  {
    id: 'repeated-word',
    type: 'unneeded-word',
    point: 'repeated-word',
    check: (place, { text, lexicon }) => repeated(place, text, lexicon),
    becomes: ['We sat [on on → on] a wall.', 'It is [in the in the → in the] box.', '[My my → My] room is small.'],
    silent: [
      'She had had a very very long day.',
      'Log in in the morning.',
      'What it is is a soup.',
      'We saw Bora Bora.',
    ],
  },
  {
    id: 'missing-stop',
    type: 'punctuation',
    point: 'end-marks',
    check: (place, { lexicon }) => missingStop(place, lexicon),
    becomes: ['It rained. We stayed at home[ → .]', 'I have a cat[ → .]\nShe is black[ → .]', 'How old are you[ → ?]'],
    silent: [
      'Sport is good for you\n\nEveryone should run or swim.',
      'My last holiday',
      'We need these\n- eggs\n- milk',
    ],
  },
];
