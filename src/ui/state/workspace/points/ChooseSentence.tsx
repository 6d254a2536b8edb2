import { lazy, useState, type ReactElement } from 'react';
import { Button } from '../../../shared/design/Button';
import { t } from '../../../shared/language/t';
import { write } from '../../../shared/messages/write';
import { useTutor } from '../../document/context';
import { Later } from '../../recovery/Later';

const SentenceDialog = lazy(() => import('./SentenceDialog'));

interface ChooseSentenceProps {
  point: string;
  index: number;
  variant?: 'quiet';
}

/** Lets the learner say where they make a point. */
export function ChooseSentence({ point, index, variant }: ChooseSentenceProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const hasChosen = useTutor(({ pointed }) => pointed.some((each) => each.point === index));
  return (
    <>
      <Button small variant={variant} aria-description={point} onClick={() => setOpen(true)}>
        {t(write.task.choosing[hasChosen ? 'change' : 'choose'])}
      </Button>
      {isOpen && (
        <Later>
          <SentenceDialog point={point} index={index} onClose={() => setOpen(false)} />
        </Later>
      )}
    </>
  );
}
