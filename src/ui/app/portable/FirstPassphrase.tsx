import { useState, type ReactElement } from 'react';
import type { Vault } from '../../../storage/vault/vault';
import { useAddress } from '../../shared/site/address';
import { Button } from '../../shared/design/Button';
import { Dialog } from '../../shared/design/Dialog';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { portable } from '../../shared/messages/portable';
import { ExportButton } from '../../state/saved/ExportButton';
import { changeSettings } from '../../state/saved/profile';
import { PassphraseForm } from './PassphraseForm';
import { useNeedsPassphrase } from '../../state/saved/vault';

const words = portable.lock;

function saveAll(): void {
  useNeedsPassphrase.setState(false, true);
  // One write that succeeds brings all those that were refused after it.
  changeSettings({});
}

/** A learner is asked beside their text. The desk asks at once, before a class's work is at stake. */
export default function FirstPassphrase({ vault }: { vault: Vault }): ReactElement {
  const isDesk = useAddress().screen === 'teacher';
  const [isOpen, setOpen] = useState<boolean>();
  const actions = (
    <>
      <Button small variant="primary" icon="lock" onClick={() => setOpen(true)}>
        {t(words.choose)}
      </Button>
      <ExportButton small />
    </>
  );
  return (
    <>
      <Notice tone="warning" title={t(words.unsaved)} actions={actions}>
        {t(words.why)}
      </Notice>
      {(isOpen ?? isDesk) && (
        <Dialog title={t(words.choose)} onClose={() => setOpen(isDesk ? false : undefined)}>
          <p>{t(words.why)}</p>
          <PassphraseForm vault={vault} isNew onOpen={saveAll} />
        </Dialog>
      )}
    </>
  );
}
