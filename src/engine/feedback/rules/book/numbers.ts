import { replacing, retypedAt, type Respelling } from '../retyping';
import type { TypingRule } from '../rule';

const SIGN = '[$£€¥₺₹₩]';
const MONEY = 'euros?|dollars?|pounds?|liras?|pesos|reais|ro?ubles|zlotys?|francs|yen|yuan|dong|rupees';
const MEASURE = `${MONEY}|%|percent|per cent|°|degrees|[kcm]?m|[km]?g|m?l|(?:kilo|centi)?met(?:re|er)s?|kilos?|(?:kilo)?grams?|lit(?:re|er)s?|miles|tons|hours|minutes|seconds|days|weeks|months|years|points|stars|times|[mb]illion`;
const COUNTED = `${MONEY}|people|inhabitants|students|pupils|visitors|tourists|workers|fans|books|words|cars|years|steps`;
const RANKED = 'floor|grade|year|place|time|class|prize|century|semester|day|of|birthday|anniversary';
const MONTH = 'January|February|March|April|May|June|July|August|September|October|November|December';
const ROMAN: Record<string, number> = { I: 1, V: 5, X: 10 };

/** It ends where a word or a number does. */
const sticky = (source: string): RegExp => new RegExp(String.raw`${source}(?![\p{L}\p{N}]|[.,:]\d)`, 'uy');

export function ordinalOf(digits: string): string {
  return digits + (/1\d$/.test(digits) ? 'th' : (['th', 'st', 'nd', 'rd'][Number(digits.at(-1))] ?? 'th'));
}

function fromRoman(numeral: string): number {
  const values = [...numeral].map((letter) => ROMAN[letter] ?? 0);
  return values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0);
}

const swapped = (number: string): string => number.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));

/** Money has at most two decimals, so its marks cannot be misread. */
function asMoney(amount: string): string {
  return /^\d{1,9},\d\d?$|^[1-9]\d{0,2}(\.\d{3})+(,\d\d)?$/.test(amount) ? swapped(amount) : amount;
}

