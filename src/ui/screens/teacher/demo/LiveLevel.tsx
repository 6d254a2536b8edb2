import type { ReactElement } from 'react';
import { NO_LEVEL, withFixes, type Remark } from '../../../../classroom/edits';
import type { AssessInput } from '../../../../engine/assessment';
import { halfLevelOf } from '../../../../engine/scales';
import { LevelScale } from '../../../shared/feedback/LevelScale';
import { t } from '../../../shared/language/t';
import { demo } from '../../../shared/messages/demo';
import { useAssessment } from './useAssessment';

const words = demo.projector;

interface LiveLevelProps {
  input: AssessInput;
  /** In text order. */
  fixed: Remark[];
  /** A teacher's level is for the text as it was written. It stands, and our estimates are not set against it. */
  teachersLevel: number | null;
}

export function LiveLevel({ input, fixed, teachersLevel }: LiveLevelProps): ReactElement {
  const text = withFixes(input.text, fixed);
  const first = useAssessment(input)?.assessment.scores;
  const latest = useAssessment({ ...input, text });
  const { scores, ranges } = (teachersLevel === null && latest?.assessment) || {};
  const cefr = teachersLevel === NO_LEVEL ? null : (teachersLevel ?? scores?.cefr ?? null);
  const gain = scores && first ? scores.cefr - first.cefr : 0;
  const ours = scores ? t(words.score, { now: scores.cefr.toFixed(2) }) : latest && t(words.noLevel);
  return (
    <section
      className="projector-level"
      aria-label={t(words.level)}
      aria-busy={latest?.text !== text}
      aria-live="polite"
    >
      <p className="projector-level-figures">
        <strong>{cefr === null ? '–' : halfLevelOf(cefr)}</strong>{' '}
        <span>
          {teachersLevel === null ? ours : t(words.teachersLevel)}{' '}
          {Math.abs(gain) >= 0.005 && (
            <b>{t(words.change, { change: `${gain > 0 ? '+' : '−'}${Math.abs(gain).toFixed(2)}` })}</b>
          )}
        </span>
      </p>
      <LevelScale cefr={cefr} range={ranges?.cefr} />
    </section>
  );
}
