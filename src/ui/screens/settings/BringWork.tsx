import './settings.css';
import type { ReactElement } from 'react';
import { useAddress } from '../../shared/site/address';
import { Button } from '../../shared/design/Button';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { settings } from '../../shared/messages/settings';
import { noteMovedIn, useHasMovedIn } from '../../state/saved/persistence';
import { useOpenBackup } from './useOpenBackup';

const words = settings.backup.move;

function Question(): ReactElement | undefined {
  const hasMovedIn = useHasMovedIn();
  const { button, report } = useOpenBackup();
  const actions = (
    <>
      {button}
      <Button variant="quiet" onClick={noteMovedIn}>
        {t(words.dismiss)}
      </Button>
    </>
  );
  if (hasMovedIn && !report) return undefined;
  return (
    <div className="stack">
      {!hasMovedIn && (
        <Notice title={t(words.arrived)} actions={actions}>
          {t(words.bring)}
        </Notice>
      )}
      {report}
    </div>
  );
}

/** An installed copy on an Apple device starts empty. It asks for the browser's work until it has had an answer. */
export default function BringWork(): ReactElement {
  // The report goes with the screen.
  return <Question key={useAddress().screen} />;
}
