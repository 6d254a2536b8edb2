import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { fileNameOf } from '../../classroom/shared-file';
import { Button } from '../design/Button';
import { Dialog } from '../design/Dialog';
import { download } from '../design/download';
import type { DocumentStore } from '../document/store';
import { embed } from '../messages/embed';
import { handIn } from '../messages/hand-in';
import { CopyText } from '../teacher/hand-in/CopyText';

/** One press saves the text. This is never a lazy part: it is the way out when those fail. */
export function DownloadText({ document }: { document: DocumentStore }): ReactElement {
  const [file, setFile] = useState<string>();
  const text = useStore(document, (state) => (file ? state.text : ''));

  function save(): void {
    const { task, text } = document.getState();
    const name = fileNameOf(task?.title ?? '', 'txt');
    download(name, text, 'text/plain');
    setFile(name);
  }

  return (
    <>
      <Button small variant="quiet" onClick={save}>
        {embed.download.action}
      </Button>
      {file && (
        <Dialog title={embed.download.text} onClose={() => setFile(undefined)}>
          <p>{handIn.where(file)}</p>
          <CopyText label={embed.download.text} text={text} />
        </Dialog>
      )}
    </>
  );
}
