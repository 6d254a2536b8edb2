import { useState, type ReactElement } from 'react';
import { t } from '../language/t';
import { shell } from '../messages/shell';
import { Button } from './Button';

/** Show the text nearby as well: a page on plain HTTP has no clipboard. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactElement {
  const [tried, setTried] = useState<{ text: string; outcome: string }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, outcome: t(shell.copied) });
    } catch {
      setTried({ text, outcome: t(shell.notCopied) });
    }
  }
  return (
    <>
      <Button variant="primary" icon="copy" onClick={() => void copy()}>
        {label}
      </Button>
      <span className={tried?.text === text ? 'muted small' : 'visually-hidden'} role="status">
        {tried?.text === text && tried.outcome}
      </span>
    </>
  );
}
