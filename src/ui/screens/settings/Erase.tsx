import { useState, type ReactElement } from 'react';
import { eraseEverything } from '../../../storage/removal';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { ConfirmDialog } from '../../shared/design/Dialog';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { settings } from '../../shared/messages/settings';
import { database } from '../../state/saved/database';
import { Panel } from './Panel';

const words = settings.erase;

export function Erase(): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState<'done' | 'failed'>();

  async function erase(): Promise<void> {
    const isErased = await eraseEverything(database);
    setOutcome(isErased ? 'done' : 'failed');
    if (isErased) announce(t(words.done));
  }

  return (
    <Panel title={t(words.title)} text={t(words.text)}>
      <div className="row">
        <Button variant="danger" icon="bin" onClick={() => setAsking(true)}>
          {t(words.title)}
        </Button>
      </div>
      {outcome && <Notice tone={outcome === 'done' ? 'success' : 'error'}>{t(words[outcome])}</Notice>}
      {isAsking && (
        <ConfirmDialog
          danger
          title={t(words.confirmTitle)}
          action={t(words.action)}
          onConfirm={() => void erase()}
          onClose={() => setAsking(false)}
        >
          {t(words.confirmText)}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
