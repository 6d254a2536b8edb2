import type { ChartData } from '../assessment-parts';
import { average, sum } from '../maths/numbers';

export type Derivation = 'value' | 'total' | 'sum' | 'change' | 'average' | 'share';

export interface Derived {
  kind: Derivation;
  value: number;
  /** A percentage of another value, and so in no unit of the chart's. */
  isRelative?: boolean;
}

function pairsIn(values: number[]): [number, number][] {
  return values.flatMap((first, at) => values.slice(at + 1).map((second): [number, number] => [first, second]));
}

/** The numbers that a true description may give: the data, and what one step makes of a series or of a label's values. */
export function derivedFrom({ labels, series, unit }: ChartData): Derived[] {
  const rows = series.map(({ values }) => values);
  const columns = series.length > 1 ? labels.map((_, at) => rows.map((row) => row[at] ?? 0)) : [];
  const isInPercent = /%|per ?cent/i.test(unit);
  const of = (kind: Derivation, values: number[], isRelative = false): Derived[] =>
    values.map((value) => ({ kind, value, isRelative }));
  return [
    ...of('value', rows.flat()),
    ...of('total', [isInPercent ? 100 : sum(rows.flat())]),
    ...[...rows, ...columns].flatMap((line) => {
      const [total, pairs] = [sum(line), pairsIn(line)];
      const parts = [...line, ...pairs.map(([a, b]) => a + b)];
      return [
        ...of(isInPercent ? 'sum' : 'total', [total]),
        ...of('average', [average(line)]),
        ...of('sum', [...parts, ...parts.map((part) => total - part)]),
        ...of('sum', isInPercent ? line.map((value) => 100 - value) : []),
        ...of(
          'change',
          pairs.map(([a, b]) => a - b),
        ),
        ...of(
          'change',
          pairs.flatMap(([a, b]) => (isInPercent ? [a] : [a, b]).map((base) => (100 * (a - b)) / base)),
          true,
        ),
        ...of('share', isInPercent ? [] : line.map((value) => (100 * value) / total), true),
        ...of('sum', isInPercent ? [] : parts.map((part) => (100 * part) / total), true),
      ];
    }),
  ];
}
