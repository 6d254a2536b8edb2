import { useMemo, useState, type ReactElement } from 'react';
import * as v from 'valibot';
import { classAnswersOf, isForOtherTask, newClassSet } from '../../../../classroom/class-set';
import { homeOf, setsOfTask } from '../../../../classroom/filing';
import { withoutRepeats } from '../../../../classroom/files/repeats';
import { setNameOf } from '../../../../classroom/files/set-name';
import {
  classAnswers,
  classSets,
  MAX_SET_ANSWERS,
  schoolClasses,
  setTasks,
  type ClassAnswer,
} from '../../../../classroom/records';
import { isSameTask } from '../../../../classroom/task-identity';
import { countWords } from '../../../../engine/text/tokens';
import { newId } from '../../../../storage/collection';
import { TASK_LIMITS, TaskSchema, type Task } from '../../../../storage/task';
import { formatTime } from '../../../shared/language/format';
import { navigate, type ScreenProps } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { Select, TextArea, TextField } from '../../../shared/design/Field';
import { Loading } from '../../../shared/design/Loading';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { classFiles } from '../../../shared/messages/class-files';
import { classSet } from '../../../shared/messages/class-set';
import { useOwnRecords, useProfile } from '../../../state/saved/profile';
import { homework } from '../../../shared/messages/homework';
import { markToo } from '../marking/marking';
import { answersIn, deskLink, newestFirst, save, saveAnswers, titleOf, useAnswers, useDeskRecord } from '../desk/desk';
import { DeskPage, Missing, ScaleSelect } from '../desk/parts';
import { ClassChoice } from '../people/ClassChoice';
import { putInClass } from '../people/people';
import { TypedMarksPage, useReturnedExport } from '../typed-marks/TypedMarksPage';
import { AnswerFiles } from './AnswerFiles';
import { PasteLinks } from './PasteLinks';
import { fileHandIns, openedAlone } from './receive';
import { useAnswerFiles, type AnswerFilesState } from './useAnswerFiles';

const words = classFiles.mark;
const TYPED = 'typed';
const FEWEST_PROMPT_WORDS = 6;

interface Choices {
  title: string;
  /** The id of a set task, `TYPED`, or empty. */
  taskId: string;
  prompt: string;
  scaleId: string | null;
  classId: string | null;
}

/** The task that most of the hand-ins answer. */
function taskOfHandIns({ answers }: AnswerFilesState): Task | undefined {
  const tasks = answers.flatMap(({ handIn }) => handIn?.task ?? []);
  const middle = tasks.toSorted((a, b) => a.prompt.localeCompare(b.prompt))[Math.floor(tasks.length / 2)];
  return middle && tasks.filter((task) => isSameTask(middle, task)).length * 2 > answers.length ? middle : undefined;
}

/** A form heads the answers with its question. */
function promptInHeading({ tables: [table] }: AnswerFilesState): string {
  const heading = table?.rows[table.headingRow]?.[table.columns.text ?? -1] ?? '';
  return countWords(heading) >= FEWEST_PROMPT_WORDS ? heading.slice(0, TASK_LIMITS.prompt) : '';
}

/** The answers in the class's other sets. Until a class is chosen, those of any set that came with a time. */
function useOtherAnswers(setId: string | undefined, classId: string | null): ClassAnswer[] | undefined {
  const [sets, answers] = [useOwnRecords(classSets), useOwnRecords(classAnswers)];
  return useMemo(() => {
    const others = sets?.filter((set) => set.id !== setId && (!classId || set.classId === classId));
    const ids = new Set(others?.map(({ id }) => id));
    return answers?.filter((answer) => ids.has(answer.setId) && (classId !== null || answer.handedInAt !== null));
  }, [sets, answers, setId, classId]);
}

