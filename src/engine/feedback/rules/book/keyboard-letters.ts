import type { Lexicon } from '../../../lexicon/lexicon';
import { LONGEST_WORD } from '../../../lexicon/near-words';
import { capitalise, startsLower, startsUpper, withCapitalsOf } from '../../../text/casing';
import { normalise, type Token } from '../../../text/tokens';
import { isForeign } from '../foreign-words';
import { replacing } from '../retyping';
import type { Place, RuleContext, TypingRule } from '../rule';

/** A rarer word may be a foreign one with its accents left off: "bún". */
const [LEAST_COMMONNESS, LEAST_IF_LONG, LONG] = [7, 4, 6];
/** English spells these either way, and the dictionary has only one. */
const ALSO_ACCENTED =
  /^(rôle|élite|début|première|rosé|exposé|régime|dépôt|débris|coöp|coör|reë|preë|über|resumé|saké|maté)/;
const NO_ACCENT: Record<string, string> = { ł: 'l', ß: 'ss', ø: 'o' };
/** Vietnamese is typed in Telex, which turns these keys into marks: "this" comes out as "thí". */
const TELEX_TONES: Record<string, string> = {
  '\u0301': 's',
  '\u0300': 'f',
  '\u0309': 'r',
  '\u0303': 'x',
  '\u0323': 'j',
};
const [RUSSIAN_KEYS, ENGLISH_KEYS] = ['йцукенгшщзфывапролдячсмить', 'qwertyuiopasdfghjklzxcvbnm'];
/** The keys that German and French keyboards have in each other's places. */
const SWAPPED_KEYS: Record<string, string>[] = [
  { y: 'z', z: 'y' },
  { q: 'a', z: 'w' },
];

const MAY_LOOK_ALIKE = /^(?=.*[a-z].*[a-z])(?=.*[01I]|l|rn|.*vv)[A-Za-z01][a-z01I]{2,}$/;
const NUMBER_AND_UNIT = /^\d+(st|nd|rd|th|[ap]m|ft|in|ish|[kcm]m|[km]g|ml|lbs?|oz|mins?|hrs?|k|[gm]b)$/;
const BEFORE_SUBJECT = /^(and|but|so|then|because|when|if|that|yesterday|today|now)$/i;
const AFTER_I = /^(am|have|went|like|love|live|think|want|know|hope|saw|don't|didn't|can't)$/;

function withoutAccents(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u0308\u030a-\u030c\u0326-\u0328]/g, '')
    .replace(/[łßø]/g, (letter) => NO_ACCENT[letter] ?? letter);
}

/** The tone's key may have been pressed anywhere after its vowel. */
function telexKeys(word: string): string[] {
  const keys = word
    .normalize('NFD')
    .replace(/đ/g, 'dd')
    .replace(/(.)(\u0323?)\u0302/g, '$1$1$2')
    .replace(/^u\u031b/, 'w')
    .replace(/[\u031b\u0306]/g, 'w');
  const [, before, tone = '', after = ''] = /^([a-z]+)(\p{M})([a-z]*)$/u.exec(keys) ?? [];
  if (before === undefined) return [keys];
  return Array.from(
    { length: after.length + 1 },
    (_, at) => before + after.slice(0, at) + (TELEX_TONES[tone] ?? tone) + after.slice(at),
  );
}

