import { lazy, useState, type ReactElement } from 'react';
import { Later } from '../../state/recovery/Later';
import { Button } from '../../shared/design/Button';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { portable } from '../../shared/messages/portable';
import { ExportButton } from '../../state/saved/ExportButton';
import { IS_PORTABLE } from '../../shared/site/is-portable';
import { useNeedsPassphrase, vault } from '../../state/saved/vault';

const FirstPassphrase = IS_PORTABLE && lazy(() => import('./FirstPassphrase'));
const PortableDialog = lazy(() => import('./PortableDialog'));

/** The hosted page offers the single file. */
export function PortableOffer(): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (IS_PORTABLE) return <p>{t(portable.where)}</p>;
  return (
    <>
      <Button small variant="quiet" icon="download" onClick={() => setOpen(true)}>
        {t(portable.title)}
      </Button>
      {isOpen && (
        <Later>
          <PortableDialog onClose={() => setOpen(false)} />
        </Later>
      )}
    </>
  );
}

/** At each opening, since people expect a file to hold what they write in it. */
export function PortableNotice(): ReactElement | null {
  const [isRead, setRead] = useState(false);
  const needsPassphrase = useNeedsPassphrase();
  if (FirstPassphrase && vault && needsPassphrase) {
    return (
      <Later>
        <FirstPassphrase vault={vault} />
      </Later>
    );
  }
  if (!IS_PORTABLE || isRead) return null;
  const actions = (
    <>
      <ExportButton small />
      <Button small onClick={() => setRead(true)}>
        {t(portable.understood)}
      </Button>
    </>
  );
  return <Notice actions={actions}>{t(portable.keeping)}</Notice>;
}
