import { useEffect, type ReactElement } from 'react';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { offline } from '../../shared/messages/offline';
import { applyUpdate, useOffline } from './store';

const words = offline.update;

export function UpdateNotice(): ReactElement | null {
  const update = useOffline((state) => state.update);
  useEffect(() => {
    if (update === 'waiting') announce(t(words.title));
  }, [update]);
  if (update === 'none' || update === 'put-off') return null;

  const actions = (
    <>
      <Button small variant="primary" onClick={() => void applyUpdate()}>
        {t(words.now)}
      </Button>
      <Button small onClick={() => useOffline.setState({ update: 'put-off' })}>
        {t(words.later)}
      </Button>
    </>
  );
  return (
    <Notice tone={update === 'unsaved' ? 'error' : 'info'} title={t(words.title)} actions={actions}>
      {t(update === 'unsaved' ? words.unsaved : words.text)}
    </Notice>
  );
}
