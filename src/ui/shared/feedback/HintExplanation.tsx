import type { ReactElement } from 'react';
import { explanationOf, pointOf } from '../../../engine/teaching/points';
import { Examples } from './Examples';
import { RichText } from '../language/RichText';
import { explain, lessonFor, type Explainable } from './explain';

/** A hint's second step: what is wrong with these words, the rule, and an example. It shows no fix. */
export function HintExplanation({ hint, text }: { hint: Explainable; text: string }): ReactElement {
  const { rule, ...example } = lessonFor(hint);
  const point = pointOf(hint.point?.id);
  const why = hint.point && explanationOf(hint.point);
  return (
    <div className="stack tight">
      <p>
        <strong>{why ? <RichText message={why} values={hint.point?.values} /> : explain(hint, text)}</strong>
      </p>
      <p>{point ? <RichText message={point.lesson} /> : rule}</p>
      <Examples examples={[example]} />
    </div>
  );
}
