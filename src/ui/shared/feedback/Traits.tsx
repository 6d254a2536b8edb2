import './feedback.css';
import type { ReactElement } from 'react';
import { Bar, BarChart, ReferenceLine, XAxis, YAxis } from 'recharts';
import type { Range } from '../../../engine/assessment';
import { clamp } from '../../../engine/maths/numbers';
import type { Trait } from '../../../engine/scales';
import { Chart } from '../charts/Chart';
import { AXIS, SERIES } from '../charts/style';
import { oneDecimal } from '../language/format';
import { t } from '../language/t';
import { feedback } from '../messages/feedback';
import { leadOf, TRAIT_GROUPS } from './standings';

const words = feedback.traits;
/** Few traits stand further than this from the others. */
const WIDEST_LEAD = 0.4;

interface TraitsProps {
  traits: Record<Trait, number>;
  ranges?: Record<Trait, Range> | null;
}

/** The six traits in their three groups, each against the others, and never as a second level. For texts of `MIN_TRAIT_WORDS` or more. */
export default function Traits({ traits, ranges }: TraitsProps): ReactElement {
  const groups = TRAIT_GROUPS.map(({ group, traits: members }) => ({
    name: t(words.groups[group]),
    rows: members.map((trait) => {
      const { low, high } = ranges?.[trait] ?? { low: traits[trait], high: traits[trait] };
      const range = [Math.max(1, low), Math.min(5, high)];
      return {
        name: t(words.names[trait]),
        score: traits[trait],
        lead: clamp(leadOf(trait, traits), -WIDEST_LEAD, WIDEST_LEAD),
        range,
      };
    }),
  }));
  // A row with a name and no figures is its group's heading.
  const data = groups.flatMap(({ name, rows }) => [{ name }, ...rows]);
  const tableRows = groups.flatMap((group) =>
    group.rows.map(({ name, score, range }) => [name, group.name, oneDecimal(score), range.map(oneDecimal).join('–')]),
  );
  return (
    <div className="traits">
      <Chart
        title={t(words.title)}
        summary={t(words.guess)}
        table={{ columns: words.columns.map((column) => t(column)), rows: tableRows }}
        height={250}
      >
        <BarChart layout="vertical" data={data} accessibilityLayer={false} margin={{ right: 8 }}>
          <XAxis
            {...AXIS}
            type="number"
            domain={[-1.25 * WIDEST_LEAD, 1.25 * WIDEST_LEAD]}
            ticks={[-0.75 * WIDEST_LEAD, 0.75 * WIDEST_LEAD]}
            tickFormatter={(lead: number) => t(words.standings[lead < 0 ? 'weaker' : 'stronger'])}
            interval={0}
            height={24}
          />
          <YAxis
            {...AXIS}
            type="category"
            dataKey="name"
            width={142}
            interval={0}
            axisLine={false}
            tick={({ y, payload }) => {
              const isHeading = groups.some(({ name }) => name === payload.value);
              return (
                <text x={isHeading ? 0 : 8} y={y} dy="0.35em" className={isHeading ? 'traits-group' : undefined}>
                  {payload.value}
                </text>
              );
            }}
          />
          <ReferenceLine x={0} stroke={AXIS.stroke} />
          <Bar {...SERIES} dataKey="lead" fill="var(--accent)" barSize={10} radius={3} />
        </BarChart>
      </Chart>
    </div>
  );
}
