import type { ReactElement } from 'react';
import { Legend } from 'recharts';

/** A legend in the order of the series, with names in the colour of text, which the series' colours are too pale for. */
export function Key(): ReactElement {
  return <Legend itemSorter={null} formatter={(name: string) => <span className="muted small">{name}</span>} />;
}
