import { useState, type ReactElement } from 'react';
import { restoreBackup, type Change, type Outcome } from '../../../storage/backup';
import type { Refusal } from '../../../storage/backup-file';
import { hasWork, ownerOf, type Entry } from '../../../storage/joining';
import { profiles, type Profile } from '../../../storage/records';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { FileButton } from '../../shared/design/FileButton';
import { Loading } from '../../shared/design/Loading';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { settings } from '../../shared/messages/settings';
import { COLLECTIONS } from '../../state/saved/collections';
import { database } from '../../state/saved/database';
import { noteBackup } from '../../state/saved/last-backup';
import { noteMovedIn } from '../../state/saved/persistence';
import { chooseProfile, shownName, useProfile, useProfileStore } from '../../state/saved/profile';
import { Brought, Differences, isDeskWork } from './Brought';

const words = settings.backup;
const SAMPLES = 3;
const SAMPLE_LENGTH = 80;

function explain(refusal: Refusal): string {
  if (refusal.cause === 'damaged') return t(words.causes.damaged, { place: refusal.place });
  return refusal.cause === 'too-large'
    ? t(words.causes['too-large'], { megabytes: refusal.megabytes })
    : t(words.causes[refusal.cause]);
}

/** The blank profile of a first visit is nobody. */
const isNobody = (profile: Profile): boolean =>
  !profile.name && profile.settings.ownWords.length === 0 && !hasWork(database, COLLECTIONS, profile);

const gainsOf = (changed: Change[], { id }: Profile): Change[] =>
  changed.filter(({ value }) => value.id === id || ownerOf(value) === id);

/** The other learners here who gained work, those with the most first. */
function othersIn(changed: Change[], current: Profile | null): Profile[] {
  return (database.loaded(profiles) ?? [])
    .map((profile) => ({ profile, gains: gainsOf(changed, profile).length }))
    .filter(({ profile, gains }) => profile.id !== current?.id && gains > 0)
    .sort((a, b) => b.gains - a.gains)
    .map(({ profile }) => profile);
}

/** On a new device, the one who opens a backup is most likely its main learner. */
function showRestoredWork(changed: Change[]): void {
  const current = useProfileStore.getState().profile;
  const [restored] = othersIn(changed, current);
  if (!current || !restored || !isNobody(current)) return;
  chooseProfile(restored);
  void database.remove(profiles, [current.id]);
}

function OtherLearners({ changed }: { changed: Change[] }): ReactElement[] {
  return othersIn(changed, useProfile()).map((profile) => (
    <a
      key={profile.id}
      className="button small"
      href={gainsOf(changed, profile).some(isDeskWork) ? '#/teacher' : '#/drafts'}
      onClick={() => chooseProfile(profile)}
    >
      {t(words.workOf, { name: shownName(profile) })}
    </a>
  ));
}

interface Question {
  work: Entry[];
  answer(isMine: boolean): void;
}

/** The titles of a teacher's classes and sets, and the beginnings of texts. */
function samplesOf(work: Entry[]): string[] {
  const said = (field: string): string[] => work.map(({ value }) => String(Reflect.get(value, field) ?? '').trim());
  const all = new Set([...said('title'), ...said('text')].filter(Boolean));
  return [...all]
    .slice(0, SAMPLES)
    .map((text) => (text.length > SAMPLE_LENGTH ? `${text.slice(0, SAMPLE_LENGTH)}…` : text));
}

function Whose({ work, answer }: Question): ReactElement {
  const actions = (
    <>
      <Button small onClick={() => answer(true)}>
        {t(words.whose.mine)}
      </Button>
      <Button small onClick={() => answer(false)}>
        {t(words.whose.other)}
      </Button>
    </>
  );
  return (
    <Notice tone="warning" title={t(words.whose.title)} actions={actions}>
      {t(words.whose.text)}
      <ul className="work-samples" lang="en" dir="ltr">
        {samplesOf(work).map((sample, index) => (
          <li key={index}>{sample}</li>
        ))}
      </ul>
    </Notice>
  );
}

function Report({ state }: { state: Outcome | Question | 'working' }): ReactElement {
  if (state === 'working') return <Loading />;
  if ('answer' in state) return <Whose {...state} />;
  if (state.refusal) {
    return (
      <Notice tone="error" title={t(words.refused)}>
        {explain(state.refusal)}
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="success" title={t(words.restored)} actions={<OtherLearners changed={state.changed} />}>
        {state.changed.length === 0 && t(words.nothingNew)}
      </Notice>
      <Differences changed={state.changed} />
      {state.changed.length > 0 && <Brought changed={state.changed} />}
    </>
  );
}

interface BackupOpener {
  button: ReactElement;
  report: ReactElement | undefined;
  restore(files: File[]): Promise<void>;
}

/** The button that opens a backup, and what it has to ask or to report. */
export function useOpenBackup(): BackupOpener {
  const [state, setState] = useState<Outcome | Question | 'working'>();

  async function askWhose(work: Entry[]): Promise<string | undefined> {
    const current = useProfileStore.getState().profile;
    if (!current || isNobody(current) || samplesOf(work).length === 0) return undefined;
    announce(t(words.whose.title));
    const isMine = await new Promise<boolean>((answer) => setState({ work, answer }));
    setState('working');
    return isMine ? current.id : undefined;
  }

  async function restore([file]: File[]): Promise<void> {
    if (!file) return;
    setState('working');
    const outcome = await restoreBackup(database, COLLECTIONS, file, askWhose);
    if (!outcome.refusal) {
      noteMovedIn();
      // The last backup from this browser lacks what has just come.
      if (outcome.changed.length > 0) noteBackup(0);
      showRestoredWork(outcome.changed);
      announce(t(outcome.changed.length === 0 ? words.nothingNew : words.restored));
    }
    setState(outcome);
  }

  const button = (
    <FileButton accept=".zip,.json,application/zip,application/json" onFiles={(files) => void restore(files)}>
      {t(words.restore)}
    </FileButton>
  );
  return { button, restore, report: state && <Report state={state} /> };
}
