import { Fragment, useState, type ReactElement } from 'react';
import type { Level } from '../../../../engine/scales';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { t } from '../../../shared/language/t';
import { answerNotes, examPractice as words } from '../../../shared/messages/teaching';
import { answerAbove, type ModelAnswer as Answer } from '../../../shared/tasks/exams/model-answer';
import { Excerpt } from '../../../shared/teaching/Excerpt';
import { RichText } from '../../../shared/language/RichText';

function Annotated({ text, notes }: Answer): ReactElement {
  const spaced = (from: number, to?: number): string => text.slice(from, to).replaceAll('\n', '\n\n');
  return (
    <div className="model-answer-text" lang="en" dir="ltr">
      {notes.map(({ start, end }, index) => (
        <Fragment key={start}>
          {spaced(notes[index - 1]?.end ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
          <sup>{index + 1}</sup>
        </Fragment>
      ))}
      {spaced(notes.at(-1)?.end ?? 0)}
    </div>
  );
}

export default function ModelAnswer({ taskId, above }: { taskId: string; above: Level }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const answer = answerAbove(taskId, above);
  if (!answer) return null;
  const values = { level: answer.level };
  return (
    <div>
      <Button small icon="up" onClick={() => setOpen(true)}>
        <RichText message={words.open} values={values} />
      </Button>
      {isOpen && (
        <Dialog wide title={t(words.answer, values)} onClose={() => setOpen(false)}>
          <p className="muted small">{t(words.origin)}</p>
          <div className="model-answer">
            <Annotated {...answer} />
            <section className="stack tight">
              <h3>
                <RichText message={words.notes} values={values} />
              </h3>
              <ol className="numbered-list">
                {answer.notes.map((note) => (
                  <li key={note.start}>
                    <Excerpt text={answer.text} places={[note]} />
                    <p>{t(answerNotes[note.note])}</p>
                  </li>
                ))}
              </ol>
            </section>
          </div>
        </Dialog>
      )}
    </div>
  );
}
