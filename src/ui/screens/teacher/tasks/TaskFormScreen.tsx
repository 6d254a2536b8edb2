import { useState, type FormEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { setTasks, type SetTask } from '../../../../classroom/records';
import { LEVELS } from '../../../../engine/scales';
import { newId } from '../../../../storage/collection';
import { allows, GENRES, HELP_LEVELS, READER_CHOICES, type Help } from '../../../../storage/task';
import { navigate, type ScreenProps } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { Choice, Select, TextArea, TextField } from '../../../shared/design/Field';
import { Loading } from '../../../shared/design/Loading';
import { genres } from '../../../shared/messages/prompts';
import { setTask } from '../../../shared/messages/set-task';
import { LIBRARY } from '../../../shared/tasks/library';
import { megabytes } from '../../../state/reader/files';
import { useProfile } from '../../../state/saved/profile';
import { deskLink, save, useDeskRecord, type Typed } from '../desk/desk';
import { DeskPage, Missing, ScaleSelect } from '../desk/parts';
import { formOf, taskOf, type Field, type FormErrors } from './form';

const words = setTask.form;

function Form({ owner, saved }: { owner: string; saved: SetTask | null }): ReactElement {
  const [form, setForm] = useState(formOf(saved?.task));
  const [scaleId, setScaleId] = useState(saved?.scaleId ?? null);
  const [errors, setErrors] = useState<FormErrors>({});
  const field = (name: Field): Typed & { error?: string } => ({
    value: form[name],
    error: errors[name],
    onChange: ({ target }) => setForm({ ...form, [name]: target.value }),
  });

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const isCopy = (event.nativeEvent as SubmitEvent).submitter?.getAttribute('name') === 'copy';
    const id = saved && !isCopy ? saved.id : newId();
    const read = taskOf(id, form);
    if ('errors' in read) {
      flushSync(() => setErrors(read.errors));
      return event.currentTarget.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    }
    save(setTasks, { id, owner, scaleId, task: read.task });
    navigate(deskLink('task', id), { replace: true });
  }

  return (
    <form className="card stack" onSubmit={submit}>
      {!saved && (
        <Select
          label={words.start}
          onChange={({ target }) => setForm(formOf(LIBRARY.find(({ id }) => id === target.value)))}
        >
          <option value="">{words.blank}</option>
          {LIBRARY.map(({ id, level, title }) => (
            <option key={id} value={id}>
              {level} · {title}
            </option>
          ))}
        </Select>
      )}
      <TextField label={words.name} {...field('title')} />
      <TextArea
        label={words.prompt}
        hint={form.chart ? words.chart(form.chart.title) : undefined}
        {...field('prompt')}
      />
      <div className="desk-fields">
        <Select label={words.genre} {...field('genre')}>
          {GENRES.map((genre) => (
            <option key={genre} value={genre}>
              {genres[genre]}
            </option>
          ))}
        </Select>
        <Select label={words.level} {...field('level')}>
          <option value="">{words.anyLevel}</option>
          {LEVELS.map((level) => (
            <option key={level}>{level}</option>
          ))}
        </Select>
      </div>
      <div className="desk-fields">
        <TextField label={words.min} inputMode="numeric" {...field('min')} />
        <TextField label={words.max} inputMode="numeric" {...field('max')} />
        <TextField label={words.minutes} inputMode="numeric" {...field('minutes')} />
      </div>
      <div className="desk-columns">
        <TextArea rows={3} label={words.points} hint={words.lines} {...field('points')} />
        <TextArea rows={3} label={words.phrases} hint={words.lines} {...field('phrases')} />
      </div>
      <fieldset>
        <legend>{words.help}</legend>
        <div className="grid">
          {HELP_LEVELS.map((help) => (
            <Choice
              key={help}
              type="radio"
              name="help"
              label={setTask.help[help].name}
              hint={setTask.help[help].text}
              checked={form.help === help}
              onChange={() => setForm({ ...form, help })}
            />
          ))}
        </div>
      </fieldset>
      {allows(form.help as Help, 'hints') && megabytes() > 0 && (
        <Select label={words.reader.label} hint={words.reader.hint(megabytes())} {...field('reader')}>
          <option value="">{words.reader.ask}</option>
          {READER_CHOICES.map((choice) => (
            <option key={choice} value={choice}>
              {words.reader[choice]}
            </option>
          ))}
        </Select>
      )}
      <ScaleSelect value={scaleId} hint={words.scaleHint} onChange={setScaleId} />
      <div className="row">
        <Button type="submit" variant="primary">
          {words.save}
        </Button>
        {saved && (
          <>
            <Button type="submit" name="copy">
              {words.saveNew}
            </Button>
            <p className="muted small">{words.saveNewHint}</p>
          </>
        )}
      </div>
    </form>
  );
}

/** A new task or, with its id in the path, a saved one. */
export default function TaskFormScreen({ path: [id] }: ScreenProps): ReactElement {
  const profile = useProfile();
  const saved = useDeskRecord(setTasks, id);
  if (!profile || saved === undefined) return <Loading />;
  if (id && !saved) return <Missing />;
  return (
    <DeskPage narrow title={saved ? words.editTitle : words.title} lead={saved ? words.editLead : words.lead}>
      <Form owner={profile.id} saved={saved} />
    </DeskPage>
  );
}
