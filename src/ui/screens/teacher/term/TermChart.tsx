import type { ReactElement } from 'react';
import { CartesianGrid, ComposedChart, ErrorBar, Line, Scatter, XAxis, YAxis } from 'recharts';
import { shortScore } from '../../../../classroom/statistics';
import type { Entry, Term } from '../../../../classroom/term';
import { halfLevelOf, levelOf } from '../../../../engine/scales';
import { Chart } from '../../../shared/charts/Chart';
import { Key } from '../../../shared/charts/Key';
import { AXIS, GRID, REVISED, SERIES } from '../../../shared/charts/style';
import { formatTime } from '../../../shared/language/format';
import { t } from '../../../shared/language/t';
import { term as termWords } from '../../../shared/messages/term';
import { titleOf } from '../desk/desk';

const words = termWords.chart;

const scoreOf = (cefr?: number): string =>
  cefr === undefined ? '–' : t(words.score, { level: halfLevelOf(cefr), score: shortScore(cefr).toFixed(1) });

/** The class's line and, with `entries`, one learner's over it. */
export function TermChart({ term, entries }: { term: Term; entries?: Entry[] }): ReactElement {
  const data = term.sets.map(({ set, mean }, index) => {
    const { first, revised } = entries?.[index] ?? {};
    return { index, set, mean, first: first?.cefr, error: first?.error, revised: revised?.cefr };
  });
  // At least a level either side, so that a change within the error does not fill the chart.
  const values = data.flatMap(({ mean, first, revised }) => [mean, first, revised].flatMap((value) => value ?? []));
  const [low, high] = [
    Math.max(1, Math.round(Math.min(6, ...values)) - 1),
    Math.min(6, Math.round(Math.max(1, ...values)) + 1),
  ];
  const table = {
    columns: [t(words.set), t(words.mean), ...(entries ? [t(words.first), t(words.revised)] : [])],
    rows: data.map(({ set, mean, first, revised }) => [
      titleOf(set),
      ...(entries ? [mean, first, revised] : [mean]).map(scoreOf),
    ]),
  };
  const dots = (colour: string): object => ({ stroke: colour, dot: { r: 4, fill: colour }, strokeWidth: 2.5 });
  return (
    <Chart
      title={t(entries ? words.ofLearner : words.ofClass)}
      summary={t(entries ? words.learnerNote : words.classNote)}
      table={table}
      height={230}
    >
      <ComposedChart data={data} accessibilityLayer={false} margin={{ top: 8, right: 8 }}>
        <CartesianGrid {...GRID} vertical={false} />
        <XAxis
          {...AXIS}
          dataKey="index"
          padding={{ left: 24, right: 24 }}
          tickFormatter={(index: number) => formatTime.day(data[index]?.set.createdAt ?? 0)}
        />
        <YAxis
          {...AXIS}
          allowDataOverflow
          width={32}
          domain={[low - 0.5, high + 0.5]}
          ticks={Array.from({ length: high - low + 1 }, (_, step) => low + step)}
          tickFormatter={levelOf}
        />
        {entries && <Key />}
        <Line
          {...SERIES}
          {...(entries ? { stroke: 'var(--chart-6)', strokeDasharray: '5 4', dot: false } : dots('var(--chart-1)'))}
          connectNulls
          name={t(words.mean)}
          dataKey="mean"
          legendType="plainline"
        />
        {entries && (
          <Line
            {...SERIES}
            {...dots('var(--chart-1)')}
            connectNulls
            name={t(words.first)}
            dataKey="first"
            legendType="circle"
          >
            <ErrorBar {...SERIES} dataKey="error" stroke="var(--chart-1)" strokeWidth={1} />
          </Line>
        )}
        {entries?.some(({ revised }) => revised) && <Scatter {...REVISED} name={t(words.revised)} dataKey="revised" />}
      </ComposedChart>
    </Chart>
  );
}
