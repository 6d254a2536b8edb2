import { useId, type ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Line, LineChart, Pie, PieChart, XAxis, YAxis } from 'recharts';
import type { TaskChart as Figures } from '../../../storage/task';
import { Chart } from '../charts/Chart';
import { Key } from '../charts/Key';
import { AXIS, GRID, SERIES } from '../charts/style';
import { t } from '../language/t';
import { prompts } from '../messages/prompts';

/** Each series has a pattern as well as a colour. */
const DASHES = [undefined, '8 4', '2 4', '12 4 2 4'];
const HATCHES = ['', 'M0 6L6 0', 'M0 3h6', 'M3 0v6'];
const MARGIN = { top: 16, right: 24 };

const colour = (index: number): string => `var(--chart-${(index % 6) + 1})`;

function drawPie({ labels, series, unit }: Figures): ReactElement {
  const slices = labels.map((name, at) => ({ name, value: series[0]?.values[at], fill: colour(at) }));
  const label = ({ name, value }: { name?: string; value?: number }): string =>
    `${name} ${value}${unit === '%' ? unit : ''}`;
  return (
    <PieChart accessibilityLayer={false}>
      <Pie
        {...SERIES}
        data={slices}
        dataKey="value"
        outerRadius="55%"
        startAngle={90}
        endAngle={-270}
        label={label}
        stroke="var(--surface)"
        rootTabIndex={-1}
      />
    </PieChart>
  );
}

function drawOnAxes({ kind, labels, series }: Figures, id: string): ReactElement {
  const data = labels.map((label, at) => ({ label, ...series.map(({ values }) => values[at]) }));
  const Frame = kind === 'bar' ? BarChart : LineChart;
  return (
    <Frame data={data} margin={MARGIN} accessibilityLayer={false}>
      <defs>
        {HATCHES.map((hatch, index) => (
          <pattern key={index} id={id + index} width={6} height={6} patternUnits="userSpaceOnUse">
            <rect width={6} height={6} fill={colour(index)} />
            <path d={hatch} stroke="var(--surface)" />
          </pattern>
        ))}
      </defs>
      <CartesianGrid {...GRID} vertical={false} />
      <XAxis {...AXIS} dataKey="label" interval={0} />
      <YAxis {...AXIS} width={40} allowDecimals={false} />
      {series.length > 1 && <Key />}
      {series.map(({ name }, index) => {
        const common = { ...SERIES, name, dataKey: String(index) };
        return kind === 'bar' ? (
          <Bar key={index} {...common} fill={`url(#${id}${index})`} label={{ position: 'top' }} />
        ) : (
          <Line
            key={index}
            {...common}
            stroke={colour(index)}
            strokeWidth={2.5}
            strokeDasharray={DASHES[index]}
            legendType="plainline"
            dot={{ strokeDasharray: 'none', fill: colour(index), r: 2.5 }}
          />
        );
      })}
    </Frame>
  );
}

export default function TaskChart({ chart }: { chart: Figures }): ReactElement {
  const id = useId();
  const table = {
    columns: [t(prompts.chart.group), ...chart.series.map(({ name }) => name)],
    rows: chart.labels.map((label, at) => [label, ...chart.series.map(({ values }) => values[at])]),
  };
  return (
    <Chart
      title={chart.title}
      summary={chart.unit && t(prompts.chart.unit, { unit: chart.unit })}
      table={table}
      height={270}
    >
      {chart.kind === 'pie' ? drawPie(chart) : drawOnAxes(chart, id)}
    </Chart>
  );
}
