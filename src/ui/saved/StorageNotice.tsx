import { lazy, useEffect, type ReactElement } from 'react';
import { Later } from '../app/Later';
import { Notice } from '../design/Notice';
import { saving } from '../messages/saving';
import { useNeedsPassphrase } from '../portable/vault';
import { useStorageState } from './database';
import { ExportButton } from './ExportButton';
import { isInstalledApart } from './persistence';

const BringWork = lazy(() => import('../settings/BringWork'));

export function StorageNotice(): ReactElement | null {
  const state = useStorageState();
  const needsPassphrase = useNeedsPassphrase();
  useEffect(() => {
    // Without storage there is no offline copy either, so the export is fetched while the network is there.
    if (state !== 'working') import('./download-backup').catch(() => undefined);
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
    <Notice tone="error" title={saving[state].title} actions={<ExportButton small />}>
      {saving[state].text}
    </Notice>
  );
}
