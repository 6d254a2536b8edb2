// What may stand around a text without being part of it: a Markdown fence, lines that say whose it is, a
// worksheet's dotted lines and line numbers, and a list of references.
import { merged } from './omit';
import { referencesIn } from './references';
import { dottedLinesIn, lineNumbersIn } from './ruling';
import type { Span } from './span';

/** These labels are enough to make a line a heading of that kind. Model-written. */
const PERSONAL = [
  "(?:(?:student|pupil|learner|candidate|teacher)(?:['’]?s)? |(?:full|first|last|family|given) )?name(?: (?:and|&) surname)?",
  'surname|class(?:room)?|(?:due )?date|(?:student|candidate|roll) (?:id|number|no\\.?)',
  'nom(?: et prénom)?|prénom|nombre(?: y apellidos?)?|apellidos?|nome(?: e cognome)?|cognome|vorname|nachname|naam',
  'imię(?: i nazwisko)?|nazwisko|ad[ıi]? soyad[ıi]?|имя|фамилия|фио|nama|họ và tên|姓名|氏名|名前|이름|الاسم',
  'classe|clase|klasse|klas[a]?|turma|sınıf|класс|kelas|lớp|班级|クラス|fecha|data|datum|tarih|дата|tanggal|日期|日付|날짜',
].join('|');
/** These could as well begin a line of a play or of an email. */
const SCHOOL = [
  'student|pupil|learner|candidate|author|(?:written )?by|teacher|instructor|professor|school|course|group|grade|year|form|level',
  'section|period|id|number|no\\.?|age|e-?mail|score|mark|unit|assignment|homework|task|word count|words',
  'alumn[oa]|alun[oa]|élève|curso|grupo|groupe|gruppe|profesora?|professora',
].join('|');

const labelOf = (words: string): RegExp =>
  new RegExp(`^[*_#\\s]{0,6}(?:${words})[*_]{0,2}(?: ?[:：]| ?_{2,}| ?[.…]{3,}| [-–—] |\\t|$)[*_]{0,2}(.*)$`, 'iu');
const PERSONAL_LINE = labelOf(PERSONAL);
const SCHOOL_LINE = labelOf(`${SCHOOL}|subject(?=: ?english)`);
const INNER_LABEL = new RegExp(`(?<!\\p{L})(?:${PERSONAL}|${SCHOOL}|subject|topic|title)[*_]{0,2} ?[:：]`, 'giu');
const ANY_LABEL = /^[\p{L} .]{1,25}[:：](.+)$/u;
const SPEECH =
  /[!?]|\b(I|we|you|it|is|are|was|were|have|has|hello|hi|dear) \p{Ll}|\b\p{Ll}{2,} \p{Ll}{2,} \p{Ll}{2,} \p{Ll}+\./u;
const RULE = /^[-_=*]{3,}$/;
const OPENING_FENCE = /^[ \t]*(?:`{3,}|~{3,})(?:[ \t]*[\w-]{1,20}(?=[ \t]*$))?/;

const LONGEST_VALUE_WORDS = 7;
const MOST_OPENING_LINES = 20;
const OPENING_CHARACTERS = 1500;

interface Line extends Span {
  text: string;
}

const isValue = (text: string): boolean =>
  (text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0) <= LONGEST_VALUE_WORDS && !SPEECH.test(text);

function valueAfter(label: RegExp, { text }: Line): string | undefined {
  const value = label.exec(text)?.[1];
  return value?.split(INNER_LABEL).every(isValue) ? value.trim() : undefined;
}

/** The first lines that hold anything, each with the line breaks after it. */
function openingLines(text: string): Line[] {
  const matches = [...text.slice(0, OPENING_CHARACTERS).matchAll(/\S[^\r\n]*\s*/g)].slice(0, MOST_OPENING_LINES);
  return matches.map(({ 0: line, index: start }) => ({
    start,
    end: start + line.length,
    text: line
      .replace(/[\u200b-\u200f\u2060]/g, '')
      .replaceAll('\u00a0', ' ')
      .trim(),
  }));
}

const labelled = (line: Line | undefined): string | undefined =>
  line && (valueAfter(PERSONAL_LINE, line) ?? valueAfter(SCHOOL_LINE, line));

/** "Name: … Class: … Date: …", on one line or several or in a table's cells. A title may stand above them. */
function detailsIn(lines: Line[]): Line[] {
  const details: Line[] = [];
  let [titles, isPersonal, isTable] = [0, false, false];
  let unknown: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [line, next] = [lines[at], lines[at + 1]];
    if (!line) break;
    const value = labelled(line);
    if (value === undefined) {
      if (details.length > 0 && RULE.test(line.text)) details.push(line);
      else if (valueAfter(ANY_LABEL, line) && !/^(to|from|cc|re|subject|title)\b/i.test(line.text)) unknown.push(line);
      else if (details.length > 0 || ++titles > 2 || !isValue(line.text) || /[.,]$/.test(line.text)) break;
      continue;
    }
    const isCell =
      value === '' && !!next && labelled(next) === undefined && isValue(next.text) && !next.text.endsWith(',');
    const hasCell: boolean = isCell && (isTable || labelled(lines[at + 2]) !== undefined);
    // A word such as "Class" alone is a title.
    if (/^[\p{L} ]+$/u.test(line.text) && !hasCell) break;
    isPersonal ||= PERSONAL_LINE.test(line.text) || /^(\p{Lu}[\p{L}'’-]+ ){1,4}\p{Lu}[\p{L}'’-]+$/u.test(value);
    isPersonal ||= value.split(INNER_LABEL).length > 1;
    // A label that we do not know counts where one that we do comes after it.
    details.push(...unknown, line, ...(hasCell && next ? [next] : []));
    [unknown, isTable] = [[], hasCell];
    if (hasCell) at++;
  }
  return isPersonal ? details.sort((a, b) => a.start - b.start) : [];
}

function fencesAndDetailsIn(text: string): Span[] {
  const fences: Span[] = [];
  const lines = openingLines(text).flatMap((line, at, all) => {
    const isOpening = at === 0 || detailsIn(all.slice(0, at)).length === at;
    const fence = /^[`~]/.test(line.text) && isOpening ? OPENING_FENCE.exec(line.text)?.[0] : undefined;
    if (fence === undefined) return line;
    const rest = line.text.slice(fence.length).trim();
    fences.push({ start: line.start, end: rest ? line.start + fence.length : line.end });
    return rest ? { ...line, start: line.start + fence.length, text: rest } : [];
  });
  const opening = [...fences, ...detailsIn(lines)].sort((a, b) => a.start - b.start);

  const end = text.trimEnd().length;
  let start = end;
  while (start > (opening.at(-1)?.end ?? 0) && '`~'.includes(text.charAt(start - 1))) start--;
  const isClosed = end - start >= 3 && (fences.length > 0 || text.charAt(start) === '`');
  return isClosed ? [...opening, { start, end }] : opening;
}

/** The stretches of a text that are not its writing, in order. */
export function wrappingOf(text: string): Span[] {
  return merged([fencesAndDetailsIn, dottedLinesIn, lineNumbersIn, referencesIn].flatMap((find) => find(text)));
}
