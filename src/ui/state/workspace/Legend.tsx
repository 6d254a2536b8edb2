import type { ReactElement } from 'react';
import { Button } from '../../shared/design/Button';
import { t } from '../../shared/language/t';
import { hints } from '../../shared/messages/hints';
import { useDocument, useTutor } from '../document/context';
import { isHint } from '../document/notes';

const words = hints.legend;

/** What the marks in the text mean. An unmarked word must not be taken for a right one, so it counts the other hints. */
export default function Legend(): ReactElement | null {
  const document = useDocument();
  const hasUnderlines = useTutor(({ marked }) => marked.some((note) => isHint(note) && note.start < note.end));
  const hasGaps = useTutor(({ marked }) => marked.some(({ start, end }) => start === end));
  const shade = useTutor(({ marked }) => marked.find((note) => !isHint(note))?.sentence?.shade);
  const unmarked = useTutor(({ shown, marked }) => shown.filter(isHint).length - marked.filter(isHint).length);
  const isHidden = useTutor(({ tab, shown }) => tab === 'words' || shown.length === 0);
  if (isHidden) return null;
  return (
    <div className="legend row muted small no-print">
      {hasUnderlines && <span className="mark-hint">{t(words.hint)}</span>}
      {hasGaps && (
        <span>
          <span className="legend-gap">
            <span className="mark-hint mark-gap" />
          </span>
          {t(words.gap)}
        </span>
      )}
      {shade !== undefined && <span className={`legend-shade mark-shade-${shade}`}>{t(words.shade)}</span>}
      {unmarked > 0 && (
        <Button small variant="quiet" onClick={() => document.set({ tab: 'hints', open: null, spotlight: null })}>
          {t(words.others, { count: unmarked })}
        </Button>
      )}
    </div>
  );
}
