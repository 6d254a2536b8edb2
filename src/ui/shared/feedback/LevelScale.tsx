import './scale.css';
import type { ReactElement } from 'react';
import type { Range } from '../../../engine/assessment';
import { halfLevelOf, levelOf, LEVELS } from '../../../engine/scales';
import { t } from '../language/t';
import { level } from '../messages/level';

interface TrackProps {
  /** The values at the two ends. */
  ends: Range;
  value: number | null;
  range?: Range | null;
}

/** A line with a dot at an estimate and a band over its range. Words nearby must say the same. */
export function Track({ ends, value, range }: TrackProps): ReactElement {
  const percent = (at: number): number => 100 * Math.min(1, Math.max(0, (at - ends.low) / (ends.high - ends.low)));
  return (
    <div className="track" dir="ltr">
      {range && (
        <span
          className="track-band"
          style={{ left: `${percent(range.low)}%`, right: `${100 - percent(range.high)}%` }}
        />
      )}
      {value !== null && <span className="track-dot" style={{ left: `${percent(value)}%` }} />}
    </div>
  );
}

function describeRange(low: string, high: string): string {
  return low === high ? t(level.probably.one, { level: low }) : t(level.probably.two, { low, high });
}

/** A1 to C2. With a null `cefr` it is empty. It grows with the font size around it. */
export function LevelScale({ cefr, range }: { cefr: number | null; range?: Range | null }): ReactElement {
  const current = cefr === null ? null : levelOf(cefr);
  const description = [
    cefr !== null ? t(level.scale, { name: halfLevelOf(cefr) }) : t(level.emptyScale),
    range ? describeRange(halfLevelOf(range.low), halfLevelOf(range.high)) : '',
  ];
  return (
    <div className="level-scale" dir="ltr" role="img" aria-label={description.join(' ').trim()}>
      <Track ends={{ low: 0.5, high: LEVELS.length + 0.5 }} value={cefr} range={range} />
      {/* The style sheet draws these names, so the only level in the page's text is the result. */}
      <div className="level-names">
        {LEVELS.map((name) => (
          <span key={name} data-name={name} data-current={name === current || undefined} />
        ))}
      </div>
    </div>
  );
}
