import type { ReactElement } from 'react';
import { Notice } from '../../shared/design/Notice';
import { EngineTrouble } from '../engine/EngineStatus';
import { drafts } from '../../shared/messages/drafts';

export function RenewalNotice({ left }: { left: number }): ReactElement | null {
  if (left === 0) return null;
  return (
    <>
      <Notice title={drafts.renewal.title}>{drafts.renewal.text(left)}</Notice>
      <EngineTrouble />
    </>
  );
}
