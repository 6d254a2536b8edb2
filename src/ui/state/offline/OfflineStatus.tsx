import { useEffect, type ReactElement } from 'react';
import { Icon } from '../../shared/design/Icon';
import { t } from '../../shared/language/t';
import { offline } from '../../shared/messages/offline';
import { startOffline, useOffline } from './store';

const ICONS = { downloading: 'download', paused: 'clock', ready: 'success' } as const;

export function OfflineStatus(): ReactElement | null {
  const status = useOffline((state) => state.status);
  useEffect(startOffline, []);
  if (status === 'unavailable') return null;
  return (
    <p aria-live="polite">
      <Icon name={ICONS[status]} /> {t(offline.status[status])}
    </p>
  );
}
