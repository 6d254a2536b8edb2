import { useState, type FormEvent, type ReactElement } from 'react';
import * as v from 'valibot';
import { MAX_WORDS } from '../../../engine/assessment';
import { newId } from '../../../storage/collection';
import { ownPrompts } from '../../../storage/records';
import { GENRES, TASK_LIMITS, TaskSchema } from '../../../storage/task';
import { navigate } from '../../shared/site/address';
import { Button } from '../../shared/design/Button';
import { Dialog } from '../../shared/design/Dialog';
import { Select, TextArea, TextField } from '../../shared/design/Field';
import { t } from '../../shared/language/t';
import { genres, prompts } from '../../shared/messages/prompts';
import { database } from '../../state/saved/database';
import { taskAddress } from '../../shared/tasks/TaskCard';

const words = prompts.own;
const TITLE_WORDS = 6;

export function OwnPromptDialog({ owner, onClose }: { owner: string; onClose(): void }): ReactElement {
  const [errors, setErrors] = useState<{ prompt?: string; range?: string }>({});

  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const field = (name: string): string => String(form.get(name)).trim();
    const prompt = field('prompt');
    if (!prompt) return setErrors({ prompt: t(words.promptMissing) });
    if (prompt.length > TASK_LIMITS.prompt)
      return setErrors({ prompt: t(words.promptLong, { most: TASK_LIMITS.prompt }) });
    const task = v.safeParse(TaskSchema, {
      id: newId(),
      title: field('title') || prompt.split(/\s+/, TITLE_WORDS).join(' ').slice(0, TASK_LIMITS.title),
      prompt,
      genre: field('genre'),
      words:
        field('min') || field('max')
          ? { min: Number(field('min')), ...(field('max') && { max: Number(field('max')) }) }
          : null,
    });
    if (!task.success) return setErrors({ range: t(words.lengthWrong) });
    void database.put(ownPrompts, { ...task.output, owner });
    navigate(taskAddress(task.output.id));
  }

  return (
    <Dialog title={t(words.add)} onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <TextArea name="prompt" label={t(words.prompt)} hint={t(words.promptHint)} error={errors.prompt} />
        <TextField name="title" label={t(words.title)} maxLength={TASK_LIMITS.title} />
        <Select name="genre" label={t(prompts.genre)} defaultValue="essay">
          {GENRES.map((genre) => (
            <option key={genre} value={genre}>
              {t(genres[genre])}
            </option>
          ))}
        </Select>
        <div className="grid" style={{ gridTemplateColumns: '1fr 1fr' }}>
          <TextField name="min" type="number" min={1} max={MAX_WORDS} label={t(words.min)} error={errors.range} />
          <TextField name="max" type="number" min={1} max={MAX_WORDS} label={t(words.max)} />
        </div>
        <div className="row">
          <Button type="submit" variant="primary">
            {t(words.save)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
