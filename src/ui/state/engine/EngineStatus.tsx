import type { ReactElement } from 'react';
import { Button } from '../../shared/design/Button';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { hasFailed, loadEngine, useEngine } from './store';

const words = write.engine;

interface RetryProps {
  onRetry?(): void;
}

export function EngineProgress(): ReactElement | null {
  const { status, progress } = useEngine();
  if (status !== 'loading') return null;
  return (
    <label className="muted small no-print">
      {t(words.loading)}
      <progress value={progress} />
    </label>
  );
}

export function EngineTrouble({ onRetry = loadEngine }: RetryProps): ReactElement | null {
  const status = useEngine((state) => state.status);
  if (!hasFailed(status)) return null;
  return (
    <Notice
      tone="error"
      title={t(words[status].title)}
      actions={<Button onClick={() => onRetry()}>{t(words.retry)}</Button>}
    >
      {t(words[status].advice)}
    </Notice>
  );
}

/** A progress bar while the models load, a way to try again after a failure, and otherwise nothing. */
export function EngineStatus({ onRetry }: RetryProps): ReactElement {
  return (
    <>
      <EngineProgress />
      <EngineTrouble onRetry={onRetry} />
    </>
  );
}