/** The commonest of these, if it is an everyday word that needs no capital. */
function everydayWord(words: string[], lexicon: Lexicon): string | undefined {
  const commonness = (word: string): number => lexicon.commonness(word.replace(/'s$/, ''));
  return words
    .filter((word) => commonness(word) >= (word.length >= LONG ? LEAST_IF_LONG : LEAST_COMMONNESS))
    .filter((word) => startsLower(lexicon.find(word.replace(/'s$/, ''))?.spelling ?? '') && !/^[^a]$/.test(word))
    .sort((a, b) => commonness(b) - commonness(a))[0];
}

function accentedMeaning(word: string, lexicon: Lexicon): string | undefined {
  const lower = word.toLowerCase();
  if (lower.length > LONGEST_WORD || lexicon.knows(lower) || ALSO_ACCENTED.test(lower)) return undefined;
  const onRussianKeys =
    lower.length > 2 ? lower.replace(/./g, (key) => ENGLISH_KEYS[RUSSIAN_KEYS.indexOf(key)] ?? '?') : '';
  return (
    everydayWord(lower.length > 3 && lower.endsWith('ś') ? [`${lower.slice(0, -1)}'s`] : [], lexicon) ??
    everydayWord([withoutAccents(lower), ...telexKeys(lower), onRussianKeys], lexicon)
  );
}

/** In quotation marks or brackets of its own, or beside a word of another language. */
function isCited({ previous, next, isExempt }: Place, lexicon: Lexicon): boolean {
  const isStrange = (other: Token | undefined): boolean =>
    other?.kind === 'word' &&
    /\P{ASCII}/u.test(other.text) &&
    !lexicon.knows(other.text) &&
    !accentedMeaning(other.text, lexicon);
  const isEnclosed = /^["'(]$/.test(previous?.text ?? '') && /^["'),.!?]$/.test(next?.text ?? '');
  return isExempt || isEnclosed || next?.text === 'la' || isStrange(previous) || isStrange(next);
}

/** An ASCII letter or digit for one that looks like it: "g00d", "wiIl", "ltaly", "Then 1 went". */
function withoutLookAlikes(
  { token: { text }, previous, next, opensSentence }: Place,
  lexicon: Lexicon,
): string | undefined {
  if (/^l[tnfs]$|^lt's$/.test(text) && opensSentence) return `I${text.slice(1)}`;
  if (text === '1') {
    const isSubject = opensSentence || BEFORE_SUBJECT.test(previous?.text ?? '');
    return isSubject && AFTER_I.test(next?.text ?? '') && !(next?.text === 'am' && !opensSentence) ? 'I' : undefined;
  }
  if (!MAY_LOOK_ALIKE.test(text) || text.length > LONGEST_WORD || NUMBER_AND_UNIT.test(text)) return undefined;
  if (/^[a-z]/i.test(text) && !/\d|[a-z]I|^[A-Z]Il/.test(text) && lexicon.knows(text)) return undefined;
  const name = lexicon.find(text.replace(/^[l1]/, 'i'))?.spelling;
  if (/^[l1]/.test(text) && name && /^I[a-z]{3}/.test(name)) return name;
  const spelt = text
    .replaceAll('0', 'o')
    .replace(/(?<=.)I|^I(?=[aeiouy])/g, 'l')
    .replace(/^rn/, 'm')
    .replaceAll('vv', 'w');
  const meant = everydayWord(
    [spelt.replaceAll('1', 'l'), spelt.replaceAll('1', 'i')].map((word) => word.toLowerCase()),
    lexicon,
  );
  if (!meant || meant === text.toLowerCase() || (/^I[a-z]+$/.test(text) && opensSentence)) return undefined;
  return /^[A-HJ-Z]/.test(text) ? capitalise(meant) : meant;
}

function meantAt(place: Place, { text, lexicon }: RuleContext): string | undefined {
  const { token, tokens, slot } = place;
  const typed = text.slice(token.start, token.end);
  if (/[Ａ-Ｚａ-ｚ]/.test(typed)) return token.text;
  if (token.hasOtherLetters) {
    const isMixed = /[a-z]/i.test(typed) && /[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(typed);
    if (isMixed) return token.text;
    const isOtherScript = !/\p{Script=Latin}/u.test(typed);
    if (isOtherScript && isCited({ ...place, isExempt: false }, lexicon)) return undefined;
    if (lexicon.knows(token.text) && !isForeign(token, tokens, lexicon)) return token.text;
    return isOtherScript ? accentedMeaning(typed, lexicon) : undefined;
  }
  if (!/\P{ASCII}/u.test(token.text)) return withoutLookAlikes(place, lexicon);
  // A short word with a capital may be a name even where it opens the sentence: Mỹ, Hà.
  const mayBeName =
    startsUpper(token.text) && (slot > 0 || (token.text.length < 5 && !/^([ÍÌÎ][tnfs]|Th..?)$/.test(token.text)));
  const meant = mayBeName || isCited(place, lexicon) ? undefined : accentedMeaning(token.text, lexicon);
  return meant && withCapitalsOf(token.text, meant);
}

export const KEYBOARD_LETTERS: TypingRule[] = [
  {
    id: 'keyboard-letter',
    type: 'spelling',
    point: 'english-letters',
    repeats: true,
    check(place, context) {
      const { token, opensSentence } = place;
      const meant =
        token.kind === 'word'
          ? meantAt(place, context)
          : token.kind === 'number'
            ? withoutLookAlikes(place, context.lexicon)
            : undefined;
      if (meant && context.ownWords.has(normalise(context.text.slice(token.start, token.end)).toLowerCase())) return;
      return meant ? replacing(token, opensSentence || /^i('|$)/.test(meant) ? capitalise(meant) : meant) : undefined;
    },
    becomes: [
      '[İt → It] was a [nıce → nice] day, and [ı → I] swam.',
      'We [1ove → love] the [smaIl → small] towns of [lndia → India].',
      'We speak [Englısh → English] in [İtaly → Italy].',
      'She has [а → a] black [сat → cat].',
      'We went [hοme → home].',
      'Then [l → I] went out.',
      '[lt → It] was late.',
      'I like [ｍｕｓｉｃ → music].',
      'My [famíly → family] stayed at a [hôtel → hotel].',
      "It is my [motherś → mother's] bag.",
      'I like [thí → this] [bôk → book].',
      'We saw [еру → the] sea.',
    ],
    silent: [
      'Akın and Yıldız ate mantı in İzmir and İstanbul.',
      'Her fiancé sent a résumé for a rôle at the café.',
      'We had bún chả and phở with José.',
      'Mỹ is my friend.',
      'The word "ура" is a cheer, and спасибо is thanks.',
      'One α particle is under 1 μm wide.',
      'Add 2 l water, and write the letter l twice.',
    ],
  },
  {
    id: 'swapped-keys',
    type: 'spelling',
    point: 'typing-slips',
    check({ token, previous, slot, isExempt, opensSentence }, { lexicon, ownWords }) {
      const word = token.text.toLowerCase();
      if (!/^[a-z]*[yzq][a-z]*$/.test(word) || isExempt || ownWords.has(word) || lexicon.knows(word)) return;
      const mayBeName = startsUpper(token.text) ? !opensSentence : slot > 1 && /^[A-Z][a-z]/.test(previous?.text ?? '');
      // "waz" is spelt as it sounds.
      if (mayBeName || word === 'ze' || everydayWord([word.replaceAll('z', 's')], lexicon)) return;
      const swapped = SWAPPED_KEYS.map((keys) => word.replace(/./g, (key) => keys[key] ?? key));
      const meant = everydayWord(swapped, lexicon);
      return meant ? replacing(token, opensSentence ? capitalise(meant) : meant) : undefined;
    },
    becomes: ['It is [verz → very] cold.', 'We [hqve → have] time.'],
    silent: ['We met Zou there.', 'We live in La paz.', 'It waz late.'],
  },
  {
    id: 'shift-key',
    type: 'capitals',
    point: 'typing-slips',
    check({ token, opensSentence }, { lexicon }) {
      // "PCs" and "iPOD" are no slips.
      if (!/^([A-Z]{2}(?!s$)[a-z]+|[a-z][A-Z]{2,})$/.test(token.text)) return;
      const entry = lexicon.find(token.text);
      if (!entry || entry.commonness < LEAST_COMMONNESS || /.[A-Z]/.test(entry.spelling)) return;
      return replacing(token, opensSentence ? capitalise(entry.spelling) : entry.spelling);
    },
    becomes: ['[THe → The] bus was late.', '[tHEY → They] were late.'],
    silent: ['Their PCs and IDs are new.'],
  },
];
