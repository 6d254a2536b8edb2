import { useMemo, type ReactElement } from 'react';
import { asEdited, isMarkedByTeacher } from '../../../../classroom/edited-answer';
import { setOfTask, setsOfTask } from '../../../../classroom/filing';
import { scales, schoolClasses, setTasks, type ClassSet, type SetTask } from '../../../../classroom/records';
import { countsForSet, notHandedIn, worksOf, type Work } from '../../../../classroom/work';
import { Icon } from '../../../shared/design/Icon';
import { Loading } from '../../../shared/design/Loading';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { homework } from '../../../shared/messages/homework';
import { useOwnRecords } from '../../../state/saved/profile';
import { answersIn, change, deskLink, nameOf, titleOf, useDeskRecord, useNamesHidden } from '../desk/desk';
import { ScoreChip } from '../desk/parts';
import { PasteLinks } from '../import/PasteLinks';
import { MarkingStatus } from '../marking/MarkingStatus';
import { workName } from '../marking/view';
import { ClassChoice } from '../people/ClassChoice';
import { putInClass, usePeople } from '../people/people';
import { PossibleDuplicates } from '../people/PossibleDuplicates';

const words = homework.task;

function Writers({ works }: { works: Work[] }): ReactElement {
  const isHidden = useNamesHidden();
  return (
    <ul className="handed-in plain-list">
      {works.map((work) => {
        const { answer } = work;
        const { cefr } = asEdited(answer);
        return (
          <li key={answer.id}>
            <a href={deskLink('class', answer.setId, answer.id)}>{workName(work, isHidden)}</a>
            {isMarkedByTeacher(answer) && (
              <span role="img" aria-label={t(classSet.table.done)}>
                <Icon name="check" />
              </span>
            )}
            {cefr !== null && <ScoreChip cefr={cefr} />}
          </li>
        );
      })}
    </ul>
  );
}

function NextSteps({ set, works }: { set: ClassSet; works: Work[] }): ReactElement {
  const unchecked = works.find(({ answer }) => !isMarkedByTeacher(answer));
  return (
    <div className="row">
      {unchecked && (
        <a className="button primary" href={deskLink('class', set.id, unchecked.answer.id)}>
          <Icon name="write" /> {t(classSet.start)}
        </a>
      )}
      <a className={unchecked ? 'button' : 'button primary'} href={deskLink('class', set.id, 'sheets')}>
        <Icon name="share" /> {t(words.giveBack)}
      </a>
      <a className="button" href={deskLink('class', set.id)}>
        <Icon name="progress" /> {t(words.set)}
      </a>
    </div>
  );
}

/** Who has handed a task in and who has not, with the ways to add more and to go on. */
export function HandIns({ saved, sets }: { saved: SetTask; sets: ClassSet[] }): ReactElement {
  const set = setOfTask(saved, sets);
  const classId = set ? set.classId : saved.classId;
  const schoolClass = useDeskRecord(schoolClasses, classId);
  const scale = useDeskRecord(scales, set?.scaleId) ?? undefined;
  const people = usePeople(set ?? schoolClass);
  const isHidden = useNamesHidden();
  const answers = useMemo(() => answersIn(people?.answers ?? [], set?.id), [people, set]);
  const works = useMemo(
    () => (set && people ? worksOf(set, answers, people.roster).filter(countsForSet) : []),
    [set, answers, people],
  );
  const classes = useOwnRecords(schoolClasses);
  if (!classes || (set && !people)) return <Loading />;

  const missing = people ? notHandedIn(people.roster, works) : [];
  const count = new Set(works.map(({ learner }) => learner)).size;
  function choose(chosen: string | null): void {
    change(setTasks, saved.id, { classId: chosen });
    if (set) putInClass(set, chosen);
  }
  return (
    <>
      {set && people && <PossibleDuplicates people={people} setId={set.id} />}
      <section className="card stack" aria-label={t(words.title)}>
        <div className="row spread">
          <h2>
            {schoolClass && count + missing.length > 0
              ? t(words.countOf, { count, all: count + missing.length })
              : t(words.count, { count })}
          </h2>
          {set && works.length > 0 && <NextSteps set={set} works={works} />}
        </div>
        {set && <MarkingStatus sets={[set]} answers={answers} scale={scale} />}
        {works.length > 0 && <Writers works={works} />}
        {missing.length > 0 && (
          <p>
            <strong>{t(words.missing)}</strong> {missing.map((one) => nameOf(one, isHidden)).join(' · ')}
          </p>
        )}
        <div className="desk-columns">
          <div className="stack tight">
            <PasteLinks />
            <div>
              <a className="button" href={`${deskLink('mark')}?${new URLSearchParams({ task: saved.id })}`}>
                <Icon name="upload" /> {t(homework.files)}
              </a>
            </div>
          </div>
          <ClassChoice value={schoolClass?.id ?? null} onChange={choose} />
        </div>
        {setsOfTask(saved.task, sets)
          .filter((other) => other !== set)
          .map((other) => (
            <a key={other.id} href={deskLink('class', other.id)}>
              {t(words.otherSet, { title: titleOf(classes.find(({ id }) => id === other.classId) ?? other) })}
            </a>
          ))}
      </section>
    </>
  );
}
