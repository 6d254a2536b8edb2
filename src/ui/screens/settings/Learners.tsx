import { useState, type FormEvent, type ReactElement } from 'react';
import { MAX_NAME_LENGTH, profiles, type Profile } from '../../../storage/records';
import { removeProfile } from '../../../storage/removal';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { ConfirmDialog, Dialog } from '../../shared/design/Dialog';
import { Choice, TextField } from '../../shared/design/Field';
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
    if (!name) return setError(words.nameMissing);
    const isTaken = all.some((other) => other.id !== profile?.id && other.name.toLowerCase() === name.toLowerCase());
    if (isTaken) return setError(words.nameTaken);
    if (profile) void database.put(profiles, { ...profile, name });
    else addProfile(name);
    announce(words.chosen(name));
    onClose();
  }

  return (
    <Dialog title={profile ? words.rename : words.add} onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <TextField
          name="name"
          label={words.name}
          defaultValue={profile?.name}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          error={error}
        />
        <div className="row">
          <Button type="submit" variant="primary">
            {words.save}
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
    <Panel title={words.title} text={words.text}>
      <fieldset>
        <legend className="visually-hidden">{words.current}</legend>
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
                  aria-label={words.remove(shownName(profile))}
                  onClick={() => setDoomed(profile)}
                />
              )}
            </li>
          ))}
        </ul>
      </fieldset>
      <div className="row">
        <Button icon="plus" onClick={() => setNaming(null)}>
          {words.add}
        </Button>
        <Button icon="write" onClick={() => setNaming(current)}>
          {words.rename}
        </Button>
      </div>
      {naming !== undefined && <NameDialog profile={naming} all={all} onClose={() => setNaming(undefined)} />}
      {doomed && (
        <ConfirmDialog
          danger
          title={words.removeTitle(shownName(doomed))}
          action={words.removeAction}
          onConfirm={() => void removeProfile(database, COLLECTIONS, doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          {words.removeText}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
