import { useState, type ComponentProps, type ReactElement } from 'react';
import { Button } from '../../shared/design/Button';
import { t } from '../../shared/language/t';
import { saving } from '../../shared/messages/saving';

export function ExportButton(props: ComponentProps<typeof Button>): ReactElement {
  const [state, setState] = useState<'working' | 'failed'>();

  async function start(): Promise<void> {
    if (state === 'working') return;
    setState('working');
    try {
      await (await import('./download-backup')).downloadBackup();
      setState(undefined);
    } catch {
      setState('failed');
    }
  }

  const isWorking = state === 'working';
  return (
    <>
      <Button icon={isWorking ? 'clock' : 'download'} aria-busy={isWorking} onClick={() => void start()} {...props}>
        {t(saving.download)}
      </Button>
      {state === 'failed' && (
        <span className="field-error small" role="alert">
          {t(saving.failed)}
        </span>
      )}
    </>
  );
}
