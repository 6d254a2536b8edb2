import { useState, type ReactElement } from 'react';
import { makePortable, PORTABLE_FILE } from '../../../lms/portable';
import { Button } from '../../shared/design/Button';
import { Dialog } from '../../shared/design/Dialog';
import { download } from '../../shared/design/download';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { portable } from '../../shared/messages/portable';
import { readOwnSite } from '../../shared/site/read-site';

export default function PortableDialog({ onClose }: { onClose(): void }): ReactElement {
  const [state, setState] = useState<'working' | 'done' | 'failed'>();

  async function make(): Promise<void> {
    if (state === 'working') return;
    setState('working');
    try {
      download(PORTABLE_FILE, await makePortable(readOwnSite), 'text/html');
      setState('done');
    } catch {
      setState('failed');
    }
  }

  return (
    <Dialog title={t(portable.title)} onClose={onClose}>
      <p>{t(portable.lead)}</p>
      <p>{t(portable.keeping)}</p>
      <div className="row">
        <Button variant="primary" icon="download" onClick={() => void make()}>
          {t(portable.download)}
        </Button>
        <p role="status">{state && state !== 'failed' && t(portable[state])}</p>
      </div>
      {state === 'failed' && <Notice tone="error">{t(portable.failed)}</Notice>}
    </Dialog>
  );
}
