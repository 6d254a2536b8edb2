import { useState, type ReactElement } from 'react';
import type { Level } from '../../../../engine/scales';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { t } from '../../../shared/language/t';
import { examPractice as words } from '../../../shared/messages/teaching';
import { answerAbove } from '../../../shared/tasks/exams/model-answer';
import { AnnotatedText } from '../../../shared/tasks/AnnotatedText';
import { RichText } from '../../../shared/language/RichText';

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
          <AnnotatedText {...answer} />
        </Dialog>
      )}
    </div>
  );
}
