export interface Entry {
  name: string;
  email?: string;
}

const EMAIL = /^[^@]+@[^@]+\.[^@]+$/;
const BULLET = /^\s*(\d+[.)\t,;]|[-•*])/;
const HEADING =
  /^((first|last|given|family|full|student|pupil|learner)'?s?\s*)?(names?|surname|forename|e-?mail(\s*address)?|id(\s*number)?|no\.?|#)$|^(student|pupil|learner)s?$/i;

function entryOf(line: string): Entry {
  const email = line.split(/[\s,;<>()"]+/).find((word) => EMAIL.test(word));
  const name = line
    .replace(BULLET, '')
    .replace(email ?? '', '')
    // A comma with a space after it is a name's own, as in "Ruiz, Ana". Any other parts two columns.
    .split(/[\t;]|,(?! )/)
    .filter((cell) => !/^\s*\d+\s*$/.test(cell))
    .join(' ')
    .replace(/"|<>|\(\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,–-]+|[\s,–-]+$/g, '');
  return { name: name || (email ?? ''), email };
}

function isHeading(line: string): boolean {
  const cells = line.split(/[\t;,]/).map((cell) => cell.replaceAll('"', '').trim());
  return cells.some((cell) => HEADING.test(cell)) && !line.includes('@');
}

/** A pasted class list: a learner on each line, perhaps with an email in another column, under perhaps a heading. */
export function readRegister(list: string): Entry[] {
  const lines = list.split(/[\r\n]+/).filter((line) => line.trim());
  const entries = lines.map(entryOf);
  // In any language, a first line is a heading if it alone has no address, yet has a word for one.
  const [first = '', rest] = [lines[0], entries.slice(1)];
  const namesEmail = /mail|correo|courriel/i.test(first) && !first.includes('@') && rest.some(({ email }) => email);
  return (namesEmail || isHeading(first) ? rest : entries).filter(({ name }) => /[\p{L}\p{N}]/u.test(name));
}
