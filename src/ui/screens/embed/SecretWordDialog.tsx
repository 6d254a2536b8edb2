import { useState, type ReactElement } from 'react';
import { locks } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Dialog } from '../../shared/design/Dialog';
import { t } from '../../shared/language/t';
import { embed } from '../../shared/messages/embed';
import { handIn } from '../../shared/messages/hand-in';
import { database } from '../../state/saved/database';
import { isSecretEnough, lockFor } from './earlier-texts';
import { SecretFields, type Secret } from './SecretFields';

export default function SecretWordDialog({ owner, onClose }: { owner: string; onClose(): void }): ReactElement {
  const [secret, setSecret] = useState<Secret>({ name: '', word: '' });
  const [errors, setErrors] = useState<Partial<Secret>>({});

  function save(): void {
    const { name, word } = secret;
    if (!name.trim()) return setErrors({ name: t(handIn.noName) });
    if (!isSecretEnough(name, word)) return setErrors({ word: t(embed.secret.tooEasy) });
    void database.put(locks, lockFor(owner, name, word));
    onClose();
  }

  return (
    <Dialog title={t(embed.secret.choose)} onClose={onClose}>
      <p>{t(embed.secret.lead)}</p>
      <SecretFields secret={secret} errors={errors} onChange={setSecret} onEnter={save} />
      <div>
        <Button variant="primary" onClick={save}>
          {t(embed.secret.save)}
        </Button>
      </div>
    </Dialog>
  );
}
