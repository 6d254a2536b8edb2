import { useRef, type ReactElement } from 'react';
import { Button } from '../../shared/design/Button';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { settings } from '../../shared/messages/settings';
import { useHandedOver } from '../../state/opening/hand-over';
import { ExportButton } from '../../state/saved/ExportButton';
import { askToPersist, usePersistence } from '../../state/saved/persistence';
import { Panel } from './Panel';
import { useOpenBackup } from './useOpenBackup';

const words = settings.backup;

function SevenDays(): ReactElement {
  return (
    <>
      <Notice tone="warning">{t(words.keep.safari)}</Notice>
      <h3>{t(words.move.title)}</h3>
      <ol className="numbered-list">
        <li>{t(words.move.download)}</li>
        <li>{t(words.move.install)}</li>
        <li>{t(words.move.open)}</li>
      </ol>
    </>
  );
}

function Keeping(): ReactElement | null {
  const persistence = usePersistence();
  if (!persistence) return null;
  if (persistence === 'seven-days') return <SevenDays />;
  return (
    <div className="row spread">
      <p className="muted small" aria-live="polite">
        {persistence === 'kept' ? t(words.keep.granted) : `${t(words.keep.text)} ${t(words.keep.often)}`}
      </p>
      {persistence === 'may-ask' && (
        <Button variant="quiet" small onClick={() => void askToPersist()}>
          {t(words.keep.ask)}
        </Button>
      )}
    </div>
  );
}

export function Backup(): ReactElement {
  const { button, report, restore } = useOpenBackup();
  const buttons = useRef<HTMLDivElement>(null);
  useHandedOver('#/settings', (file) => {
    // After the page has been put at its top.
    setTimeout(() => buttons.current?.scrollIntoView({ block: 'center' }));
    void restore([file]);
  });
  return (
    <Panel title={t(words.title)} text={t(words.text)}>
      <div ref={buttons} className="row">
        <ExportButton variant="primary" />
        {button}
      </div>
      {report}
      <Keeping />
    </Panel>
  );
}
