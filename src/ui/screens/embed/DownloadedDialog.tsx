import type { ReactElement } from 'react';
import { Dialog } from '../../shared/design/Dialog';
import { embed } from '../../shared/messages/embed';
import { handIn } from '../../shared/messages/hand-in';
import { CopyText } from '../../state/hand-in/CopyText';

interface DownloadedProps {
  file: string;
  text: string;
  onClose(): void;
}

export default function DownloadedDialog({ file, text, onClose }: DownloadedProps): ReactElement {
  return (
    <Dialog title={embed.download.action} onClose={onClose}>
      <p>{handIn.where(file)}</p>
      <CopyText label={embed.download.text} text={text} />
    </Dialog>
  );
}
