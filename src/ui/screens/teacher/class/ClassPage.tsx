import { lazy, useDeferredValue, useState, type ReactElement } from 'react';
import { isAnswered } from '../../../../classroom/class-set';
import { classAnswers, classSets } from '../../../../classroom/records';
import { isMarkedByTeacher } from '../../../../classroom/edited-answer';
import { notHandedIn } from '../../../../classroom/work';
import { formatTime } from '../../../shared/language/format';
import { navigate } from '../../../shared/site/address';
import { Later } from '../../../state/recovery/Later';
import { Button } from '../../../shared/design/Button';
import { TextField } from '../../../shared/design/Field';
import { Icon } from '../../../shared/design/Icon';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { classSet as words } from '../../../shared/messages/class-set';
import { scale as scaleWords } from '../../../shared/messages/scale';
import { teacher } from '../../../shared/messages/teacher';
import { SetBackup } from './SetBackup';
import { change, deskLink, nameOf, titleOf, useNamesHidden, writer } from '../desk/desk';
import { Differences } from '../marking/Differences';
import { ExportButtons } from '../desk/ExportButtons';
import { DeleteButton, DeskPage, HideNamesButton, ScaleSelect } from '../desk/parts';
import { ClassChoice } from '../people/ClassChoice';
import { PossibleDuplicates } from '../people/PossibleDuplicates';
import { putInClass, useHider } from '../people/people';
import { offerUndo, together } from '../desk/undo';
import { RubricChoice } from '../rubric/RubricChoice';
import { ClassReader } from './ClassReader';
import { ClassTable } from './ClassTable';
import { cancelMarking, isBusy, startMarking, useMarking } from '../marking/marking';
import { MarkingStatus, useMarkingStatus } from '../marking/MarkingStatus';
import { Overview } from './Overview';
import { rowsOf } from './spreadsheet';
import type { ClassView } from '../marking/view';

const GradebookDialog = lazy(() => import('../give-back/GradebookDialog'));

/** As a date field holds it, in the teacher's own time zone. */
const dayOf = (time: number): string => new Date(time).toLocaleDateString('sv');

function Settings({ view: { set, answers, people } }: { view: ClassView }): ReactElement {
  const remove = (): void => {
    if (useMarking.getState().setIds.includes(set.id)) cancelMarking();
    navigate(deskLink(), { replace: true });
    const ids = answers.map(({ id }) => id);
    offerUndo(t(changes.done.set), together(writer.remove(classAnswers, ids), writer.remove(classSets, [set.id])));
  };
  const setDay = (day: string): void => {
    const createdAt = Date.parse(`${day}T12:00`);
    if (createdAt > 0) change(classSets, set.id, { createdAt });
  };
  return (
    <section className="card stack no-print" aria-label={t(words.settings.title)}>
      <div className="row spread">
        <h2>{t(words.settings.title)}</h2>
        <DeleteButton name={titleOf(set)} text={t(words.settings.remove)} onDelete={remove} />
      </div>
      {set.task && <p className="learner-text">{set.task.prompt}</p>}
      <div className="desk-columns">
        <TextField
          label={t(words.settings.name)}
          value={set.title}
          onChange={({ target }) => change(classSets, set.id, { title: target.value })}
        />
        <ClassChoice value={people.schoolClass?.id ?? null} onChange={(classId) => putInClass(set, classId)} />
        <TextField
          type="date"
          label={t(words.settings.date)}
          defaultValue={dayOf(set.createdAt)}
          onChange={({ target }) => setDay(target.value)}
        />
        <RubricChoice set={set} />
        <ScaleSelect
          value={set.scaleId}
          hint={t(words.settings.scaleHint)}
          onChange={(scaleId) => {
            change(classSets, set.id, { scaleId });
            startMarking({ ...set, scaleId });
          }}
        />
      </div>
    </section>
  );
}

function Learners({ view }: { view: ClassView }): ReactElement {
  const { set, scale, works, people } = view;
  const isHidden = useNamesHidden();
  const [isSending, setSending] = useState(false);
  const missing = notHandedIn(people.roster, works);
  return (
    <section className="card stack" aria-label={t(words.table.title)}>
      <div className="row spread">
        <h2>{t(words.table.title)}</h2>
        <div className="row">
          <Button small icon="upload" onClick={() => setSending(true)}>
            {t(words.gradebook)}
          </Button>
          <ExportButtons title={titleOf(set)} sheet={t(words.table.title)} rows={() => rowsOf(view)} />
        </div>
      </div>
      {scale && !scale.trained.agreement.isBetter && (
        <Notice tone="warning" title={t(scaleWords.result.noBetter)}>
          {t(scaleWords.result.noBetterText)}
        </Notice>
      )}
      <ClassTable view={view} />
      {missing.length > 0 && (
        <Notice title={t(words.missing, { count: missing.length })}>
          {missing.map((one) => nameOf(one, isHidden)).join(' · ')}
        </Notice>
      )}
      <p className="muted small">{t(teacher.notFor.levels)}</p>
      {isSending && (
        <Later>
          <GradebookDialog view={view} onClose={() => setSending(false)} />
        </Later>
      )}
    </section>
  );
}

export function ClassPage({ view }: { view: ClassView }): ReactElement {
  const { set, answers, scale, people } = view;
  const status = useMarkingStatus([set]);
  // Typing a mark does not wait for the charts.
  const deferredView = useDeferredValue(view);
  const answered = view.works.map(({ answer }) => answer).filter(isAnswered);
  const first = answered.find((answer) => !isMarkedByTeacher(answer)) ?? answered[0];
  const { schoolClass } = people;
  const hide = useHider(people);
  return (
    <DeskPage
      title={titleOf(set)}
      lead={formatTime.shortDate(set.createdAt)}
      back={schoolClass && { href: deskLink('term', schoolClass.id), label: titleOf(schoolClass) }}
      actions={
        <>
          <HideNamesButton />
          <a className="button" href={deskLink('mark', set.id)}>
            <Icon name="plus" /> {t(words.add)}
          </a>
          <a className="button" href={deskLink('class', set.id, 'sheets')}>
            <Icon name="print" /> {t(words.sheets)}
          </a>
          {first && (
            <a className="button primary" href={deskLink('class', set.id, first.id)}>
              <Icon name="write" /> {t(words.start)}
            </a>
          )}
        </>
      }
    >
      <MarkingStatus sets={[set]} answers={answers} scale={scale} />
      <ClassReader set={set} answers={answers} />
      <SetBackup setId={set.id} answers={view.works.map(({ answer }) => answer)} />
      <Differences collection={classSets} record={set} people={people} hide={hide} />
      <PossibleDuplicates people={people} setId={set.id} />
      {!isBusy(status) && <Overview view={deferredView} />}
      <Learners view={view} />
      <Settings view={view} />
    </DeskPage>
  );
}
