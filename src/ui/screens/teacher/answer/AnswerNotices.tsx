import type { ReactElement } from 'react';
import { classAnswers, classSets, toMarkAgain, type ClassAnswer, type ClassSet } from '../../../../classroom/records';
import { markOf } from '../../../../classroom/rubric';
import { isSameTask } from '../../../../classroom/task-identity';
import type { Work } from '../../../../classroom/work';
import { halfLevelOf } from '../../../../engine/scales';
import { navigate } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { classSet } from '../../../shared/messages/class-set';
import { database } from '../../../state/saved/database';
import { useOwnRecords } from '../../../state/saved/profile';
import { startMarking } from '../marking/marking';
import { doubtsOf, notesOf, type ClassView } from '../marking/view';
import { answersIn, change, deskLink, revise, titleOf, useNamesHidden } from '../desk/desk';
import { Differences } from '../marking/Differences';
import { useHider } from '../people/people';
import { Doubts } from './Rulings';

const words = classSet.answer;

function OtherTask({ set, answer }: { set: ClassSet; answer: ClassAnswer }): ReactElement | null {
  const { ownTask } = answer;
  const home = useOwnRecords(classSets)?.find(
    ({ task, classId }) => classId === set.classId && task && ownTask && isSameTask(task, ownTask),
  );
  function count(): void {
    revise(classAnswers, answer.id, (now) => ({ ...toMarkAgain(now), ownTask: set.task }));
    startMarking(set);
  }
  function move(to: ClassSet): void {
    const last = answersIn(database.loaded(classAnswers) ?? [], to.id).at(-1)?.number ?? 0;
    navigate(deskLink('class', to.id, answer.id), { replace: true });
    change(classAnswers, answer.id, { setId: to.id, number: last + 1 });
  }
  const actions = (
    <>
      {home && <Button onClick={() => move(home)}>{t(classSet.otherTask.move, { title: titleOf(home) })}</Button>}
      <Button onClick={count}>{t(classSet.otherTask.count)}</Button>
    </>
  );
  return (
    ownTask && (
      <Notice tone="warning" title={t(classSet.otherTask.title, { title: titleOf(ownTask) })} actions={actions}>
        {t(classSet.otherTask.text)}
      </Notice>
    )
  );
}

export function AnswerNotices({ view, work }: { view: ClassView; work: Work }): ReactElement {
  const { answer, blank } = work;
  const hide = useHider(view.people);
  const isHidden = useNamesHidden();
  const doubts = doubtsOf(work, view, isHidden);
  const saidElsewhere = [t(changes.differences.note), t(classSet.notes.unfinished), ...doubts.map(({ text }) => text)];
  const notes = notesOf({ ...work, isForOtherTask: false }, view, isHidden).filter(
    (note) => !saidElsewhere.includes(note),
  );
  const onBlank = [blank && markOf(blank, work.rubric), blank?.comment].filter((typed) => typed?.trim()).join(' · ');
  const latest = work.drafts.at(-1) ?? answer;
  const [first, now] = [answer.result, answer.again?.result];
  const levelOf = (result?: typeof first): string | undefined =>
    result?.scores ? halfLevelOf(result.scores.cefr) : undefined;
  const oldLevel = now && first?.models !== now.models && levelOf(first) !== levelOf(now) && levelOf(first);
  return (
    <>
      {latest !== answer && (
        <Notice actions={<a href={deskLink('class', latest.setId, latest.id)}>{t(words.latest)}</a>}>
          {t(words.earlier)}
        </Notice>
      )}
      {work.isForOtherTask && <OtherTask set={view.set} answer={answer} />}
      {notes.length > 0 && <Notice tone="warning">{notes.join(' · ')}</Notice>}
      <Doubts answer={answer} doubts={doubts} />
      <Differences collection={classAnswers} record={answer} people={view.people} hide={hide} />
      {onBlank && <p className="muted small">{t(words.onBlank, { typed: hide(onBlank) })}</p>}
      {oldLevel && <p className="muted small">{t(words.renewed, { level: oldLevel })}</p>}
    </>
  );
}
