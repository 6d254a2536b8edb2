import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Assessment } from '../../../../engine/assessment';
import { ADVICE_NOTES, type Advice } from '../../../../engine/teaching/advice/advice';
import { RichText } from '../../../shared/language/RichText';
import { useTutor } from '../../document/context';
import { AdvicePlaces } from './AdvicePlaces';

/** The notes that the plan does not give. Those on ideas and their links go with the outline, where there is one. */
export function useOtherAdvice({ guidance, outline }: Assessment, where: 'plan' | 'outline'): Advice[] {
  const planned = useTutor(
    useShallow(({ plan }) => plan?.jobs.flatMap((job) => (job.kind === 'advice' ? job.advice.note : [])) ?? []),
  );
  const placeOf = ({ type }: Advice): typeof where => (outline && type === 'style' ? 'outline' : 'plan');
  return guidance.advice.filter((advice) => placeOf(advice) === where && !planned.includes(advice.note));
}

export function OtherAdvice({ advice, text }: { advice: Advice[]; text: string }): ReactElement[] {
  return advice.map(({ note, values, places }) => (
    <div key={note} className="stack tight">
      <p>
        <RichText message={ADVICE_NOTES[note]} values={values} />
      </p>
      <AdvicePlaces places={places} text={text} />
    </div>
  ));
}
