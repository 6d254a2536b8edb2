import './revised-level.css';
import type { ReactElement } from 'react';
import { halfLevelOf } from '../../../engine/scales';
import { t } from '../language/t';
import { level } from '../messages/level';

/** It stands beside the first draft's level, which is the learner's own. */
export function RevisedLevel({ cefr }: { cefr: number }): ReactElement {
  return (
    <span className="revised-level">
      <span className="muted small">{t(level.afterChanges)}</span> <bdi>{halfLevelOf(cefr)}</bdi>
    </span>
  );
}