/** The desk's one place to open any file or link. With a set's id in the path, files are added to that set. */
export default function MarkScreen({ path: [setId], query }: ScreenProps): ReactElement {
  const profile = useProfile();
  const existing = useDeskRecord(classSets, setId);
  const earlier = useAnswers(setId);
  const [chosen, setChosen] = useState<Partial<Choices>>({});
  const { classId } = existing ?? { classId: query.get('class'), ...chosen };
  const files = useAnswerFiles(earlier, useOtherAnswers(setId, classId));
  const ownTasks = useOwnRecords(setTasks)?.toSorted(newestFirst);
  const [today] = useState(Date.now);
  const [isSaving, setSaving] = useState(false);
  const [sets, stored] = [useOwnRecords(classSets), useOwnRecords(classAnswers)];
  const classes = useOwnRecords(schoolClasses) ?? [];
  const returned = useReturnedExport(files.tables, setId);
  const [areAnswers, setAreAnswers] = useState(false);
  if (!profile || existing === undefined || !earlier || !ownTasks || !sets || !stored) return <Loading />;
  if (setId && !existing) return <Missing />;
  if (returned && !areAnswers) return <TypedMarksPage {...returned} onDecline={() => setAreAnswers(true)} />;

  const handIns = files.answers.flatMap(({ handIn }) => handIn ?? []);
  const areHandIns = !existing && handIns.length > 0 && handIns.length === files.answers.length;
  const usual = taskOfHandIns(files);
  const known = usual && homeOf(usual, profile.id, { tasks: ownTasks, sets }).task;
  const handedIn = known ?? (usual && { id: usual.id, task: usual, scaleId: null });
  const tasks = handedIn && !known ? [handedIn, ...ownTasks] : ownTasks;
  const taskId = chosen.taskId ?? query.get('task') ?? handedIn?.id ?? '';
  const setTask = tasks.find(({ id }) => id === taskId);
  const { title, prompt, scaleId }: Omit<Choices, 'taskId' | 'classId'> = {
    title:
      setTask?.task.title ??
      setNameOf(files, files.answers) ??
      t(words.defaultName, { date: formatTime.shortDate(today) }),
    prompt: promptInHeading(files),
    scaleId: query.get('scale') ?? setTask?.scaleId ?? null,
    ...chosen,
  };
  const choose = (choice: Partial<Choices>): void => setChosen({ ...chosen, ...choice });
  // A task's answers stay together, unless the teacher says that these are another class's.
  const ofTask = setTask ? setsOfTask(setTask.task, sets) : [];
  const joined = areHandIns
    ? undefined
    : (ofTask.find((set) => set.classId === classId) ?? ofTask.find((set) => !classId || !set.classId));
  const into = existing ?? joined;
  const before = answersIn(stored, into?.id);
  const answers = joined ? withoutRepeats([files.answers], before).answers : files.answers;
  const isTooMany = before.length + answers.length > MAX_SET_ANSWERS;
  const ownClassId = classes.find(({ id }) => id === ownTasks.find((each) => each.id === taskId)?.classId)?.id;
  const shownClassId = classId ?? joined?.classId ?? ('classId' in chosen ? null : ownClassId) ?? null;
  const given = { classId: query.get('class'), scaleId: query.get('scale') };

  const task = existing ? existing.task : (setTask?.task ?? null);
  const strays = answers.filter(({ handIn }) => isForOtherTask({ task }, { ownTask: handIn?.task ?? null })).length;

  const add = (added: File[]): void => void openedAlone(added).then((isOpened) => isOpened || files.add(added));
  const mark = async (): Promise<void> => {
    setSaving(true);
    if (areHandIns) {
      await fileHandIns(handIns, [], given);
      files.clear();
      return setSaving(false);
    }
    const typed = taskId === TYPED && prompt.trim() ? v.parse(TaskSchema, { id: newId(), title: '', prompt }) : null;
    const chosenSet = { owner: profile.id, title, scaleId, classId: shownClassId, task: setTask?.task ?? typed };
    const set = into ?? newClassSet(chosenSet, answers);
    if (!into) save(classSets, set);
    else if (classId && !set.classId) putInClass(set, classId);
    await saveAnswers(classAnswersOf(set, answers, before.at(-1)?.number));
    markToo([set]);
    navigate(deskLink('class', set.id), { replace: true });
  };

  return (
    <DeskPage
      narrow
      title={existing ? t(words.addTitle, { set: titleOf(existing) }) : t(words.title)}
      lead={t(words.lead)}
      back={existing ? { href: deskLink('class', existing.id), label: titleOf(existing) } : undefined}
    >
      <AnswerFiles files={{ ...files, add }} />
      {files.answers.length === 0 && (
        <div className="card">
          <PasteLinks {...given} />
        </div>
      )}
      {areHandIns && <p>{t(homework.filing)}</p>}
      {files.answers.length + files.earlierRows > 0 && !existing && !areHandIns && (
        <section className="card stack" aria-label={t(words.settings)}>
          <h2>{t(words.settings)}</h2>
          {!joined && (
            <TextField label={t(words.name)} value={title} onChange={({ target }) => choose({ title: target.value })} />
          )}
          <ClassChoice value={shownClassId} onChange={(id) => choose({ classId: id })} />
          <Select
            label={t(words.task)}
            hint={t(words.taskHint)}
            value={taskId}
            onChange={({ target }) => choose({ taskId: target.value })}
          >
            <option value="">{t(words.noTask)}</option>
            <option value={TYPED}>{t(words.typed)}</option>
            {tasks.map(({ id, task }) => (
              <option key={id} value={id}>
                {task.title}
              </option>
            ))}
          </Select>
          {taskId === TYPED && (
            <TextArea
              label={t(words.prompt)}
              maxLength={TASK_LIMITS.prompt}
              value={prompt}
              onChange={({ target }) => choose({ prompt: target.value })}
            />
          )}
          {joined ? (
            <Notice>
              {t(homework.joins, { title: titleOf(joined) })}{' '}
              {answers.length < files.answers.length &&
                t(classFiles.repeats, { count: files.answers.length - answers.length })}
            </Notice>
          ) : (
            <ScaleSelect value={scaleId} onChange={(id) => choose({ scaleId: id })} />
          )}
        </section>
      )}
      {strays > 0 && !areHandIns && <Notice tone="warning">{t(classSet.otherTask.coming, { count: strays })}</Notice>}
      {isTooMany && <Notice tone="error">{t(words.tooMany, { most: MAX_SET_ANSWERS })}</Notice>}
      {answers.length > 0 && !isTooMany && (
        <div>
          <Button
            variant="primary"
            icon="check"
            disabled={isSaving || files.status === 'reading'}
            onClick={() => void mark()}
          >
            {t(words.start, { count: answers.length })}
          </Button>
        </div>
      )}
    </DeskPage>
  );
}
