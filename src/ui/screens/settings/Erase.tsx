import { useState, type ReactElement } from 'react';
import { eraseEverything } from '../../../storage/removal';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { ConfirmDialog } from '../../shared/design/Dialog';
import { Notice } from '../../shared/design/Notice';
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
    if (isErased) announce(words.done);
  }

  return (
    <Panel title={words.title} text={words.text}>
      <div className="row">
        <Button variant="danger" icon="bin" onClick={() => setAsking(true)}>
          {words.title}
        </Button>
      </div>
      {outcome && <Notice tone={outcome === 'done' ? 'success' : 'error'}>{words[outcome]}</Notice>}
      {isAsking && (
        <ConfirmDialog
          danger
          title={words.confirmTitle}
          action={words.action}
          onConfirm={() => void erase()}
          onClose={() => setAsking(false)}
        >
          {words.confirmText}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
