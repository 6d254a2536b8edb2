import { useState, type ReactElement } from 'react';
import { TASK_LIMITS } from '../../../storage/task';
import { Button } from '../../shared/design/Button';
import { Dialog } from '../../shared/design/Dialog';
import { TextField } from '../../shared/design/Field';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';

const words = write.exam;
const USUAL_MINUTES = 40;

/** Lets a learner put any text against the clock. */
export function ExamDialog(props: { onStart(minutes: number): void; onClose(): void }): ReactElement {
  const [minutes, setMinutes] = useState(String(USUAL_MINUTES));
  return (
    <Dialog title={t(words.open)} onClose={props.onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          props.onStart(Number(minutes));
        }}
      >
        <p>
          {t(words.intro)} {t(words.running)}
        </p>
        <TextField
          label={t(words.minutes)}
          type="number"
          required
          min={1}
          max={TASK_LIMITS.minutes}
          value={minutes}
          onChange={(event) => setMinutes(event.target.value)}
        />
        <div>
          <Button type="submit" variant="primary" icon="clock">
            {t(words.start)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
