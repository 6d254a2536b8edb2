import { plainWords } from '../../input/text';

const LANGUAGES = 'en fr es pt de it nl pl tr ru uk cs ro hu sv id ca el ar'.split(' ');
const LONGEST_TIME = 60;
const CLOCK = /(?<!\d)(\d{1,2})(?::|h| h )(\d\d)(?::(\d\d))?(?:\.\d+)?\s?(?:([ap])\.?\s?m\b\.?)?/i;
const ZONE = /(?:Z$|GMT|UTC|(?=[+-]\d\d:\d\d$))(?:([+-])(\d{1,2})(?::?(\d\d))?)?/;

let months: Map<string, number> | undefined;

function monthsByName(): Map<string, number> {
  const names = new Map<string, number>();
  for (const language of LANGUAGES.toReversed()) {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
    for (let month = 1; month <= 12; month++) {
      const { value = '' } = format.formatToParts(Date.UTC(2000, month - 1)).find(({ type }) => type === 'month') ?? {};
      for (const name of plainWords(value)
        .split(' ')
        .filter((word) => word.length > 2)) {
        names.set(name, month);
        if (language === 'en') names.set(name.slice(0, 3), month);
      }
    }
  }
  return names;
}

type Order = 'day-first' | 'month-first';

function dateOf(text: string, order: Order): [year: number, month: number, day: number] | undefined {
  const [a, b, c] = text.match(/\d+/g)?.map(Number) ?? [];
  if (a === undefined || b === undefined) return undefined;
  if (c === undefined) {
    const known = (months ??= monthsByName());
    const month = plainWords(text)
      .split(' ')
      .map((word) => known.get(word))
      .findLast(Boolean);
    return month === undefined ? undefined : [Math.max(a, b), month, Math.min(a, b)];
  }
  if (a > 31) return [a, b, c];
  const year = c < 100 ? 2000 + c : c;
  return order === 'day-first' || /\d\.\s?\d/.test(text) ? [year, b, a] : [year, a, b];
}

/** A spreadsheet that has lost a cell's format shows days since 1899: 46094.385. These run from 2009 to 2064. */
const SERIAL = /^[45]\d{4}[.,]\d{3,}$/;

/** Without a zone, it is taken for the time where the teacher is. */
function timeOf(cell: string, order: Order): number | undefined {
  if (SERIAL.test(cell)) {
    const days = Number(cell.replace(',', '.'));
    return new Date(1899, 11, 30 + Math.floor(days), 0, 0, Math.round((days % 1) * 86_400)).getTime();
  }
  const clock = cell.length > LONGEST_TIME ? null : CLOCK.exec(cell);
  if (!clock) return undefined;
  const [, hours, minutes, seconds = 0, half] = clock;
  const rest = cell.replace(CLOCK, ' ');
  const [year = 0, month = 0, day = 0] = dateOf(rest.replace(ZONE, ''), order) ?? [];
  if (year < 1990 || year > 2200 || month < 1 || month > 12 || day < 1 || day > 31) return undefined;
  const isAfternoon = half?.toLowerCase() === 'p' || /下午|午後|오후/.test(cell);
  const hour = half || isAfternoon ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : Number(hours);
  const parts = [year, month - 1, day, hour, Number(minutes), Number(seconds)] as const;
  const zone = ZONE.exec(rest);
  if (!zone) return new Date(...parts).getTime();
  const [, sign, zoneHours = 0, zoneMinutes = 0] = zone;
  return Date.UTC(...parts) - (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes)) * 60_000;
}

export const isTime = (cell: string): boolean =>
  (timeOf(cell, 'day-first') ?? timeOf(cell, 'month-first')) !== undefined;

/** A column's times. 3/2/26 gives none unless another of its cells shows which number is the month. */
export function timesOf(cells: string[]): (number | undefined)[] {
  const readings = (['day-first', 'month-first'] as const).map((order) => cells.map((cell) => timeOf(cell, order)));
  const [dayFirst = [], monthFirst = []] = readings;
  const [days = 0, monthsRead = 0] = readings.map((times) => times.filter(Boolean).length);
  if (days !== monthsRead) return days > monthsRead ? dayFirst : monthFirst;
  return dayFirst.map((time, index) => (time === monthFirst[index] ? time : undefined));
}
