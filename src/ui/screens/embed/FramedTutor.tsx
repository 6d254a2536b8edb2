import { lazy, useEffect, useLayoutEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { EmbedOptions } from '../../../lms/embed-address';
import type { FrameText } from '../../../lms/messages';
import { Later } from '../../state/recovery/Later';
import { framedText } from '../../state/recovery/reloading';
import { Button } from '../../shared/design/Button';
import { Icon } from '../../shared/design/Icon';
import { helpOf } from '../../state/document/state';
import type { DocumentStore } from '../../state/document/store';
import { loadEngine } from '../../state/engine/store';
import { LanguagePicker } from '../../shared/design/LanguagePicker';
import { t } from '../../shared/language/t';
import { embed } from '../../shared/messages/embed';
import { handIn } from '../../shared/messages/hand-in';
import { write } from '../../shared/messages/write';
import { Workspace } from '../../state/workspace/Workspace';
import { Bridge } from './bridge';
import { DownloadButton, DownloadText } from './DownloadText';
import { tellHost } from './host';
import { loadParts } from './parts';

const HandInDialog = lazy(() => import('../../state/hand-in/HandInDialog'));

export interface Assignment extends Pick<EmbedOptions, 'task' | 'help' | 'reader' | 'origin' | 'handin'> {
  /** Each is taken up whenever the host sends a new one. */
  restored?: FrameText;
  handInRequest?: object;
}

interface FramedTutorProps extends Assignment {
  document: DocumentStore;
  /** Of the stored text, if there is one. */
  id?: string;
  /** Beside the title. */
  actions?: ReactNode;
  /** Under the title. */
  children?: ReactNode;
  belowEditor?: ReactNode;
}

function SendButton({ document, bridge }: { document: DocumentStore; bridge: Bridge }): ReactElement {
  const answer = useStore(document, ({ text, examEnd }) => examEnd?.text ?? text);
  const [sent, setSent] = useState<string>();
  return (
    <>
      <span role="status">{sent === answer && t(embed.sent)}</span>
      <Button
        variant="primary"
        icon="upload"
        disabled={!answer.trim()}
        onClick={() => void bridge.sendUnseen().then(setSent)}
      >
        {t(embed.send)}
      </Button>
    </>
  );
}

/** With no host to take it, an answer leaves the frame as a link, as a file or by the clipboard. */
function HandInButton({ document, id = '' }: Pick<FramedTutorProps, 'document' | 'id'>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small icon="share" onClick={() => setOpen(true)}>
        {t(handIn.open)}
      </Button>
      {isOpen && (
        <Later>
          <HandInDialog isAnonymous writing={{ ...document.getState(), id }} onClose={() => setOpen(false)} />
        </Later>
      )}
    </>
  );
}

/** The workspace, with the page that frames it subscribed to its document. */
export function FramedTutor(props: FramedTutorProps): ReactElement {
  const { task, origin, handin, restored, handInRequest, document, id } = props;
  const bridge = useMemo(() => new Bridge(document, (message) => tellHost(origin, message)), [document, origin]);
  const isInExam = useStore(document, (state) => state.examEndsAt !== null);
  const hasText = useStore(document, (state) => state.text !== '');
  // A host that keeps the draft and has its own button, as a SCORM package does, makes its own offer of a file.
  const isHostsText = origin !== undefined && id === undefined && handin === 'host';
  const isBlind = origin !== undefined && helpOf(document.getState()) === 'none';

  useLayoutEffect(() => (origin ? bridge.start() : undefined), [bridge, origin]);
  useLayoutEffect(() => restored && bridge.restore(restored), [bridge, restored]);
  useEffect(() => void (handInRequest && bridge.handIn()), [bridge, handInRequest]);
  useEffect(() => void (isBlind && loadEngine()), [isBlind]);
  useEffect(() => {
    // After the editor is painted, and even where the task needs no models.
    requestAnimationFrame(() => setTimeout(() => void loadParts()));
  }, []);
  useLayoutEffect(() => {
    // With no network the page would not come back, and a host may not give back its draft.
    const isAtRisk = (): boolean => document.getState().text.trim() !== '' && (id === undefined || !navigator.onLine);
    framedText.setState({ isAtRisk, download: <DownloadButton document={document} /> }, true);
  }, [document, id]);

  return (
    <>
      <header className="row">
        <h1>
          <bdi>{task?.title || t(write.screen.freeTitle)}</bdi>
        </h1>
        {origin && (
          <p className="muted small">
            <Icon name="info" /> {t(embed.shared, { site: new URL(origin).host })}
          </p>
        )}
        {hasText && !isHostsText && (
          <div className="row text-actions">
            {!origin && !isInExam && <HandInButton document={document} id={id} />}
            <DownloadText document={document} />
            {!isInExam && props.actions}
          </div>
        )}
        <LanguagePicker />
      </header>
      {props.children}
      <Workspace
        key={id}
        compact
        reader={props.reader}
        belowEditor={props.belowEditor}
        document={document}
        actions={isBlind && handin !== 'host' && !isInExam && <SendButton document={document} bridge={bridge} />}
      />
    </>
  );
}
