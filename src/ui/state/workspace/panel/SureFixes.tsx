import type { ReactElement } from 'react';
import { announce } from '../../../shared/design/Announcer';
import { Button } from '../../../shared/design/Button';
import { useDocument, useEditor, useTutor } from '../../document/context';
import type { Note } from '../../document/notes';
import { sureFixes, takeFixes } from '../../document/transitions';
import { t } from '../../../shared/language/t';
import { write } from '../../../shared/messages/write';

const words = write.sureFixes;

/** Mends the slips of spelling, capitals and spacing in one step, which leaves the learner the hints that teach. */
export function SureFixes({ among }: { among?: Note[] }): ReactElement | null {
  const document = useDocument();
  const editor = useEditor();
  const count = useTutor((state) => sureFixes(state, among).length);
  if (count === 0) return null;

  function fix(): void {
    document.act(takeFixes, sureFixes(document.getState(), among));
    editor?.focus({ withoutKeyboard: true });
    announce(t(words.done, { count }));
  }

  return (
    <div className="sure-fixes row">
      <Button small icon="check" onClick={fix}>
        {t(words.action)}
      </Button>
      <span className="muted small">{t(words.about, { count })}</span>
    </div>
  );
}
