import type { ReactElement, ReactNode } from 'react';
import { ResponsiveContainer } from 'recharts';
import { Table } from '../design/Table';
import { t } from '../language/t';
import { shell } from '../messages/shell';

interface ChartProps {
  title: string;
  /** One sentence that says what the chart shows. */
  summary?: string;
  /** The same figures as text. The first cell of each row names it. */
  table: { columns: string[]; rows: ReactNode[][] };
  /** What its signs and colours mean. */
  legend?: ReactNode;
  height?: number;
  /** A recharts chart with `accessibilityLayer={false}`: the table stands in for it. */
  children: ReactElement;
}

export function Chart({ title, summary, table, legend, height = 240, children }: ChartProps): ReactElement {
  return (
    <figure className="chart stack tight">
      <figcaption>
        <strong>{title}</strong>
        {summary && <p className="muted small">{summary}</p>}
      </figcaption>
      <div role="img" dir="ltr" aria-label={title}>
        <ResponsiveContainer height={height}>{children}</ResponsiveContainer>
      </div>
      {legend && <p className="muted small">{legend}</p>}
      <details>
        <summary>{t(shell.chartAsTable)}</summary>
        <Table label={title}>
          <thead>
            <tr>
              {table.columns.map((column, index) => (
                <th key={index} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(([name, ...cells], row) => (
              <tr key={row}>
                <th scope="row">{name}</th>
                {cells.map((cell, index) => (
                  <td key={index}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </details>
    </figure>
  );
}
