import type { ReactElement } from 'react';
import { explanationOf, pointOf } from '../../../engine/teaching/points';
import { Examples } from '../lessons/Examples';
import { RichText } from '../language/RichText';
import { PairNote } from '../lessons/PairNote';
import { explain, lessonFor, type Explainable } from './explain';

/** These points' rules only name other pairs of words, which would distract from the hint's own. */
const LISTS_OF_PAIRS: (string | undefined)[] = ['confused-words', 'sound-alike'];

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
  const examples = <Examples examples={[example]} />;
  return (
    <div className="stack tight">
      <p>
        <strong>{why ? <RichText message={why} values={hint.point?.values} /> : explain(hint, text)}</strong>
      </p>
      {!(pair && LISTS_OF_PAIRS.includes(point?.id)) && <p>{point ? <RichText message={point.lesson} /> : rule}</p>}
      {pair ? <PairNote id={pair} only={mayFix ? undefined : written} fallback={examples} /> : examples}
    </div>
  );
}
