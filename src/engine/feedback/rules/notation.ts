// Right English that looks like a slip of typing: a letter that is talked about, "Act I", "goin'", "iPads".
import type { Lexicon } from '../../lexicon/lexicon';
import type { Token } from '../../text/tokens';

/** The sentence's tokens, one of them, and the text of the token so many places from it. */
interface Spot {
  tokens: Token[];
  slot: number;
  at: (offset: number) => string;
  lexicon: Lexicon;
}

/** The first and last token that are right as they stand, counted from the spot. */
type Reach = [number, number] | undefined;

const NUMBERED =
  /^(Chapter|Act|Scene|Part|Book|Volume|Vol\.|Section|Article|Appendix|Annex|Table|Figure|Phase|Stage|Level|Type|Class|Grade|Group|Unit|Lesson|Paper|Division|Category|Episode|Season|Round|Title|Canto|War|Apollo|Vatican)$/;
const RULER =
  /^(Elizabeth|Charles|James|Henry|Richard|Edward|George|William|Mary|Napoleon|Peter|Catherine|Alexander|Nicholas|Francis|Ferdinand|Philip|Louis|Frederick|Isabella|Carlos|Pedro|Paul|Selim|Suleiman|Mehmed|Murad|Darius|Constantine|Ram(e?ses|a))$/;
const ONLY_AFTER_PRONOUN = /^(am|have|do|don't|think|hope|want|like|love|know|write|will|would|can|miss|need)$/;

function romanOne({ at }: Spot): Reach {
  if (at(0) !== 'I' || ONLY_AFTER_PRONOUN.test(at(1))) return undefined;
  const isRuler = RULER.test(at(-1)) && !/^(dear|hi|hello|with|to|met|saw|told)$/i.test(at(-2));
  const isTitled = /^(King|Queen|Pope|Emperor|Empress|Tsar|Sultan)$/.test(at(-2)) && /^\p{Lu}/u.test(at(-1));
  // The pronoun takes no -s, so "in part I is" has the numeral.
  const isBeforeItsVerb =
    !/^(this|that|the|an?|my|each|every|last|next|first|second)$/i.test(at(-2)) &&
    NUMBERED.test(at(-1).replace(/^./, (first) => first.toUpperCase())) &&
    /^(is|has|\w{3,}[^su]s|[,.])$/.test(at(1));
  return NUMBERED.test(at(-1)) || isRuler || isTitled || isBeforeItsVerb
    ? [-1, /ly$|^(also|never|often)$/.test(at(1)) ? 2 : 1]
    : undefined;
}

const LETTER = /^\p{L}$/u;
const OPERATOR = /^[=+<>×÷*^≤≥≠]$/;
const NAMES_A_LETTER =
  /\b(letters?|vowels?|consonants?|variables?|symbols?|constant|index|sound|vitamin|option|(values? of|solve for|silent|small|capital|double|lower-?case)|(with|without|add|drop|dot|write|has|have|needs?|is|not) (an?|the|two|one)|(ends?|ending|starts?|starting|begins?|beginning|spelt|spelled) (in|with))$/i;
/** Neither the article nor the pronoun can stand before these. */
const AFTER_A_LETTER =
  /^([.,;:?!)]|is|equals|follows|goes|makes|comes|stands|sounds|looks|appears|has|and|or|in|at|to|with|before|after|by|when|if|be|)$/;
const BETWEEN_LETTERS = /^(,|and|or|before|after|to|into|plus|minus|times|by|than|equals)$/;

