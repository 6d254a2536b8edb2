import { lazy, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../../shared/design/Button';
import type { LessonTopic } from '../../../shared/feedback/jobs';
import { t } from '../../../shared/language/t';
import { hints } from '../../../shared/messages/hints';
import { Later } from '../../recovery/Later';

const LessonDialog = lazy(() => import('./LessonDialog'));

/** A lesson opens over the page, since a frame has no other screens, and the learner keeps their place in the text. */
export function LessonButton({ topic }: { topic: LessonTopic }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small variant="quiet" icon="lessons" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t(hints.lesson.open)}
      </Button>
      {isOpen &&
        createPortal(
          // Escape and F8 belong to the lesson, and not to the hint under it.
          <div onKeyDown={(event) => event.stopPropagation()}>
            <Later>
              <LessonDialog topic={topic} onClose={() => setOpen(false)} />
            </Later>
          </div>,
          document.body,
        )}
    </>
  );
}
