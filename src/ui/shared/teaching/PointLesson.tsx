import './teaching.css';
import type { ReactElement } from 'react';
import type { Point } from '../../../engine/teaching/point';
import { Examples } from '../lessons/Examples';
import { RichText } from '../language/RichText';

/** A point's lesson with its examples. The caller gives the heading. */
export function PointLesson({ point }: { point: Point }): ReactElement {
  return (
    <div className="stack tight">
      <p>
        <RichText message={point.lesson} />
      </p>
      <Examples examples={point.examples} />
    </div>
  );
}
