import type { ReactElement } from 'react';
import { t } from '../../shared/language/t';
import { hints } from '../../shared/messages/hints';
import { useTutor } from '../document/context';

const words = hints.legend;

export function Legend(): ReactElement | null {
  const hasMarks = useTutor((state) => state.shown.length > 0 && state.tab !== 'words');
  if (!hasMarks) return null;
  return (
    <ul className="legend plain-list row muted small" aria-label={t(words.title)}>
      <li>
        <span className="mark-hint">{t(words.underlined)}</span> {t(words.hint)}
      </li>
      <li>
        <span className="legend-gap">
          <span className="mark-hint mark-gap" />
        </span>
        {t(words.gap)}
      </li>
      <li>
        {[1, 2, 3].map((shade) => (
          <span key={shade} className={`legend-shade mark-shade-${shade}`} />
        ))}{' '}
        {t(words.shade)}
      </li>
    </ul>
  );
}
