import { useState, type FormEvent, type ReactElement } from 'react';
import { MAX_NAME_LENGTH, profiles, type Profile } from '../../../storage/records';
import { removeProfile } from '../../../storage/removal';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { ConfirmDialog, Dialog } from '../../shared/design/Dialog';
import { Choice, TextField } from '../../shared/design/Field';
import { t } from '../../shared/language/t';
import { settings } from '../../shared/messages/settings';
import { COLLECTIONS } from '../../state/saved/collections';
import { database, useRecords } from '../../state/saved/database';
import { addProfile, chooseProfile, shownName } from '../../state/saved/profile';
import { Panel } from './Panel';

const words = settings.learners;

interface NameDialogProps {
  /** Null for a new learner. */
  profile: Profile | null;
  all: Profile[];
  onClose(): void;
}

function NameDialog({ profile, all, onClose }: NameDialogProps): ReactElement {
  const [error, setError] = useState<string>();

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get('name')).trim();
    if (!name) return setError(t(words.nameMissing));
    const isTaken = all.some((other) => other.id !== profile?.id && other.name.toLowerCase() === name.toLowerCase());
    if (isTaken) return setError(t(words.nameTaken));
    if (profile) void database.put(profiles, { ...profile, name });
    else addProfile(name);
    announce(t(words.chosen, { name }));
    onClose();
  }

  return (
    <Dialog title={t(profile ? words.rename : words.add)} onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <TextField
          name="name"
          label={t(words.name)}
          defaultValue={profile?.name}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          error={error}
        />
        <div className="row">
          <Button type="submit" variant="primary">
            {t(words.save)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function Learners({ current }: { current: Profile }): ReactElement {
  const all = (useRecords(profiles) ?? []).toSorted((a, b) => a.createdAt - b.createdAt);
  const [naming, setNaming] = useState<Profile | null>();
  const [doomed, setDoomed] = useState<Profile>();

  return (
    <Panel title={t(words.title)} text={t(words.text)}>
      <fieldset>
        <legend className="visually-hidden">{t(words.current)}</legend>
        <ul className="plain-list learner-list">
          {all.map((profile) => (
            <li key={profile.id}>
              <Choice
                type="radio"
                name="learner"
                label={shownName(profile)}
                checked={profile.id === current.id}
                onChange={() => chooseProfile(profile)}
              />
              {all.length > 1 && (
                <Button
                  variant="quiet"
                  small
                  icon="bin"
                  aria-label={t(words.remove, { name: shownName(profile) })}
                  onClick={() => setDoomed(profile)}
                />
              )}
            </li>
          ))}
        </ul>
      </fieldset>
      <div className="row">
        <Button icon="plus" onClick={() => setNaming(null)}>
          {t(words.add)}
        </Button>
        <Button icon="write" onClick={() => setNaming(current)}>
          {t(words.rename)}
        </Button>
      </div>
      {naming !== undefined && <NameDialog profile={naming} all={all} onClose={() => setNaming(undefined)} />}
      {doomed && (
        <ConfirmDialog
          danger
          title={t(words.removeTitle, { name: shownName(doomed) })}
          action={t(words.removeAction)}
          onConfirm={() => void removeProfile(database, COLLECTIONS, doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          {t(words.removeText)}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
