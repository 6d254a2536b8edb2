import { lazy, useState, type ReactElement } from 'react';
import { Later } from '../../state/recovery/Later';
import { Button } from '../../shared/design/Button';
import { download } from '../../shared/design/download';
import type { DocumentStore } from '../../state/document/store';
import { t } from '../../shared/language/t';
import { embed } from '../../shared/messages/embed';

const DownloadedDialog = lazy(() => import('./DownloadedDialog'));
const FILE = 'my-text.txt';

interface DownloadButtonProps {
  document: DocumentStore;
  variant?: 'quiet';
  onDone?(): void;
}

/** It needs no lazy part, since it is the way out when those fail. */
export function DownloadButton({ document, variant, onDone }: DownloadButtonProps): ReactElement {
  function save(): void {
    download(FILE, document.getState().text, 'text/plain');
    onDone?.();
  }
  return (
    <Button small variant={variant} onClick={save}>
      {t(embed.download.action)}
    </Button>
  );
}

export function DownloadText({ document }: { document: DocumentStore }): ReactElement {
  const [text, setText] = useState<string>();
  return (
    <>
      <DownloadButton variant="quiet" document={document} onDone={() => setText(document.getState().text)} />
      {text !== undefined && (
        <Later>
          <DownloadedDialog file={FILE} text={text} onClose={() => setText(undefined)} />
        </Later>
      )}
    </>
  );
}
