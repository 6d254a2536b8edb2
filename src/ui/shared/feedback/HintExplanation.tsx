import type { ReactElement } from 'react';
import { explanationOf, pointOf } from '../../../engine/teaching/points';
import { Examples } from './Examples';
import { RichText } from '../language/RichText';
import { PairNote } from '../lessons/PairNote';
import { explain, lessonFor, type Explainable } from './explain';

interface HintExplanationProps {
  hint: Explainable;
  text: string;
  /** Where fixes are withheld, a word pair's other word is too. */
  mayFix: boolean;
}

/** A hint's second step: what is wrong with these words, then the rule and an example, or how two words differ. */
export function HintExplanation({ hint, text, mayFix }: HintExplanationProps): ReactElement {
  const { rule, ...example } = lessonFor(hint);
  const point = pointOf(hint.point?.id);
  const why = hint.point && explanationOf(hint.point);
  const { pair, written = '' } = hint.point?.values ?? {};
  const lesson = (
    <>
      <p>{point ? <RichText message={point.lesson} /> : rule}</p>
      <Examples examples={[example]} />
    </>
  );
  return (
    <div className="stack tight">
      <p>
        <strong>{why ? <RichText message={why} values={hint.point?.values} /> : explain(hint, text)}</strong>
      </p>
      {pair ? <PairNote id={pair} only={mayFix ? undefined : written} fallback={lesson} /> : lesson}
    </div>
  );
}
