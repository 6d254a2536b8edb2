import { useEffect, type ReactElement } from 'react';
import { announce } from '../../../shared/design/Announcer';
import { useTutor } from '../../document/context';
import type { Review } from '../../document/notes';
import { t } from '../../../shared/language/t';
import { write } from '../../../shared/messages/write';
import { HintList } from './HintList';

/** Stands in for the feedback while the models download. */
export function EarlyHints({ review }: { review: Review }): ReactElement {
  const hasHints = useTutor((state) => state.shown.length > 0);
  useEffect(() => announce(t(write.early.text)), []);
  return (
    <section className="card stack tight">
      <h2 className="eyebrow">{t(write.early.title)}</h2>
      <p>{t(write.early.text)}</p>
      {hasHints && <HintList review={review} />}
    </section>
  );
}
