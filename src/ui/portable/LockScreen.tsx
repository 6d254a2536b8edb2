import { useState, type ReactElement } from 'react';
import type { Vault } from '../../storage/vault/vault';
import { Button } from '../shared/design/Button';
import { Notice } from '../shared/design/Notice';
import { LanguagePicker } from '../shared/design/LanguagePicker';
import { useLanguage } from '../shared/language/useLanguage';
import { t } from '../shared/language/t';
import { portable } from '../shared/messages/portable';
import { shell } from '../shared/messages/shell';
import { PassphraseForm } from '../app/portable/PassphraseForm';

const words = portable.lock;

interface LockScreenProps {
  vault: Vault;
  hasLocks: boolean;
  /** An earlier release has left work that is not encrypted. */
  hasClearWork: boolean;
  onOpen(): void;
}

export function LockScreen({ vault, hasLocks, hasClearWork, onOpen }: LockScreenProps): ReactElement {
  const [isNew, setNew] = useState(!hasLocks);
  useLanguage();
  return (
    <main className="lock-screen stack">
      <div className="row spread">
        <span className="wordmark">{t(shell.name)}</span>
        <div className="row">
          <LanguagePicker />
        </div>
      </div>
      <div className="card stack">
        <h1>{t(isNew ? words.choose : words.enter)}</h1>
        <p className="muted">{t(isNew ? words.why : words.locked)}</p>
        {hasClearWork && <Notice>{t(words.earlier)}</Notice>}
        {isNew && hasLocks && <Notice>{t(words.afresh)}</Notice>}
        <PassphraseForm key={String(isNew)} vault={vault} isNew={isNew} onOpen={onOpen} />
      </div>
      {hasLocks && (
        <div>
          <Button variant="quiet" onClick={() => setNew(!isNew)}>
            {t(isNew ? words.back : words.forgot)}
          </Button>
        </div>
      )}
    </main>
  );
}
