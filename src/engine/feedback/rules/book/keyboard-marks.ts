import { memoised } from '../../../memoised';
import { capitalise, startsLower, startsUpper } from '../../../text/casing';
import { wordsOf } from '../../../text/sentences';
import { countsAsWord, type Token } from '../../../text/tokens';
import { replacing, retypedAt, type Respelling } from '../retyping';
import type { Place, Retyping, RuleContext, TypingRule } from '../rule';

const NOT_AN_APOSTROPHE = /[´`;,"‘′＇‛｀΄ˊˋ׳]/;
const CLOSING = /^[.,!?;:)]$/;
const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}]/u;
const QUESTION =
  /^((what|where|when|why|who|which|how)( \w+){0,2} (do|does|did|is|are|was|were|can|will|would|should|have|has|about)|(do|does|did|is|are|was|were|can|could|will|would|have|has) (you|we|they|he|she|it|i|there|your))\b/i;

/** Each way to open a quotation that English lacks, with the marks that close it. */
const QUOTATION_MARKS = [
  ['„|(?<![^\\s:]),,(?=\\p{L})', `[“”"]|''|’’|,,`],
  ['«', '»'],
  ['»', '«'],
  ['‹', '›'],
  ['<<', '>>'],
  ['[「『《＂]', '[」』》＂]'],
  ["(?<!\\S)(?:``|´´|''|”)(?=\\p{L})", "''|´´|``|[”\"]"],
  ['(?<!\\S)[‚´](?=\\p{L})', "[‘’'´`](?!\\p{L})"],
  ['(?<!\\S)`(?=\\p{L})', "['´](?!\\p{L})"],
];
const QUOTATION = new RegExp(
  QUOTATION_MARKS.map(([open, close]) => `((?:${open})\\s?)([^«»„「]{1,500}?)(\\s?(?:${close}))`).join('|'),
  'gu',
);

/** By the offset of each mark. A quotation in another script keeps its own marks. */
const quotationMarksIn = memoised(({ text }: RuleContext): Map<number, Retyping> => {
  const marks = new Map<number, Retyping>();
  for (const match of text.matchAll(QUOTATION)) {
    const [open = '', words = '', close = ''] = match.slice(1).filter(Boolean);
    if (!/[a-z]/i.test(words)) continue;
    const [start, end] = [match.index, match.index + match[0].length];
    const space = (beside: string): string => (/[a-z]/i.test(beside) ? ' ' : '');
    const mark = /^[‚´`]$/.test(open) ? "'" : '"';
    marks.set(start, replacing({ start, end: start + open.length }, space(text.charAt(start - 1)) + mark));
    if (close !== mark)
      marks.set(
        end - close.trimStart().length,
        replacing({ start: end - close.length, end }, mark + space(text.charAt(end))),
      );
  }
  return marks;
});

function isOtherMark(token: Token | undefined, text: string): boolean {
  return (
    token !== undefined && /^[.,!?;:()%&/$]$/.test(token.text) && text.slice(token.start, token.end) !== token.text
  );
}

/** A wide mark brings its own space, so the English one needs one typed. A row of them gets one hint. */
function englishMarks({ token, previous, next, tokens, slot }: Place, text: string): Retyping | undefined {
  if (
    !isOtherMark(token, text) ||
    (CLOSING.test(token.text) && token.gapBefore === 'none' && isOtherMark(previous, text))
  )
    return;
  const opens = token.text === '(';
  const owner = opens ? next : tokens.slice(0, slot).findLast(countsAsWord);
  if (OTHER_SCRIPT.test(owner?.text ?? '') && (!opens || OTHER_SCRIPT.test(previous?.text ?? ''))) {
    // After one cited word, the mark still belongs to the English sentence.
    const words = tokens.filter(countsAsWord);
    if (next?.text === '"' || words.filter((word) => OTHER_SCRIPT.test(word.text)).length * 2 >= words.length) return;
  }
  if (opens) return replacing(token, previous && token.gapBefore === 'none' ? ' (' : '(');
  let last = slot;
  while (
    isOtherMark(tokens[last + 1], text) &&
    tokens[last + 1]?.gapBefore === 'none' &&
    CLOSING.test(tokens[last + 1]?.text ?? '')
  )
    last++;
  const [row, after] = [tokens.slice(slot, last + 1), last === slot ? next : tokens[last + 1]];
  const end = row.at(-1)?.end ?? token.end;
  const isInNumber = previous?.kind === 'number' && after?.kind === 'number' && token.text !== '.';
  const isClosing = CLOSING.test(row.at(-1)?.text ?? '') || token.text === '%';
  const lacksSpace = isClosing && !isInNumber && /[\p{L}\p{N}]/u.test(text.charAt(end));
  const start = isClosing && previous && token.gapBefore === 'space' ? previous.end : token.start;
  return replacing({ start, end }, wordsOf({ tokens: row }).join('') + (lacksSpace ? ' ' : ''));
}

const stop = (): string => '.';
/** Each is tried where a mark starts. */
const STRAY_MARKS: Respelling[] = [
  [/(?<=\p{L}),,(?![,\p{L}])/uy, () => ','],
  [/(?<=\p{L}{2})(?<!et al)(?:\.\.|,\.)(?=\s{1,3}(?!I\b)\p{Lu}|\s{0,3}$)/uy, stop],
  [/(?<=\p{L})([?!])\.(?!\.)/uy, (mark) => mark],
  [/(?<=\p{L})[~～〜]{1,9}(?=\s{1,3}\p{Lu}|\s{0,3}$)/uy, stop],
  [/(?<=\p{L})[~～〜]{1,9}(?=[.!?])/uy, () => ''],
  [/……/y, () => '...'],
  [/(?<=\p{L})‚(?= )/uy, () => ','],
];

export const KEYBOARD_MARKS: TypingRule[] = [
  {
    id: 'quotation-marks',
    type: 'punctuation',
    point: 'english-marks',
    repeats: true,
    check: ({ token }, context) => (countsAsWord(token) ? undefined : quotationMarksIn(context).get(token.start)),
    becomes: [
      'We read [„ → "]Emma[“ → "] at school.',
      'We read [«  → "]Emma[ » → "] at school.',
      'We read [,, → "]Emma[\'\' → "] at school.',
      'We read[《 →  "]Emma[》 → " ]at school.',
      'We read [<< → "]Emma[>> → "] at school.',
    ],
    silent: ['We read “Emma” and ‘Kim’.', 'The sign said 「出口」 in red.', 'Type `help` to begin.'],
  },
  {
    id: 'apostrophe-key',
    type: 'punctuation',
    point: 'english-marks',
    repeats: true,
    check({ token, previous, next, opensSentence }, { text, lexicon }) {
      const typed = text.slice(token.start, token.end);
      const endsPlural = token.gapBefore === 'none' && previous?.text.endsWith('s') && next?.gapBefore === 'space';
      if (endsPlural && /^[´΄′＇]$/.test(typed)) return replacing(token, "'");
      if (token.kind !== 'word' || !token.text.includes("'") || token.isBroken || !lexicon.knows(token.text)) return;
      // Hawai‘i and Shi‘ite have a letter there.
      if (/‘(?!(?:[tsmd]|ll|ve|re|clock)$)/i.test(typed)) return;
      const key = typed.search(NOT_AN_APOSTROPHE);
      if (key < 0 && typed.match(/['’ʼ]/g)?.length === token.text.match(/'/g)?.length) return;
      if (token.text.startsWith("i'") || opensSentence) {
        if (startsLower(token.text)) return replacing(token, capitalise(token.text));
      }
      if (key < 0 || typed.length !== token.text.length) return replacing(token, token.text);
      return replacing({ start: token.start + key, end: token.start + key + 1 }, "'");
    },
    becomes: [
      "We can[´ → ']t stay.",
      "It is Ana[` → ']s bag.",
      "Now [i;m → I'm] here.",
      'I think it[" → \']s late.',
      "Now [Iḿ → I'm] here, and [itś → it's] late.",
      "It [isn. t → isn't] far.",
      "We [donèt → don't] know.",
      "It is my parents[´ → '] car.",
    ],
    silent: ['We can’t stay.', 'Staś is here.', 'We flew to Hawai‘i.'],
  },
  {
    id: 'keyboard-mark',
    type: 'punctuation',
    point: 'english-marks',
    repeats: true,
    check: (place, { text }) => englishMarks(place, text),
    becomes: [
      'We ate[， → , ]then we left[。 → .]',
      'Are you well[ ؟ → ?]',
      'We went home[। → .]',
      'My aunt[（ →  (]a nurse[）， → ), ]who is kind, came at 5[： → :]30.',
    ],
    silent: ['He said "你好！" and left.', 'Well… it is late.'],
  },
  {
    id: 'inverted-mark',
    type: 'punctuation',
    point: 'english-marks',
    repeats: true,
    check({ token, tokens, slot, opensSentence }, { text, lexicon }) {
      const marks = /^[¿¡]+ ?/.exec(text.slice(token.start, token.end))?.[0];
      if (marks === undefined) return;
      if (token.kind !== 'word' || (token.gapBefore === 'none' && slot > 0 && tokens[slot - 1]?.kind === 'word')) {
        const closes = token.gapBefore === 'none' && tokens[slot - 1]?.kind === 'word';
        const mark = { start: token.start, end: token.start + marks.trimEnd().length };
        return closes
          ? replacing(mark, marks.startsWith('¿') ? '?' : '!')
          : { ...replacing(mark, ''), action: 'delete' };
      }
      const rest = tokens.slice(slot);
      const end = rest.findIndex((other) => /^[?!"]$/.test(other.text));
      const words = rest
        .slice(0, end < 0 ? undefined : end)
        .filter((other, at) => other.kind === 'word' && (at === 0 || !startsUpper(other.text)));
      // Spanish keeps its own marks.
      if (words.filter((word) => lexicon.commonness(word.text) >= 4).length * 2 <= words.length) return;
      if (opensSentence && startsLower(token.text)) return replacing(token, capitalise(token.text));
      return { start: token.start, end: token.start + marks.length, action: 'delete', replacement: '' };
    },
    becomes: ['[¿ → ]Are you ready?', '[¡ → ]What a day!', 'Are you ready[¿ → ?]'],
    silent: ['She asked, "¿Dónde estás?" and we shouted "¡Hola!"'],
  },
  {
    id: 'stray-mark',
    type: 'punctuation',
    point: 'english-marks',
    repeats: true,
    check({ token, previous, next, tokens, slot }, { text }) {
      if (countsAsWord(token) || !previous) return;
      const endsClause =
        !next || next.gapBefore.endsWith('line') || (startsUpper(next.text) && next.gapBefore === 'space');
      const from = token.gapBefore === 'space' ? previous.end : token.start;
      // A Greek question ends with a semicolon.
      if (token.text === ';' && endsClause) {
        const before = wordsOf({ tokens: tokens.slice(0, slot) });
        const clause = before.slice(before.lastIndexOf(';') + 1).join(' ');
        if (QUESTION.test(clause)) return replacing({ start: from, end: token.end }, '?');
      }
      // A bar is typed for Hindi's full stop.
      if (
        token.text === '|' &&
        endsClause &&
        slot > 2 &&
        startsLower(previous.text) &&
        tokens.at(-1)?.text === '|' &&
        tokens[0]?.text !== '|'
      )
        return replacing({ start: from, end: token.end }, '.');
      // Russians smile with closing brackets.
      if (
        token.text === ')' &&
        previous.text.length > 1 &&
        previous.kind === 'word' &&
        !text.slice(Math.max(0, token.start - 500), token.start).includes('(')
      ) {
        const smile: Respelling[] = [
          [/\){1,9}(?=\s{1,3}\p{Lu}|\s{0,3}$)/uy, stop],
          [/\){2,9}/y, () => ''],
        ];
        return slot > 1 || next?.text === ')' ? retypedAt(text, token.start, smile) : undefined;
      }
      return retypedAt(text, token.start, STRAY_MARKS);
    },
    becomes: [
      'Where do you live[; → ?]',
      'We went to the market[ | → .]',
      'It was a good day[))) → .]',
      'We ate[,, → ,] then we left[.. → .]',
      'Are you ready[?. → ?]',
      'See you soon[~~ → .]',
    ],
    silent: ['We left; Tom stayed.', 'It was fun (we swam (twice)).', 'Well... it is late.', 'Home | News | Contact'],
  },
];
