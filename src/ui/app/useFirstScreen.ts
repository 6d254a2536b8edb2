import { useEffect } from 'react';
import { hasNotes } from '../../storage/planner';
import { writings } from '../../storage/records';
import { navigate } from '../shared/site/address';
import { database, recovered } from '../state/saved/database';
import { useProfile } from '../state/saved/profile';
import { HOME } from './routes';

/**
 * An address that names no screen shows the editor, so a first visit waits for nothing. It then becomes Today's for a
 * learner who has work here, and the editor's for any other, so that a reload while writing brings the text back.
 */
export function useFirstScreen(isUnnamed: boolean): void {
  const learner = useProfile()?.id;
  useEffect(() => {
    if (!isUnnamed || !learner) return;
    const address = location.hash;
    void recovered
      .then(() => database.all(writings))
      .then((all) => {
        const hasWork = all.some(({ owner, text, planner }) => owner === learner && (text.trim() || hasNotes(planner)));
        if (location.hash === address) navigate(hasWork ? '#/today' : `#/${HOME}`, { replace: true });
      });
  }, [isUnnamed, learner]);
}
