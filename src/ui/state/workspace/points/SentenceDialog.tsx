import type { ReactElement } from 'react';
import { overlaps, type Span } from '../../../../engine/text/span';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { textOf } from '../../../shared/feedback/context';
import { t } from '../../../shared/language/t';
import { write } from '../../../shared/messages/write';
import { useDocument, useTutor } from '../../document/context';
import { chooseSentence } from '../../document/planning';
import { ownSentences } from './own-sentences';

const words = write.task;

interface SentenceDialogProps {
  point: string;
  index: number;
  onClose(): void;
}

/** Lists the text as it stands now, so a sentence that was added since the check can be chosen. */
export default function SentenceDialog({ point, index, onClose }: SentenceDialogProps): ReactElement {
  const document = useDocument();
  const [text, task] = [useTutor((state) => state.text), useTutor((state) => state.task)];
  const chosen = useTutor(({ pointed }) => pointed.find((each) => each.point === index));

  function choose(sentence: Span | null): void {
    onClose();
    document.act(chooseSentence, index, sentence);
  }

  return (
    <Dialog title={t(words.finding.open)} onClose={onClose}>
      <p className="point-asked">
        <bdi lang="en">{point}</bdi>
      </p>
      <p className="muted small">{t(words.choosing.how)}</p>
      <ul className="plain-list sentence-choices" lang="en" dir="ltr">
        {ownSentences(text, task).map((sentence) => (
          <li key={sentence.start}>
            <button
              type="button"
              aria-pressed={!!chosen && overlaps(chosen, sentence)}
              onClick={() => choose(sentence)}
            >
              {textOf(text, sentence)}
            </button>
          </li>
        ))}
      </ul>
      <div className="row">
        <Button onClick={() => choose(null)}>{t(words.choosing.none)}</Button>
      </div>
    </Dialog>
  );
}
