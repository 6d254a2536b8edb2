import type { ReactElement } from 'react';
import { Button } from '../../shared/design/Button';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { SAMPLE_TEXT } from '../../shared/tasks/sample';
import { useDocument, useTutor } from '../../state/document/context';
import { askForCheck, showText } from '../../state/document/transitions';

/** What a first visit sees in the place of feedback. */
export function FirstSteps(): ReactElement | null {
  const document = useDocument();
  const isBlank = useTutor((state) => state.text === '' && state.task === null);
  const isWaiting = useTutor((state) => state.checkedText === null && state.examEndsAt === null);
  if (!isWaiting) return null;

  function trySample(): void {
    document.act(showText, SAMPLE_TEXT, 'tutor');
    document.act(askForCheck);
  }

  return (
    <section className="first-steps stack no-print">
      <h2 className="eyebrow">{t(write.steps.title)}</h2>
      <ol className="numbered-list">
        {write.steps.list.map(({ title, text }) => (
          <li key={title.id}>
            <p>
              <strong>{t(title)}.</strong> {t(text)}
            </p>
          </li>
        ))}
      </ol>
      {isBlank && (
        <div className="row">
          <Button icon="right" onClick={trySample}>
            {t(write.screen.sample)}
          </Button>
        </div>
      )}
    </section>
  );
}
