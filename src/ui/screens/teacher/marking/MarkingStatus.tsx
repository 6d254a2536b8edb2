import type { ReactElement } from 'react';
import { isAnswered, isFromOtherModels, needsMarking } from '../../../../classroom/class-set';
import type { ClassAnswer, ClassSet, SavedScale } from '../../../../classroom/records';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { teacher } from '../../../shared/messages/teacher';
import { Progress } from '../desk/parts';
import { cancelMarking, isBusy, startMarking, useMarking } from './marking';

const words = classSet.marking;

export function useMarkingStatus(sets: ClassSet[]): ReturnType<typeof useMarking.getState>['status'] {
  return useMarking(({ setIds, status }) => (sets.some(({ id }) => setIds.includes(id)) ? status : 'idle'));
}

interface MarkingStatusProps {
  sets: ClassSet[];
  answers: ClassAnswer[];
  scale?: SavedScale;
}

export function MarkingStatus({ sets, answers, scale }: MarkingStatusProps): ReactElement | null {
  const status = useMarkingStatus(sets);
  const all = answers.filter(isAnswered).length;
  const outdated = answers.filter(isFromOtherModels).length;
  const left = answers.filter((answer) => needsMarking(answer, scale)).length;
  if (isBusy(status)) {
    const progress =
      outdated > 0 ? t(words.renewing, { left: outdated }) : t(words.progress, { done: all - left, all });
    const label = status === 'retraining' ? t(words.retraining) : progress;
    return <Progress label={label} share={all === 0 ? 1 : 1 - left / all} onCancel={cancelMarking} />;
  }
  if (left === 0) return null;
  return (
    <Notice
      tone={status === 'failed' ? 'error' : 'warning'}
      title={t(words.left, { count: left })}
      actions={<Button onClick={() => startMarking(...sets)}>{t(words.resume)}</Button>}
    >
      {t(status === 'failed' ? teacher.engineFailed : words.kept)}
    </Notice>
  );
}
