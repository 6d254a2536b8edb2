import type { ReactElement } from 'react';
import { Bar, BarChart, LabelList, XAxis } from 'recharts';
import { LEVELS, type Level } from '../../../engine/scales';
import { Chart } from '../charts/Chart';
import { AXIS, SERIES } from '../charts/style';
import { locale } from '../language/format';
import { t } from '../language/t';
import { feedback } from '../messages/feedback';

const words = feedback.vocabulary;
const percent = (share: number): string => share.toLocaleString(locale(), { style: 'percent' });

/** The share of a text's words at each level. */
export default function LevelShares({
  shares,
  summary,
}: {
  shares: Record<Level, number>;
  summary?: string;
}): ReactElement {
  const data = LEVELS.map((level) => ({
    level,
    share: shares[level],
    label: percent(shares[level]),
    fill: `var(--level-${level})`,
  }));
  const rows = data.map(({ level, label }) => [level, label]);
  return (
    <Chart
      title={t(words.chart)}
      summary={summary}
      table={{ columns: words.columns.map((column) => t(column)), rows }}
      height={130}
    >
      <BarChart data={data} accessibilityLayer={false} margin={{ top: 20 }}>
        <XAxis {...AXIS} dataKey="level" height={24} />
        <Bar {...SERIES} dataKey="share" radius={[4, 4, 0, 0]} minPointSize={1}>
          <LabelList dataKey="label" position="top" />
        </Bar>
      </BarChart>
    </Chart>
  );
}
