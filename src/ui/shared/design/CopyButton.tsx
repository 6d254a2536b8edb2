import { useState, type ReactElement } from 'react';
import { t } from '../language/t';
import { shell } from '../messages/shell';
import { Button } from './Button';
import { copyText } from './copy';

/** Show the text nearby as well, since a browser may refuse to copy. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactElement {
  const [tried, setTried] = useState<{ text: string; outcome: string }>();
  async function copy(button: HTMLElement): Promise<void> {
    setTried({ text, outcome: t((await copyText(text, button)) ? shell.copied : shell.notCopied) });
  }
  return (
    <>
      <Button variant="primary" icon="copy" onClick={({ currentTarget }) => void copy(currentTarget)}>
        {label}
      </Button>
      <span className={tried?.text === text ? 'muted small' : 'visually-hidden'} role="status">
        {tried?.text === text && tried.outcome}
      </span>
    </>
  );
}
