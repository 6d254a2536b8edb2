/** Props to spread on recharts' parts, so that every chart looks the same in both themes. */
export const AXIS = { stroke: 'var(--line-strong)', tickLine: false } as const;
export const GRID = { stroke: 'var(--line)' } as const;
export const SERIES = { isAnimationActive: false } as const;
/** Revised drafts, wherever they are shown beside first ones. */
export const REVISED = { ...SERIES, fill: 'var(--chart-2)', shape: 'triangle', legendType: 'triangle' } as const;
