import './drafts.css';
import type { ReactElement } from 'react';
import { draftsOf } from '../../../storage/drafts';
import { drafts, writings } from '../../../storage/records';
import type { ScreenProps } from '../../shared/site/address';
import { Loading } from '../../shared/design/Loading';
import { EmptyState, Page } from '../../shared/design/Page';
import { t } from '../../shared/language/t';
import { drafts as words } from '../../shared/messages/drafts';
import { useOwnRecords } from '../../state/saved/profile';
import { useRenewal } from '../../state/results/renewal';
import { Report } from './Report';
import { asRenewed } from '../../state/results/results';
import { revisionOf } from '../../state/results/revision';
import { TextDrafts } from './TextDrafts';
import { TextList } from './TextList';
import { withoutDismissed } from '../../state/results/visible';

/** `#/drafts`, `#/drafts/ID` and `#/drafts/ID/report?draft=NUMBER`. */
export default function DraftsScreen({ path: [id, view], query }: ScreenProps): ReactElement {
  const allWritings = useOwnRecords(writings);
  const allDrafts = useOwnRecords(drafts);
  useRenewal(allDrafts);
  if (!allWritings || !allDrafts) return <Loading />;
  if (!id) return <TextList writings={allWritings} drafts={allDrafts} />;

  const writing = allWritings.find((each) => each.id === id);
  if (!writing) {
    return (
      <Page title={t(words.missing.title)}>
        <EmptyState text={t(words.missing.text)}>
          <a className="button primary" href="#/drafts">
            {t(words.back)}
          </a>
        </EmptyState>
      </Page>
    );
  }
  const own = draftsOf(allDrafts, id);
  const asked = Number(query.get('draft'));
  const number = own[asked - 1] ? asked : own.length;
  const draft = own[number - 1];
  const revision = draft ? revisionOf(draft, allDrafts, writing) : null;
  if (view === 'report' && draft)
    return (
      <Report
        writing={writing}
        draft={withoutDismissed(asRenewed(draft), writing)}
        asSeen={draft.result}
        revision={revision}
        number={number}
      />
    );
  return <TextDrafts key={id} writing={writing} drafts={own} revision={revision} />;
}
