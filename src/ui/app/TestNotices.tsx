import { lazy, type ReactElement } from 'react';
import { writings, type Writing } from '../../storage/records';
import { useOpenTexts } from '../state/saved/open-texts';
import { useOwnRecords } from '../state/saved/profile';
import { Later } from '../state/recovery/Later';

const TestElsewhere = lazy(() => import('./TestElsewhere'));

/** The learner's tests that are running, or that ended out of their sight, other than the one on this screen. */
export function TestNotices(): ReactElement[] {
  const open = useOpenTexts();
  const needsNotice = ({ id, examEndsAt, examEnd }: Writing): boolean =>
    !open.some(({ writing }) => writing.id === id) && (examEndsAt !== null || examEnd?.isSeen === false);
  return (useOwnRecords(writings) ?? []).filter(needsNotice).map((writing) => (
    <Later key={writing.id}>
      <TestElsewhere writing={writing} />
    </Later>
  ));
}
