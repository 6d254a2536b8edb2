import { CHAT_SPELLINGS } from '../../lexicon/chat-spellings';
import { withCapitalsOf } from '../../text/casing';
import { overlapsAnyOf, spanOf } from '../../text/span';
import { isParticiple, MID_ADVERBS, SUBJECT_PRONOUNS } from '../../grammar/word-classes';
import type { Advice } from './advice';
import type { TextKind } from './genre';
import { greetingOf, signOffOf } from './letters';
import { findAll, pattern, wordsIn, type Line, type Match } from './lines';

const QUOTATION_MARK = pattern('"');

const CONTRACTION = pattern(
  `[a-z]+n't|(?:i|you|he|she|it|we|they|that|there|who|what|would|could|should)'(?:m|re|ve|ll|d)|
  (?:it|he|she|that|there|here|what|who|where|how|let)'s`,
);
const ENDINGS: Record<string, string> = { m: 'am', re: 'are', ve: 'have', ll: 'will' };
const ODD_CONTRACTIONS: Record<string, string> = {
  "can't": 'cannot',
  "won't": 'will not',
  "shan't": 'shall not',
  "let's": 'let us',
};

/** Each pattern, with the formal words that can always take its place, if any can. */
const SLANG: Record<string, string> = {
  gonna: 'going to',
  'wanna(?! an?\\b)': 'want to',
  dunno: 'do not know',
  gimme: 'give me',
  lemme: 'let me',
  kids: 'children',
  kid: 'child',
  info: 'information',
  pics: 'pictures',
  'yeah|yep|yup': 'yes',
  'nope|nah': 'no',
  awesome: '',
  'thanks a (?:lot|bunch|million)': 'thank you very much',
  [`wanna|gotta|kinda|sorta|outta|ain't|y'all|guys?|dudes?|bro|stuff|bucks|quid|ok|okay|wow|oops|sucks|crap|crappy|damn|
    rip-off|ripped off|freak(?:ed|ing)? out|chill(?:ing)? out|no way(?= [!.,])|big deal|(?:loads|tons|a ton|a bunch) of(?! (?:waste|rubbish|plastic|co2|carbon|flowers|grapes|keys))|
    (?:so|really|pretty|super|totally) cool|super (?:[a-z]+y|good|nice|bad|fun|hard|important|excited|expensive|cheap|interesting)`]:
    '',
};
const CHAT: Record<string, string> = {
  'u(?! [-.])': 'you',
  'r(?= (?:u|you|we|they)\\b)|(?<=\\b(?:u|you|we|they) )r': 'are',
  ...CHAT_SPELLINGS,
  'pls|plz': 'please',
  'thx|thnx': 'thank you',
  ppl: 'people',
  idk: 'I do not know',
  'cos|bc(?<![0-9] bc|century bc)': 'because',
  asap: 'as soon as possible',
  [String.raw`ur|lol|lmao|omg|fyi|wtf|(?:ha){2,}|so{3,}|[!?](?: [!?])+|[:;] (?:- )?[()](?![^()]*\))|(?![©®™])\p{Extended_Pictographic}[^ ]*`]:
    '',
};

const compiled = (table: Record<string, string>): [RegExp, string][] =>
  Object.entries(table).map(([source, formal]) => [pattern(source), formal]);
const TABLES = [
  ['slang', compiled(SLANG)],
  ['chat', compiled(CHAT)],
] as const;

/** Nothing where the short form could stand for either of two words, or where the full form needs another order. */
function inFull({ flat, right }: Match): string {
  const [stem = '', ending = ''] = flat.split("'");
  const next = right.split(' ').find((word) => !MID_ADVERBS.has(word)) ?? '';
  if (ending === 't' && (SUBJECT_PRONOUNS.has(next) || right.endsWith('?'))) return '';
  if (flat in ODD_CONTRACTIONS) return ODD_CONTRACTIONS[flat] ?? '';
  if (ending === 't') return `${stem.slice(0, -1)} not`;
  if (ending === 's') return /^(been|got|had)$/.test(next) ? `${stem} has` : isParticiple(next) ? '' : `${stem} is`;
  if (ending === 'd') return /^(been|better)$/.test(next) ? `${stem} had` : isParticiple(next) ? '' : `${stem} would`;
  return `${stem} ${ENDINGS[ending] ?? ''}`;
}

/** Someone else's words keep their own register. A quotation may run over several sentences of a paragraph. */
function quotationsIn(lines: Line[]): Match[] {
  const marks = findAll(lines, QUOTATION_MARK);
  const quotations: Match[] = [];
  for (let at = 0; at + 1 < marks.length; at++) {
    const [open, close] = [marks[at], marks[at + 1]];
    if (open && close && open.line.paragraph === close.line.paragraph)
      quotations.push({ ...open, end: marks[++at]?.end ?? 0 });
  }
  return quotations;
}

/** "Guy" and "Kids" inside a sentence are names, and so is the "U" of "Plan U". */
function isName({ tokens, left, line }: Match): boolean {
  const text = tokens[0]?.text ?? '';
  return (
    left !== '' &&
    /^\p{Lu}\p{Ll}*$/u.test(text) &&
    text !== 'Ok' &&
    line.tokens.some((token) => /^\p{Ll}/u.test(token.text))
  );
}

function noteOn(match: Match, note: Advice['note'], formal: string): Advice {
  const words = wordsIn(match);
  const model = note === 'chat' ? (match.left === '' ? words.charAt(0) : '') : words;
  const suggestions = formal === '' ? [] : [withCapitalsOf(model, formal).replace(/^i\b/, 'I')];
  return { ...spanOf(match), sentence: spanOf(match.line), type: 'register', note, values: { words }, suggestions };
}

/** What is too informal for a formal text. The notes are in text order, and never overlap. */
export function registerAdvice(lines: Line[], kind: TextKind): Advice[] {
  const [greeting, signOff] = [greetingOf(lines), kind === 'formal-letter' ? signOffOf(lines) : undefined];
  const found = [
    ...(greeting?.tone === 'friendly'
      ? [noteOn(greeting, kind === 'formal-letter' ? 'informal-greeting' : 'slang', '')]
      : []),
    ...(signOff?.tone === 'friendly' ? [noteOn(signOff, 'informal-sign-off', '')] : []),
    ...TABLES.flatMap(([note, table]) =>
      table.flatMap(([wanted, formal]) =>
        findAll(lines, wanted).flatMap((match) => (isName(match) ? [] : [noteOn(match, note, formal)])),
      ),
    ),
    ...findAll(lines, CONTRACTION).map((match) => noteOn(match, 'contraction', inFull(match))),
  ];
  const isQuoted = overlapsAnyOf(quotationsIn(lines));
  const kept: Advice[] = [];
  for (const note of found.sort((a, b) => a.start - b.start)) {
    if (note.start >= (kept.at(-1)?.end ?? 0) && !isQuoted(note)) kept.push(note);
  }
  return kept;
}
