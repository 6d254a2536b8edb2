import './lock.css';
import { useState, type FormEvent, type ReactElement } from 'react';
import { carryOver, findClearRows } from '../../../storage/vault/carry-over';
import { MIN_PASSPHRASE_LENGTH } from '../../../storage/vault/seal';
import type { Vault } from '../../../storage/vault/vault';
import { packRows } from '../../../storage/backup-file';
import { toRow } from '../../../storage/collection';
import { Button } from '../../shared/design/Button';
import { download } from '../../shared/design/download';
import { TextField } from '../../shared/design/Field';
import { Loading } from '../../shared/design/Loading';
import { t } from '../../shared/language/t';
import { portable } from '../../shared/messages/portable';
import { backupName } from '../../state/saved/backup-name';
import { COLLECTIONS } from '../../state/saved/collections';

const words = portable.lock;

// Not type="password": a browser that remembered it could fill it in on any other page from a disk.
const SECRET = {
  className: 'passphrase',
  autoComplete: 'off',
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
} as const;

/** Resolves to whether the passphrase was right. */
async function open(vault: Vault, passphrase: string, isNew: boolean): Promise<boolean> {
  if (!(await vault.unlock(passphrase, isNew))) return false;
  const clear = await findClearRows(vault, COLLECTIONS);
  if (clear.hasWork) {
    // The way back, should this passphrase be forgotten before the next set is marked.
    const [name, rows] = [backupName(), clear.entries.map(({ collection, value }) => toRow(collection, value))];
    download(`${name}.zip`, await packRows(rows, name), 'application/zip');
  }
  await carryOver(vault, COLLECTIONS, clear);
  return true;
}

interface PassphraseFormProps {
  vault: Vault;
  isNew: boolean;
  onOpen(): void;
}

export function PassphraseForm({ vault, isNew, onOpen }: PassphraseFormProps): ReactElement {
  const [state, setState] = useState<'working' | 'short' | 'different' | 'wrong' | 'failed'>();

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (state === 'working') return;
    const form = new FormData(event.currentTarget);
    const [first, second] = [String(form.get('first')).trim(), String(form.get('second')).trim()];
    if (isNew && first.length < MIN_PASSPHRASE_LENGTH) return setState('short');
    if (isNew && first !== second) return setState('different');
    setState('working');
    try {
      if (await open(vault, first, isNew)) onOpen();
      else setState('wrong');
    } catch {
      setState('failed');
    }
  }

  const error = state === 'wrong' || state === 'failed' ? t(words[state]) : undefined;
  return (
    <form className="stack" onSubmit={(event) => void submit(event)}>
      <TextField
        {...SECRET}
        name="first"
        autoFocus
        label={t(words.field)}
        hint={isNew ? t(words.hint) : undefined}
        error={state === 'short' ? t(words.short, { count: MIN_PASSPHRASE_LENGTH }) : error}
      />
      {isNew && (
        <TextField
          {...SECRET}
          name="second"
          label={t(words.again)}
          error={state === 'different' ? t(words.different) : undefined}
        />
      )}
      <div className="row">
        <Button type="submit" variant="primary" icon="lock">
          {t(isNew ? words.save : words.open)}
        </Button>
      </div>
      {state === 'working' && <Loading />}
    </form>
  );
}