function namedLetter({ at, tokens, slot }: Spot): Reach {
  if (/^[a-z]'s$/.test(at(0)) && /^(two|three|four|the|your|many|and)$/.test(at(-1))) return [0, 0];
  if (!LETTER.test(at(0))) return undefined;
  const isAlsoAWord = /^[aiur]$/i.test(at(0));
  const isBesideLetter = (way: number): boolean =>
    BETWEEN_LETTERS.test(at(way)) && /^[^aiu]$/i.test(at(2 * way)) && LETTER.test(at(2 * way));
  const before = [at(-2), at(-1)].join(' ');
  const isNamed =
    NAMES_A_LETTER.test(before) ||
    isBesideLetter(-1) ||
    isBesideLetter(1) ||
    /^(the|an)$/i.test(at(-1)) ||
    (/^let$/i.test(at(-1)) && /^(be|equal)$/.test(at(1)));
  const hasValue = /^(is|equals|be)$/.test(at(1)) && tokens[slot + 2]?.kind === 'number' && !/^years?$/.test(at(3));
  const isQuoted = /^["']$/.test(at(-1)) && at(1) === at(-1);
  const isLetter =
    hasValue ||
    /^(is the (number|value|index|letter)|stands for )/.test([at(1), at(2), at(3)].join(' ')) ||
    isQuoted ||
    OPERATOR.test(at(-1)) ||
    OPERATOR.test(at(1)) ||
    (isNamed && (!isAlsoAWord || AFTER_A_LETTER.test(at(1)))) ||
    (!isAlsoAWord && /^[a-z]$/.test(at(0)) && /^(is|equals)$/.test(at(1)));
  return isLetter ? [NAMES_A_LETTER.test(before) && /^(an?|the)$/.test(at(-1)) ? -2 : -1, 1] : undefined;
}

/** An apostrophe shows the letters that a speaker drops: goin', 'em, rock 'n' roll. */
function droppedLetters({ at, tokens, slot, lexicon }: Spot): Reach {
  const isJoined = (offset: number): boolean => tokens[slot + offset]?.gapBefore === 'none';
  const word = at(0).toLowerCase();
  const opens = at(-1) === "'" && isJoined(0) && !isJoined(-1);
  if (at(1) === "'" && isJoined(1)) {
    const isShort = /^(ol|an|o|n|lil)$/.test(word) || (/..in$/.test(word) && lexicon.knows(`${word}g`));
    if (isShort && at(2) !== 'clock') return [opens ? -2 : -1, 2];
  }
  return at(-1) === "'" &&
    isJoined(0) &&
    /^(em|cause|cos|til|bout|tis|twas|round|\d0s)$/.test(word) &&
    (opens || tokens[slot - 2]?.kind !== 'word')
    ? [-1, 1]
    : undefined;
}

function smallFirstLetter({ at }: Spot): Reach {
  return /^([ie][A-Z][a-z]{2,}|(i|mac|iPad|watch|tv)OS|[mt]RNA|pH|kWh?|dB|mAh|mL|eSIM)(s|'s)?$/.test(at(0))
    ? [0, 0]
    : undefined;
}

/** "Pre- and post-war" shares its last part, and "ten-year-olds" is a noun. */
function hyphenated({ at, tokens, slot, lexicon }: Spot): Reach {
  if (at(1) === '-' && tokens[slot + 1]?.gapBefore === 'none' && /^(and|or|to|,|nor|than)$/.test(at(2))) {
    const whole = [3, 4, 5, 6, 7].find((offset) => /.-./.test(at(offset)));
    return whole ? [0, whole] : undefined;
  }
  const isPlural = /-(year|month|week|day)-olds$|^(under|over)-\w+s$|s-(in-law|by|up|on|to-be|in-chief)$/i.test(at(0));
  // "Have-nots" takes its plural on a word that has none of its own.
  const [, last = ''] = /-([a-z]+)s$/.exec(at(0)) ?? [];
  if (/^(not|all|to|be|up|off|on|in|out|by|between|together)$/.test(last) && !lexicon.knows(at(0))) return [0, 0];
  const isMisused =
    /^(an?|one|am|is|was|i'm|he's|she's)$/i.test(at(-1)) ||
    /^(boy|girl|child|children|kid|student|son|daughter|brother|sister|man|woman|people)s?$/.test(at(1));
  return isPlural && !isMisused ? [0, /\ds$/.test(at(0)) ? 1 : 0] : undefined;
}

const KINDS = [romanOne, namedLetter, droppedLetters, smallFirstLetter, hyphenated];

/** Such a token misleads the models about its neighbours too, so those are exempt unless they are misspelt. */
export function notationSlots(tokens: Token[], lexicon: Lexicon): number[] {
  return tokens.flatMap((_, slot) => {
    const spot = { tokens, slot, lexicon, at: (offset: number) => tokens[slot + offset]?.text ?? '' };
    return KINDS.flatMap((kind) => {
      const [first, last] = kind(spot) ?? [0, -1];
      const slots = Array.from({ length: last - first + 1 }, (_, step) => slot + first + step);
      return slots.filter(
        (each) => each === slot || (tokens[each] && (tokens[each].kind !== 'word' || lexicon.knows(tokens[each].text))),
      );
    });
  });
}
