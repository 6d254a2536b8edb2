import type { ReactElement } from 'react';
import { Notice } from '../../shared/design/Notice';
import { EngineTrouble } from '../engine/EngineStatus';
import { t } from '../../shared/language/t';
import { drafts } from '../../shared/messages/drafts';

export function RenewalNotice({ left }: { left: number }): ReactElement | null {
  if (left === 0) return null;
  return (
    <>
      <Notice title={t(drafts.renewal.title)}>{t(drafts.renewal.text, { count: left })}</Notice>
      <EngineTrouble />
    </>
  );
}
