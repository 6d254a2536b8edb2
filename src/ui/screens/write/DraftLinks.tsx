import type { ReactElement } from 'react';
import { drafts } from '../../../storage/records';
import { Icon } from '../../shared/design/Icon';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { useRecords } from '../../state/saved/database';

/** The way to a text's earlier drafts and to its report, once it has been checked. */
export function DraftLinks({ writingId }: { writingId: string }): ReactElement | null {
  const count = useRecords(drafts)?.filter((draft) => draft.writingId === writingId).length;
  if (!count) return null;
  return (
    <div className="row">
      <a className="button quiet small" href={`#/drafts/${writingId}`}>
        <Icon name="drafts" />
        {t(write.screen.drafts, { count })}
      </a>
      <a className="button quiet small" href={`#/drafts/${writingId}/report`}>
        <Icon name="print" />
        {t(write.screen.report)}
      </a>
    </div>
  );
}
