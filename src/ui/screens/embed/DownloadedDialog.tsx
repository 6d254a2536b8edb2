import type { ReactElement } from 'react';
import { Dialog } from '../../shared/design/Dialog';
import { t } from '../../shared/language/t';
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
    <Dialog title={t(embed.download.action)} onClose={onClose}>
      <p>{t(handIn.where, { file })}</p>
      <CopyText label={t(embed.download.text)} text={text} />
    </Dialog>
  );
}
