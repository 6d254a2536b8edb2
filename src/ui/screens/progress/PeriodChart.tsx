import type { ReactElement } from 'react';
import { Bar, BarChart, XAxis, YAxis } from 'recharts';
import { Chart } from '../../shared/charts/Chart';
import { Key } from '../../shared/charts/Key';
import { AXIS, SERIES } from '../../shared/charts/style';
import { t } from '../../shared/language/t';
import { progress } from '../../shared/messages/progress';
import type { ScoredDraft } from '../../state/results/first-draft';
import type { Periods } from '../../state/results/history';

interface PeriodChartProps {
  title: string;
  summary: string;
  /** The heading of the rows' names. */
  column: string;
  periods: Periods;
  rows: { name: string; measure(drafts: ScoredDraft[]): number }[];
  format(value: number): string;
  /** The end of the scale, if it has one. */
  most?: number;
  nameWidth?: number;
}

/** The earlier bars are thin and come first, so that colour is not their only sign. */
const BARS = {
  earlier: { fill: 'var(--chart-6)', barSize: 5 },
  recent: { fill: 'var(--chart-1)', barSize: 15 },
} as const;

/** A measure of the latest first drafts beside the same measure of those before. */
export function PeriodChart({
  column,
  periods,
  rows,
  format,
  most,
  nameWidth = 140,
  ...caption
}: PeriodChartProps): ReactElement {
  const shown = (['earlier', 'recent'] as const).filter((period) => periods[period].length > 0);
  const nameOf = (period: keyof Periods): string => t(progress.periods[period], { count: periods[period].length });
  const data = rows.map(({ name, measure }) => ({
    name,
    earlier: measure(periods.earlier),
    recent: measure(periods.recent),
  }));
  const table = {
    columns: [column, ...shown.map(nameOf)],
    rows: data.map((row) => [row.name, ...shown.map((period) => format(row[period]))]),
  };
  return (
    <Chart {...caption} table={table} height={40 + 38 * rows.length}>
      <BarChart layout="vertical" data={data} accessibilityLayer={false} margin={{ right: 36 }}>
        <XAxis type="number" domain={[0, most ?? 'dataMax']} hide />
        <YAxis {...AXIS} type="category" dataKey="name" width={nameWidth} interval={0} />
        <Key />
        {shown.map((period) => (
          <Bar
            key={period}
            {...SERIES}
            {...BARS[period]}
            name={nameOf(period)}
            dataKey={period}
            radius={[0, 3, 3, 0]}
            minPointSize={1}
            label={period === 'recent' && { position: 'right', formatter: (value) => format(Number(value)) }}
          />
        ))}
      </BarChart>
    </Chart>
  );
}
