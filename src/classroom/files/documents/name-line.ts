import { likenessOf } from './path-names';

const OPENING_CHARACTERS = 600;
const MOST_OPENING_LINES = 8;
/** A longer line is the essay, and a "Name:" below it may be anyone's. */
const LONGEST_OPENING_LINE = 120;
const LONGEST_NAME_WORDS = 7;

/** Model-written. */
const NAME =
  `(?:(?:student|pupil|learner|candidate)(?:['’]?s)? |full |first |your )?name(?: (?:and|&) surname)?|student|pupil
|nom(?: et prénom)?|prénom|nombre(?: y apellidos?)?|nome(?: e cognome)?|vorname|naam|imię(?: i nazwisko)?|ad[ıi]? soyad[ıi]?
|имя|фио|nama|họ và tên|姓名|氏名|名前|이름|الاسم`.replaceAll('\n', '');
const SURNAME = 'surname|(?:last|family) name|apellidos?|cognome|nachname|nazwisko|фамилия';

/** A label opens its line or follows another's value, so that "Teacher's name:" is none. */
const fieldOf = (labels: string): RegExp =>
  new RegExp(
    String.raw`(?:^[*_# ]*|(?<=\t| {2}|[|,;] |\d\p{L}? |: \p{L}+ ))(?:${labels})[*_]{0,2} ?[:：][*_. …\t]*` +
      String.raw`(\p{L}[\p{L}\p{M} ,.'’-]*?)` +
      String.raw`(?= {2}|[,. ]*(?:[|;(\t*_\d]|$)| [-–—] |[,.]? (?:(?:due|student|last|family|first) )?\p{L}+ ?[:：])`,
    'giu',
  );
const FIELDS = [fieldOf(NAME), fieldOf(SURNAME)];
/** A table gives a label and its value a line each. Another label must follow, or the value may be the title. */
const CELLS = new RegExp(String.raw`^(${NAME}) ?[:：]?\s*\n(?=[^\n:]+\n+(?:[^\n:]{1,20}:|class\b|date\b))`, 'imu');
const LABEL = new RegExp(`^(${NAME}) ?[:：]?$`, 'iu');
const PLACEHOLDER = /^(your|type|write|enter|insert|click|first ?name)\b/i;

/** The lines that may say whose a text is, and all that follows them. */
function openingOf(text: string): [lines: string[], rest: string] {
  const lines: string[] = [];
  for (const [line] of text.slice(0, OPENING_CHARACTERS).matchAll(/\s*\S[^\r\n]*(?:\r\n?|\n)?/g)) {
    if (lines.length >= MOST_OPENING_LINES || line.replace(/[\s_.]+/g, ' ').length > LONGEST_OPENING_LINE) break;
    lines.push(line);
  }
  return [lines, text.slice(lines.join('').length)];
}

const isName = (value: string): boolean =>
  likenessOf(value) > 0 && value.split(' ').length <= LONGEST_NAME_WORDS && !PLACEHOLDER.test(value);

/** What follows "Name:" above the essay. */
export function nameLineOf(text: string): string | undefined {
  const lines = openingOf(text)[0]
    .join('')
    .replace(/\r\n?/g, '\n')
    .replace(CELLS, '$1: ')
    .split('\n')
    .map((line) => line.replaceAll('\u00a0', ' ').trim());
  const [name, surname] = FIELDS.map((field) =>
    lines.flatMap((line) => [...line.matchAll(field)].map(([, value = '']) => value.trim())).find(isName),
  );
  return name && (surname && !name.endsWith(surname) ? `${name} ${surname}` : name).normalize('NFC');
}

/** Under anonymous marking, the first words on the screen must not be the learner's name. */
export function withoutNameLine(text: string): string {
  const name = nameLineOf(text);
  if (!name) return text;
  const [lines, rest] = openingOf(text);
  const kept = lines.map((line) => {
    const plain = line.replaceAll('\u00a0', ' ').trim();
    if (plain === name || LABEL.test(plain)) return '';
    const left = FIELDS.reduce((part, field) => part.replace(field, ''), plain);
    return left === plain ? line : /\p{L}/u.test(left) ? `${left.replace(/^\P{L}+/u, '')}\n` : '';
  });
  return (kept.join('') + rest).trimStart();
}
