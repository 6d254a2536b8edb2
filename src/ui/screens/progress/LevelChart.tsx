import type { ReactElement } from 'react';
import { CartesianGrid, ComposedChart, Line, Scatter, XAxis, YAxis } from 'recharts';
import { halfLevelOf, levelOf, LEVELS } from '../../../engine/scales';
import { Chart } from '../../shared/charts/Chart';
import { Key } from '../../shared/charts/Key';
import { AXIS, GRID, REVISED, SERIES } from '../../shared/charts/style';
import { formatTime, oneDecimal } from '../../shared/language/format';
import { titleOf } from '../../shared/tasks/title';
import { t } from '../../shared/language/t';
import { progress } from '../../shared/messages/progress';
import type { ScoredDraft } from '../../state/results/first-draft';
import type { TextHistory } from '../../state/results/history';

const words = progress.level;
/** More texts than this cannot be told apart on a phone. */
const MOST_SHOWN = 40;

const cefrOf = (draft: ScoredDraft): number => draft.result.scores.cefr;
const scoreOf = (draft: ScoredDraft): string =>
  t(words.score, { level: halfLevelOf(cefrOf(draft)), score: oneDecimal(cefrOf(draft)) });

function summaryOf(texts: TextHistory[]): string {
  const levels = texts.map(({ first }) => halfLevelOf(cefrOf(first)));
  const [from = '', to = ''] = [levels[0], levels.at(-1)];
  if (texts.length === 1) return t(words.one, { level: from });
  return from === to ? t(words.steady, { level: to }) : t(words.moved, { from, to });
}

export function LevelChart({ texts }: { texts: TextHistory[] }): ReactElement {
  const shown = texts.slice(-MOST_SHOWN);
  const data = shown.map(({ first, revised }, index) => ({
    index,
    first: cefrOf(first),
    revised: revised ? cefrOf(revised) : undefined,
  }));
  const table = {
    columns: [t(words.text), t(words.date), t(words.first), t(words.revised)],
    rows: shown.map(({ task, first, revised }) => [
      titleOf(task, first.text),
      formatTime.day(first.createdAt),
      scoreOf(first),
      revised ? scoreOf(revised) : t(words.notRevised),
    ]),
  };
  return (
    <Chart title={t(words.title)} summary={summaryOf(shown)} table={table} height={300}>
      <ComposedChart data={data} accessibilityLayer={false} margin={{ top: 8, right: 8 }}>
        <CartesianGrid {...GRID} vertical={false} />
        <XAxis
          {...AXIS}
          dataKey="index"
          minTickGap={16}
          padding={{ left: 16, right: 16 }}
          tickFormatter={(index: number) => formatTime.day(shown[index]?.first.createdAt ?? 0)}
        />
        <YAxis
          {...AXIS}
          width={32}
          domain={[0.5, LEVELS.length + 0.5]}
          ticks={LEVELS.map((_, index) => index + 1)}
          tickFormatter={levelOf}
        />
        <Key />
        <Line
          {...SERIES}
          name={t(words.first)}
          dataKey="first"
          stroke="var(--chart-1)"
          strokeWidth={2.5}
          dot={{ r: 3.5, fill: 'var(--chart-1)' }}
          legendType="circle"
        />
        <Scatter {...REVISED} name={t(words.revised)} dataKey="revised" />
      </ComposedChart>
    </Chart>
  );
}