const SEPARATORS: Respelling[] = [
  [sticky(String.raw`(\d{1,9},\d\d?)(?= ?(?:${MEASURE})(?!\p{L}))`), swapped],
  [/(\d{1,9},\d\d?)(?=(?:[kcm]?m|[km]?g|m?l)\b)/y, swapped],
  [sticky(String.raw`(?<=${SIGN} ?|\b(?:average|grade|score|mark|GPA|rating) (?:is|was|of) )(\d{1,9},\d\d?)`), swapped],
  [sticky(String.raw`(0,\d{1,6})`), swapped],
  [sticky(String.raw`(?<=${SIGN} ?)([1-9]\d{0,2}\.\d{3})(?! \w+illion)`), swapped],
  [sticky(String.raw`([1-9]\d{0,2}\.\d{3})(?= (?:${COUNTED})\b)`), swapped],
  // Four groups may be a computer's address.
  [sticky(String.raw`([1-9]\d{0,2}(?:\.000|\.\d{3}\.\d{3}|(?:\.\d{3}){1,2},\d\d))`), swapped],
  [sticky(String.raw`(\d{1,3}(?:['’]\d{3}){1,3})`), (number) => number.replace(/['’]/g, ',')],
];

const ORDINALS: Respelling[] = [
  [sticky(String.raw`(\d{1,3})(?:[-'’. ](?:st|nd|rd|th)|\.?ª|er|ère|[eè]me|-?[йя])`), ordinalOf],
  [sticky(String.raw`(\d\d?)(?:\.?[º°]|[eoa])(?= (?:${RANKED}|${MONTH})\b)`), ordinalOf],
  [sticky(String.raw`(?<=\b[Tt]he )(\d\d?)(?= of (?:${MONTH})\b)`), ordinalOf],
  [
    sticky(String.raw`(?<=\b(?:[Tt]he|in|of) )(X{1,2}(?:IX|IV|V?I{0,3}))(?:-?th|st)?(?= [Cc]entur)`),
    (numeral) => ordinalOf(String(fromRoman(numeral))),
  ],
  [sticky(String.raw`((?:1\d|20)?\d0)(?:-s|-?ies|-?ties)`), (decade) => `${decade}s`],
];

const SIGNS: Respelling[] = [
  [sticky(String.raw`(\d[\d:]{0,5}) ?[~～〜] ?(\d[\d:]{0,5})`), (from, to) => `${from}–${to}`],
  [
    sticky(String.raw`(?<![\p{L}\d] ?%?\d|[\p{L}\d]|\d )% ?(\d{1,3}(?:[.,]\d\d?)?)`),
    (number) => `${number.replace(',', '.')}%`,
  ],
  [
    sticky(
      String.raw`([01]?\d|2[0-3])h([0-5]\d)(?<=\b(?:[Aa]t|from|to|until|till|and|around|about|before|after|by|is|was) \w+)`,
    ),
    (hour, minutes) => `${hour}:${minutes}`,
  ],
  [sticky(String.raw`(?<=\b(?:[Aa]t|until|till) )([01]?\d|2[0-3]) ?hs?`), (hour) => `${hour}:00`],
  [/(?:№|[Nn]\.?[º°]) ?(?=\d)/y, () => 'No. '],
  [sticky(String.raw`(?<=\b(?:[Ii]n|since) )((?:19|20)\d\d)(?: year|[ ]?г\.?|年)(?! old|-)`), (year) => year],
];

const AMOUNTS: Respelling[] = [
  [sticky(String.raw`(\d{1,6})([€£$])(\d\d)`), (whole, sign, cents) => `${sign}${whole}.${cents}`],
  [
    new RegExp(String.raw`(\d{1,3}(?: \d{3}){1,3}|\d[\d.,]{0,15}(?<=\d))[ \u00a0\u202f]?(${SIGN})(?! ?\d|[a-z])`, 'y'),
    (amount, sign) => sign + asMoney(amount).replaceAll(' ', ','),
  ],
  [
    sticky(String.raw`(${SIGN})(\d[\d.,]{0,15}) (?:dollars?|euros?|pounds?)(?! (?:note|bill|coin))`),
    (sign, amount) => sign + asMoney(amount),
  ],
];

export const NUMBERS: TypingRule[] = [
  {
    id: 'currency-sign',
    type: 'punctuation',
    point: 'english-numbers',
    check: ({ token }, { text }) => (token.kind === 'word' ? undefined : retypedAt(text, token.start, AMOUNTS)),
    becomes: [
      'The bag was [35£ → £35].',
      'I paid [4.50 $ → $4.50] for it.',
      'I paid [2,50€ → €2.50] for it.',
      'I paid [2€50 → €2.50] for it.',
      'I paid [$20 dollars → $20] for it.',
    ],
    silent: ['In 2010 $5 was enough.'],
  },
  {
    id: 'keyboard-digits',
    type: 'punctuation',
    point: 'english-numbers',
    repeats: true,
    check({ token }, { text }) {
      const isOther = token.kind === 'number' && /(?![0-9])\p{Nd}/u.test(text.slice(token.start, token.end));
      return isOther && !/\P{ASCII}/u.test(token.text) ? replacing(token, token.text) : undefined;
    },
    becomes: ['I am [١٢ → 12] years old.', 'I am [１２ → 12] years old.', 'It weighs [۳٫۵ → 3.5] kilos.'],
    silent: ['The room is 12 m² in size.'],
  },
  {
    id: 'number-marks',
    type: 'punctuation',
    point: 'english-numbers',
    check: ({ token }, { text }) => (token.kind === 'number' ? retypedAt(text, token.start, SEPARATORS) : undefined),
    becomes: [
      'We walked [3,5 → 3.5] km.',
      'About [12.500 → 12,500] people came.',
      'It costs €[1.299,99 → 1,299.99] now.',
    ],
    silent: [
      'Pi is about 3.142, and 1,500 people know it.',
      'Read pages 3,4 and 5.',
      'It opens on 12.05.2031 at 10.30.',
    ],
  },
  {
    id: 'number-form',
    type: 'punctuation',
    point: 'english-numbers',
    check({ token, previous, next }, { text }) {
      if (/^\d+\.$/.test(token.text)) {
        const [digits, isDate] = [token.text.slice(0, -1), /^[A-Z]/.test(next?.text ?? '')];
        return replacing(token, isDate && previous?.text.toLowerCase() !== 'the' ? digits : ordinalOf(digits));
      }
      return /^[\d%XNn]/.test(token.text) ? retypedAt(text, token.start, [...ORDINALS, ...SIGNS]) : undefined;
    },
    becomes: [
      'We live on the [3. → 3rd] floor.',
      'I was born on [3. → 3] May.',
      'We live on the [2º → 2nd] floor.',
      'It is my [5-th → 5th] visit.',
      'It was built in the [XIX → 19th] century.',
      'About [%40 → 40%] of us walk.',
      'It takes [3~5 → 3–5] days.',
      'We start at [8h30 → 8:30].',
      'I go to school [№ → No. ]5.',
      'I was born in [2012 year → 2012].',
    ],
    silent: ['It was 30° in the shade.', 'I am in class 5a.', 'Henry VIII was a king.', 'I was 12. May was my friend.'],
  },
];
