import * as v from 'valibot';
import { LEVELS } from '../engine/scales';

export const MAX_LABELS = 40;

/** How a teacher writes marks. The scorer sees only numbers, on which more is better. */
export const MarkSystemSchema = v.variant('kind', [
  v.object({
    kind: v.literal('numbers'),
    /** The smallest difference between two marks, such as 0.5. */
    step: v.pipe(v.number(), v.minValue(0.01), v.finite()),
    /** "%", "/10" or nothing. */
    unit: v.string(),
    lowerIsBetter: v.boolean(),
  }),
  v.object({
    kind: v.literal('labels'),
    /** Lowest first. */
    labels: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(MAX_LABELS)),
  }),
]);
export type MarkSystem = v.InferOutput<typeof MarkSystemSchema>;

const NUMBER = /^(?:(?:band|level|grade) ?)?(-?\d{1,4}(?:[.,]\d{1,15})?) ?(%|(?:\/|out of) ?\d{1,4}(?:[.,]0+)?)?$/;
const GRADE = /^([a-gu]|[abc][12]) ?([+*-]?)$/;
const LETTERS = ['u', ...'gfedcba', ...LEVELS.map((level) => level.toLowerCase())];
const SIGNS = ['-', '', '+', '*'];
const WORDS = 'fail,poor,weak,fair,satisfactory,pass,good,merit,very good,distinction,excellent,outstanding'.split(',');

function plain(mark: string): string {
  return mark.normalize('NFKC').toLowerCase().replace(/[−–]/g, '-').replace(/\s+/g, ' ').trim();
}

const keyOf = (label: string): string => plain(label).replaceAll(' ', '');

export function numberIn(mark: string): { value: number; unit: string } | undefined {
  const [, digits, unit = ''] = NUMBER.exec(plain(mark)) ?? [];
  if (digits === undefined) return undefined;
  return { value: Number(digits.replace(',', '.')), unit: unit.replace(/^(\/|out of) ?(\d+).*/, '/$2') };
}

/** What a mark says that it is out of: 10 for "7/10", and 100 for "85%". */
export function totalOf(mark: string): number | undefined {
  const unit = numberIn(mark)?.unit;
  return unit ? (unit === '%' ? 100 : Number(unit.slice(1))) : undefined;
}

export const isLetterGrade = (mark: string): boolean => GRADE.test(plain(mark));

export const rounded = (value: number): number => Number(value.toFixed(2));

/** Where a label stands among those of its sort; labels that we do not know keep the order that they came in. */
function rankOf(label: string): number {
  const [, letter, sign = ''] = GRADE.exec(plain(label)) ?? [];
  return letter ? LETTERS.indexOf(letter) * SIGNS.length + SIGNS.indexOf(sign) : WORDS.indexOf(plain(label));
}

function commonest(values: string[]): string {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

/** Our reading of some marks, for the teacher to check. */
export function findMarkSystem(marks: string[]): MarkSystem {
  const given = marks.map((mark) => mark.trim()).filter(Boolean);
  const numbers = given.flatMap((mark) => numberIn(mark) ?? []);
  if (numbers.length * 2 >= given.length) {
    const fits = (step: number): boolean =>
      numbers.every(({ value }) => Math.abs(value / step - Math.round(value / step)) < 1e-6);
    const unit = commonest(numbers.map((number) => number.unit).filter(Boolean));
    return { kind: 'numbers', step: [1, 0.5, 0.25, 0.1].find(fits) ?? 0.01, unit, lowerIsBetter: false };
  }
  // Among marks that we know, a word such as "absent" is no mark.
  const known = given.filter((mark) => rankOf(mark) >= 0);
  const labels = new Map((known.length * 4 >= given.length * 3 ? known : given).map((mark) => [keyOf(mark), mark]));
  const written = [...labels.values()].map((label) => (isLetterGrade(label) ? keyOf(label).toUpperCase() : label));
  return { kind: 'labels', labels: written.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_LABELS) };
}

/** Undefined for a mark that is not of this system, such as "absent", or "14/20" among marks out of 10. */
export function markToNumber(system: MarkSystem, mark: string): number | undefined {
  if (system.kind === 'labels') {
    const place = system.labels.findIndex((label) => keyOf(label) === keyOf(mark));
    return place < 0 ? undefined : place;
  }
  const number = numberIn(mark);
  if (!number || (number.unit !== '' && number.unit !== system.unit)) return undefined;
  return system.lowerIsBetter ? -number.value : number.value;
}

/** The nearest mark that the teacher could have given. */
export function numberToMark(system: MarkSystem, value: number): string {
  if (system.kind === 'labels') {
    return system.labels[Math.min(system.labels.length - 1, Math.max(0, Math.round(value)))] ?? '';
  }
  const steps = Math.round((system.lowerIsBetter ? -value : value) / system.step);
  return `${rounded(steps * system.step)}${system.unit}`;
}
