import type { ReactElement } from 'react';
import { homeOf } from '../../../classroom/filing';
import type { HandIn } from '../../../classroom/hand-in';
import { handInLink } from '../../../classroom/links';
import type { Arrivals } from '../../../classroom/received';
import { classSets, setTasks } from '../../../classroom/records';
import { profiles, writings, type Profile } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Loading } from '../../shared/design/Loading';
import { SendLink } from '../../shared/files/SendLink';
import { t } from '../../shared/language/t';
import { fromTeacher } from '../../shared/messages/from-teacher';
import { shell } from '../../shared/messages/shell';
import { LINKED_SITE } from '../../shared/site/linked-site';
import { handOver } from '../../state/opening/hand-over';
import { useRecords } from '../../state/saved/database';
import { chooseProfile } from '../../state/saved/profile';
import { OpenAtOnce } from './OpenAtOnce';
import { writingOf } from './whose';

const words = fromTeacher.handIn;

interface HandInArrivalProps {
  /** The first of the hand-ins that arrived. */
  handIn: HandIn;
  arrivals: Arrivals;
  profile: Profile;
}

/** A hand-in goes unasked only to a desk that has its task, so a learner who taps their own link makes no desk. */
export function HandInArrival({ handIn, arrivals, profile }: HandInArrivalProps): ReactElement {
  const [everyone, texts] = [useRecords(profiles), useRecords(writings)];
  const [tasks, sets] = [useRecords(setTasks), useRecords(classSets)];
  if (!everyone || !texts || !tasks || !sets) return <Loading />;
  const teacher = [profile, ...everyone].find(({ id }) => {
    const home = homeOf(handIn.task, id, { tasks, sets });
    return home.task ?? home.set;
  });
  function file(): void {
    if (teacher) chooseProfile(teacher);
    handOver('#/teacher', arrivals);
  }
  if (teacher?.id === profile.id) return <OpenAtOnce open={file} />;

  const written = writingOf(handIn, texts);
  const isOwn = written?.owner === profile.id;
  const link = LINKED_SITE && handInLink(LINKED_SITE, handIn)?.link;
  return (
    <section className="card stack">
      <h2>{isOwn ? t(words.own.title) : t(words.title, { name: handIn.name })}</h2>
      <p>{t(isOwn ? words.own.text : words.text)}</p>
      <div className="row">
        {link && <SendLink link={link} caption={handIn.name} copied={t(shell.copied)} />}
        {isOwn && (
          <a className="button" href={`#/write?text=${written.id}`}>
            {t(words.own.open)}
          </a>
        )}
      </div>
      {!isOwn && (
        <>
          <h3>{t(words.teacher.title)}</h3>
          {!teacher && <p>{t(words.teacher.text)}</p>}
          <div>
            <Button icon="teacher" onClick={file}>
              {t(words.teacher.action)}
            </Button>
          </div>
        </>
      )}
    </section>
  );
}
