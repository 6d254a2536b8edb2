import { useEffect, useEffectEvent, useState } from 'react';
import type { AssessInput, Assessment } from '../../../../engine/assessment';
import { useEngine, withEngine } from '../../../state/engine/store';

/** The latest result, with the text that it is for. After a failure it asks again once the engine is back. */
export function useAssessment(input: AssessInput): { text: string; assessment: Assessment } | undefined {
  const [result, setResult] = useState<{ text: string; assessment: Assessment }>();
  const isReady = useEngine(({ status }) => status === 'ready');
  const assess = useEffectEvent(() => withEngine((engine) => engine.assess(input)));
  const { text } = input;
  useEffect(() => {
    if (!isReady) return;
    let isCurrent = true;
    assess().then(
      (assessment) => isCurrent && setResult({ text, assessment }),
      () => undefined,
    );
    return () => void (isCurrent = false);
  }, [text, isReady]);
  return result;
}
