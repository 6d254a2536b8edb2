// The single file starts here. The app reads storage as soon as it is imported, so that waits for the passphrase.
import '../shared/design/index.css';
import { createRoot } from 'react-dom/client';
import { browserNotes, tabNotes } from '../../storage/notes';
import { findClearRows } from '../../storage/vault/carry-over';
import type { Vault } from '../../storage/vault/vault';
import { startLanguage } from '../app/start-language';
import { COLLECTIONS } from '../state/saved/collections';
import { LockScreen } from './LockScreen';
import { useNeedsPassphrase, vault } from '../state/saved/vault';

function coverNotes({ browserArea, tabArea }: Vault): void {
  browserNotes.coverWith(browserArea);
  tabNotes.coverWith(tabArea);
  addEventListener('storage', () => void browserArea.refresh());
  addEventListener('beforeunload', (event) => browserArea.isWriting && event.preventDefault());
}

/** With nothing stored, a first visitor can write at once, and choose a passphrase later. */
async function openStorage(vault: Vault, element: HTMLElement): Promise<void> {
  coverNotes(vault);
  const found = await Promise.all([vault.hasLocks(), findClearRows(vault, COLLECTIONS)]).catch(() => undefined);
  // Storage is blocked, and the app will say so.
  if (!found) return;
  const [hasLocks, clear] = found;
  if (!hasLocks && clear.all.length === 0) return useNeedsPassphrase.setState(true, true);
  await startLanguage();
  const root = createRoot(element);
  await new Promise<void>((resolve) =>
    root.render(<LockScreen vault={vault} hasLocks={hasLocks} hasClearWork={clear.hasWork} onOpen={resolve} />),
  );
  root.unmount();
}

async function start(): Promise<void> {
  const element = document.getElementById('root');
  if (vault && element && !element.hidden) await openStorage(vault, element);
  await import('../main');
}

void start();
