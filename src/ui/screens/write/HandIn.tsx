import { lazy, useState, type ReactElement } from 'react';
import type { Writing } from '../../../storage/records';
import { Later } from '../../state/recovery/Later';
import { Button } from '../../shared/design/Button';
import { t } from '../../shared/language/t';
import { handIn } from '../../shared/messages/hand-in';
import { useProfile } from '../../state/saved/profile';

const HandInDialog = lazy(() => import('../../state/hand-in/HandInDialog'));

export default function HandIn({ writing }: { writing: Writing }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const learner = useProfile()?.name;
  return (
    <>
      <Button icon="share" onClick={() => setOpen(true)}>
        {t(handIn.open)}
      </Button>
      {isOpen && (
        <Later>
          <HandInDialog writing={writing} learner={learner} onClose={() => setOpen(false)} />
        </Later>
      )}
    </>
  );
}
