import { lazy, useEffect, type ReactElement } from 'react';
import { Later } from '../state/recovery/Later';
import { Notice } from '../shared/design/Notice';
import { t } from '../shared/language/t';
import { saving } from '../shared/messages/saving';
import { useNeedsPassphrase } from '../state/saved/vault';
import { useStorageState } from '../state/saved/database';
import { ExportButton } from '../state/saved/ExportButton';
import { isInstalledApart } from '../state/saved/persistence';

const BringWork = lazy(() => import('../screens/settings/BringWork'));

export function StorageNotice(): ReactElement | null {
  const state = useStorageState();
  const needsPassphrase = useNeedsPassphrase();
  useEffect(() => {
    // Without storage there is no offline copy either, so the export is fetched while the network is there.
    if (state !== 'working') import('../state/saved/download-backup').catch(() => undefined);
  }, [state]);
  // The single file has a notice of its own for that.
  if (needsPassphrase) return null;
  if (state === 'working') {
    return isInstalledApart() && parent === window ? (
      <Later>
        <BringWork />
      </Later>
    ) : null;
  }
  return (
    <Notice tone="error" title={t(saving[state].title)} actions={<ExportButton small />}>
      {t(saving[state].text)}
    </Notice>
  );
}
