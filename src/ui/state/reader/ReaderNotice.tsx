import './reader.css';
import { useEffect, type ReactElement } from 'react';
import type { ReaderChoice } from '../../../storage/task';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { reader as words } from '../../shared/messages/reader';
import { decisionOf, isWanted } from './choice';
import { megabytes, readerBytes } from './files';
import { acceptReader, declineReader, mayAsk, noteOffer, removeReader, tryReaderAgain, useReader } from './store';

/** As a phone takes one. */
const PHOTO_BYTES = 3.3e6;

export interface ChoiceProps {
  choice?: ReaderChoice;
}

export const aboutReader = (): string =>
  t(words.about, { megabytes: megabytes(), photos: 5 * Math.round(readerBytes() / PHOTO_BYTES / 5) });

function Offer(): ReactElement {
  useEffect(noteOffer, []);
  const actions = (
    <>
      <Button small icon="download" onClick={acceptReader}>
        {t(words.accept)}
      </Button>
      <Button small variant="quiet" onClick={declineReader}>
        {t(words.decline)}
      </Button>
    </>
  );
  return (
    <Notice title={t(words.offer)} actions={actions}>
      {aboutReader()}
    </Notice>
  );
}

/** How the download goes, or what went wrong. */
export function ReaderProgress({ choice }: ChoiceProps): ReactElement | null {
  const status = useReader((state) => (isWanted(state, choice) ? state.status : 'idle'));
  const progress = useReader((state) => state.progress);
  const isOwnChoice = useReader((state) => decisionOf(state, choice) === null);
  useEffect(() => {
    if (status !== 'downloading') return;
    announce(t(words.downloading));
    return () => void (useReader.getState().isStored && announce(t(words.arrived)));
  }, [status]);
  if (status === 'idle') return null;
  if (status === 'no-room') return <Notice tone="warning">{t(words.noRoom)}</Notice>;

  const stop = isOwnChoice && status !== 'failed' && (
    <Button small variant="quiet" onClick={() => void removeReader()}>
      {t(words.stop)}
    </Button>
  );
  if (status === 'downloading') {
    return (
      <div className="reader-download">
        <label className="muted small">
          {t(words.downloading)}
          <progress value={progress} />
        </label>
        {stop}
      </div>
    );
  }
  const actions = (
    <>
      <Button small onClick={() => void tryReaderAgain()}>
        {t(words.retry)}
      </Button>
      {stop}
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      {t(words[status])}
    </Notice>
  );
}

/** Beside a result: the one offer, and then what comes of it. */
export function ReaderNotice({ choice }: ChoiceProps): ReactElement {
  const isOffered = useReader((state) => state.answer === null && mayAsk(state, choice));
  return <div className="reader-notice no-print">{isOffered ? <Offer /> : <ReaderProgress choice={choice} />}</div>;
}
