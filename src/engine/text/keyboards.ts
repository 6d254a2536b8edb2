// What other languages' keyboards type in the place of English letters, digits and marks.

function table(pairs: string): Map<string, string> {
  return new Map(pairs.split(/\s+/).map((pair) => [pair.charAt(0), pair.slice(1)]));
}

/** Cyrillic and Greek letters that no reader can tell from Latin ones. */
const TWINS = table(`аa сc еe іi јj оo рp ѕs хx уy АA ВB СC ЕE НH ІI ЈJ КK МM ОO РP ЅS ТT ХX
  οo ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX`);
/** These are taken for Latin ones only inside a Latin word. */
const LOOK_ALIKES = new Map([...TWINS, ...table('кk мm тt пn иu ёe УY αa εe ιi κk νv ρp τt υu χx')]);
const MARKS = table(
  `。. ｡. ۔. ।. ॥. ։. ።. 、, ､, ،, ፣, ؛; ؟? \u037e? ٪% ٫. ٬, “" ”" „" ‟" «" »" 「" 」" 『" 』" 《" 》"`,
);
const MARK = new RegExp(`[${[...MARKS.keys()].join('')}]`, 'g');
/** Arabic, Persian, Devanagari, Bengali and Thai. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

export function withEnglishMarks(typed: string): string {
  return typed.replace(MARK, (mark) => MARKS.get(mark) ?? mark);
}

export function withEnglishDigits(typed: string): string {
  return typed.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const code = digit.charCodeAt(0);
    const zero = ZEROS.find((each) => code >= each && code < each + 10);
    return zero === undefined ? digit : String(code - zero);
  });
}

/** A word such as "спасибо" or "μm" stays as it is. */
export function withEnglishLetters(word: string): string {
  return word
    .replace(/ı|i\u0307/g, 'i')
    .replace(/İ|^[ÍÌÎÏ](?='|$)/g, 'I')
    .replace(/[\p{L}']+/gu, (part) => {
      const likes = /[a-z]/i.test(part) ? LOOK_ALIKES : TWINS;
      const latin = part.replace(/\P{ASCII}/gu, (letter) => likes.get(letter) ?? letter);
      return /\P{ASCII}/u.test(latin) ? part : latin;
    });
}

const eitherCase = (words: string): string =>
  words.replace(/\b[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
/** The start of each short form, and the endings that it takes. */
const SHORT_FORMS = [
  [`(?:${eitherCase('do|does|did|is|are|was|were|has|have|had|ca|wo|could|would|should|must')})n`, 't'],
  ['[Iiıİ]', 'm|ve|ll|d'],
  [eitherCase('you|we|they'), 're|ve|ll|d'],
  [eitherCase('he|she|it|that|there|here|what|who|where|let'), 's|ll'],
  ['o', 'clock'],
];
/** What is on or beside the apostrophe's key in other layouts, and what a wrong encoding makes of one. */
const WRONG_KEY = `(?:â€™|(?<=n)\\. |['’´\`]{2}|[,.:/_"“”*^¨°#@?<247èäàэ-])`;
/** An accent's key waits for the next letter, and lands on it: "itś". */
const ACCENTED: Record<string, string> = { s: 'ś', m: 'ḿ', l: 'ĺ', r: 'ŕ', c: 'ć' };

function miskeyedEnding(ending: string): string {
  const [first, rest] = [ending.charAt(0), ending.slice(1)];
  return `(?:(?:${WRONG_KEY}|\u0301)${first}|${first}\u0301${ACCENTED[first] ? `|${ACCENTED[first]}` : ''})${rest}`;
}

/** A pattern for a short form with something else for its apostrophe, where nothing else can be meant. */
export const MISKEYED_SHORT_FORM = `(?:${SHORT_FORMS.map(
  ([start = '', endings = '']) => `(?:${start})(?:${endings.split('|').map(miskeyedEnding).join('|')})`,
).join('|')})(?![\\p{L}\\p{N}\\p{M}-])`;

const WHOLE_MISKEYED = new RegExp(`^${MISKEYED_SHORT_FORM}$`, 'u');
const WRONG_KEY_IN_WORD = new RegExp(WRONG_KEY, 'u');

export function withApostrophe(word: string): string {
  if (!WHOLE_MISKEYED.test(word)) return word;
  const keyed = word.replace(WRONG_KEY_IN_WORD, "'");
  if (keyed !== word) return keyed;
  const plain = word.normalize('NFD').replace('\u0301', '');
  return plain.replace(/(?:clock|ll|ve|re|[tsmd])$/, "'$&").normalize();
}

/** Where I has no key of its own, a small L is typed for it. The letter itself and the litre are left alone. */
const L_FOR_I =
  /(?<!(?:\d|\b(?:letters?|an?|the|one|double|silent|small)) ?|[^\s"“(.,!?])l(?=['’´`](?:m|ve|ll|d)\b| (?!(?:is|and|or|of|in|for|to|as|at|sounds?)\b)[a-z]{2})/y;

export function isLForI(typed: string, start: number): boolean {
  L_FOR_I.lastIndex = start;
  return L_FOR_I.test(typed);
}
