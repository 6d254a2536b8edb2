import { useState, type FormEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { setTasks, type SetTask } from '../../../../classroom/records';
import { LEVELS } from '../../../../engine/scales';
import { newId } from '../../../../storage/collection';
import { allows, GENRES, HELP_LEVELS, READER_CHOICES, type Help } from '../../../../storage/task';
import { navigate, type ScreenProps } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { ConfirmDialog } from '../../../shared/design/Dialog';
import { Choice, Select, TextArea, TextField } from '../../../shared/design/Field';
import { Loading } from '../../../shared/design/Loading';
import { t } from '../../../shared/language/t';
import { genres } from '../../../shared/messages/prompts';
import { setTask } from '../../../shared/messages/set-task';
import { LIBRARY } from '../../../shared/tasks/library';
import { megabytes } from '../../../state/reader/files';
import { useProfile } from '../../../state/saved/profile';
import { deskLink, save, useDeskRecord, type Typed } from '../desk/desk';
import { DeskPage, Missing, ScaleSelect } from '../desk/parts';
import { ClassChoice } from '../people/ClassChoice';
import { formOf, hasOwnWords, refilled, taskOf, type Field, type FormErrors, type TaskForm } from './form';

const words = setTask.form;

const builtIn = (id: string): TaskForm => formOf(LIBRARY.find((task) => task.id === id));

function Form({ owner, saved }: { owner: string; saved: SetTask | null }): ReactElement {
  const [form, setForm] = useState(formOf(saved?.task));
  const [scaleId, setScaleId] = useState(saved?.scaleId ?? null);
  const [errors, setErrors] = useState<FormErrors>({});
  const [classId, setClassId] = useState<string | null>(null);
  const [startId, setStartId] = useState('');
  const [askedId, setAskedId] = useState<string>();
  const field = (name: Field): Typed & { error?: string } => ({
    value: form[name],
    error: errors[name],
    onChange: ({ target }) => setForm({ ...form, [name]: target.value }),
  });

  function startFrom(id: string): void {
    setForm(refilled(form, builtIn(startId), builtIn(id)));
    setStartId(id);
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const isCopy = (event.nativeEvent as SubmitEvent).submitter?.getAttribute('name') === 'copy';
    const id = saved && !isCopy ? saved.id : newId();
    const read = taskOf(id, form);
    if ('errors' in read) {
      flushSync(() => setErrors(read.errors));
      return event.currentTarget.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    }
    save(setTasks, { id, owner, scaleId, classId: saved?.id === id ? saved.classId : classId, task: read.task });
    navigate(deskLink('task', id), { replace: true });
  }

  return (
    <div className="card stack">
      {!saved && (
        // Outside the form, since the dialog for a new class has a form of its own.
        <div className="desk-columns">
          <Select
            label={t(words.start)}
            value={startId}
            onChange={({ target }) => (hasOwnWords(form, builtIn(startId)) ? setAskedId : startFrom)(target.value)}
          >
            <option value="">{t(words.blank)}</option>
            {LIBRARY.map(({ id, level, title }) => (
              <option key={id} value={id}>
                {level} · {title}
              </option>
            ))}
          </Select>
          <ClassChoice value={classId} onChange={setClassId} />
        </div>
      )}
      {askedId !== undefined && (
        <ConfirmDialog
          title={t(words.replace.title)}
          action={t(words.replace.action)}
          onConfirm={() => startFrom(askedId)}
          onClose={() => setAskedId(undefined)}
        >
          {t(words.replace.text)}
        </ConfirmDialog>
      )}
      <form className="stack" onSubmit={submit}>
        <TextField label={t(words.name)} {...field('title')} />
        <TextArea
          label={t(words.prompt)}
          hint={form.chart ? t(words.chart, { title: form.chart.title }) : undefined}
          {...field('prompt')}
        />
        <div className="desk-fields">
          <Select label={t(words.genre)} {...field('genre')}>
            {GENRES.map((genre) => (
              <option key={genre} value={genre}>
                {t(genres[genre])}
              </option>
            ))}
          </Select>
          <Select label={t(words.level)} {...field('level')}>
            <option value="">{t(words.anyLevel)}</option>
            {LEVELS.map((level) => (
              <option key={level}>{level}</option>
            ))}
          </Select>
        </div>
        <div className="desk-fields">
          <TextField label={t(words.min)} inputMode="numeric" {...field('min')} />
          <TextField label={t(words.max)} inputMode="numeric" {...field('max')} />
          <TextField label={t(words.minutes)} inputMode="numeric" {...field('minutes')} />
        </div>
        <div className="desk-columns">
          <TextArea rows={3} label={t(words.points)} hint={t(words.lines)} {...field('points')} />
          <TextArea rows={3} label={t(words.phrases)} hint={t(words.lines)} {...field('phrases')} />
        </div>
        <fieldset>
          <legend>{t(words.help)}</legend>
          <div className="grid">
            {HELP_LEVELS.map((help) => (
              <Choice
                key={help}
                type="radio"
                name="help"
                label={t(setTask.help[help].name)}
                hint={t(setTask.help[help].text)}
                checked={form.help === help}
                onChange={() => setForm({ ...form, help })}
              />
            ))}
          </div>
        </fieldset>
        {allows(form.help as Help, 'hints') && megabytes() > 0 && (
          <Select
            label={t(words.reader.label)}
            hint={t(words.reader.hint, { megabytes: megabytes() })}
            {...field('reader')}
          >
            <option value="">{t(words.reader.ask)}</option>
            {READER_CHOICES.map((choice) => (
              <option key={choice} value={choice}>
                {t(words.reader[choice])}
              </option>
            ))}
          </Select>
        )}
        <ScaleSelect value={scaleId} hint={t(words.scaleHint)} onChange={setScaleId} />
        <div className="row">
          <Button type="submit" variant="primary">
            {t(words.save)}
          </Button>
          {saved && (
            <>
              <Button type="submit" name="copy">
                {t(words.saveNew)}
              </Button>
              <p className="muted small">{t(words.saveNewHint)}</p>
            </>
          )}
        </div>
      </form>
    </div>
  );
}

/** A new task or, with its id in the path, a saved one. */
export default function TaskFormScreen({ path: [id] }: ScreenProps): ReactElement {
  const profile = useProfile();
  const saved = useDeskRecord(setTasks, id);
  if (!profile || saved === undefined) return <Loading />;
  if (id && !saved) return <Missing />;
  return (
    <DeskPage narrow title={t(saved ? words.editTitle : words.title)} lead={t(saved ? words.editLead : words.lead)}>
      <Form owner={profile.id} saved={saved} />
    </DeskPage>
  );
}
