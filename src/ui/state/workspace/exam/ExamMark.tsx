import type { ReactElement } from 'react';
import type { Range, Scores } from '../../../../engine/assessment';
import { shownMark } from '../../../../engine/scoring/pass-mark';
import { t } from '../../../shared/language/t';
import { level } from '../../../shared/messages/level';
import { Track } from '../../../shared/feedback/LevelScale';

const MARKS = { low: 0, high: 20 };

export function ExamMark({ scores, range }: { scores: Scores; range?: Range | null }): ReactElement {
  const mark = shownMark(scores);
  const whole = range && { low: Math.min(mark, Math.round(range.low)), high: Math.max(mark, Math.round(range.high)) };
  return (
    <div>
      <p className="row spread">
        <span>{t(level.exam.title)}</span> <strong>{t(level.exam.mark, { mark })}</strong>
      </p>
      <Track ends={MARKS} value={mark} range={whole} />
      {whole && <p className="muted small">{t(level.exam.range, { low: whole.low, high: whole.high })}</p>}
    </div>
  );
}
