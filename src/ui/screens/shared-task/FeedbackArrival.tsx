import { useState, type ReactElement } from 'react';
import type { Feedback } from '../../../classroom/feedback-file';
import { setTasks, classSets } from '../../../classroom/records';
import { newId } from '../../../storage/collection';
import { MAX_NAME_LENGTH, profiles, writings, type Profile } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Loading } from '../../shared/design/Loading';
import { t } from '../../shared/language/t';
import { fromTeacher } from '../../shared/messages/from-teacher';
import { useRecords } from '../../state/saved/database';
import { addProfile, chooseProfile, shownName } from '../../state/saved/profile';
import { OpenAtOnce } from './OpenAtOnce';
import { beginRevision } from './revision';
import { addresseeOf } from './whose';

const words = fromTeacher.feedback;

/** Feedback joins a learner's own work unasked only if it is theirs, or if nobody has used this browser. */
export function FeedbackArrival({ feedback, profile }: { feedback: Feedback; profile: Profile }): ReactElement {
  const [everyone, texts] = [useRecords(profiles), useRecords(writings)];
  const [tasks, sets] = [useRecords(setTasks), useRecords(classSets)];
  const [isChosen, setChosen] = useState(false);
  if (!everyone || !texts || !tasks || !sets || isChosen) return <Loading />;
  const addressee = addresseeOf(feedback, everyone, texts);
  const isUnused = !everyone.some(({ name }) => name) && !texts.some(({ text }) => text) && !tasks[0] && !sets[0];
  if (addressee?.id === profile.id || isUnused) return <OpenAtOnce open={() => beginRevision(feedback, profile.id)} />;

  const name = feedback.name.slice(0, MAX_NAME_LENGTH);
  function openAs(owner: string): void {
    setChosen(true);
    void beginRevision(feedback, owner);
  }
  function openAsAddressee(): void {
    const id = addressee?.id ?? newId();
    if (addressee) chooseProfile(addressee);
    else addProfile(name, id);
    openAs(id);
  }
  return (
    <section className="card stack">
      <h2>{t(words.title, { name })}</h2>
      <p>{addressee ? t(words.elsewhere, { name: shownName(addressee) }) : t(words.notHere)}</p>
      <div className="row">
        <Button variant={addressee ? undefined : 'primary'} onClick={() => openAs(profile.id)}>
          {t(words.mine)}
        </Button>
        <Button variant={addressee && 'primary'} icon="person" onClick={openAsAddressee}>
          {addressee ? t(words.change, { name: shownName(addressee) }) : t(words.add, { name })}
        </Button>
      </div>
    </section>
  );
}
