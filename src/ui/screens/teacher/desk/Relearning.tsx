import { useEffect, useState, type ReactElement } from 'react';
import type { SavedScale } from '../../../../classroom/records';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { scale as messages } from '../../../shared/messages/scale';
import { deskLink } from './desk';
import { isOutdated, retrain } from './retrain';

const words = messages.outdated;

/** Warns of a scale that was learnt under other models and has no essays to learn from again. */
export function MustRelearn({ scale }: { scale: SavedScale | null | undefined }): ReactElement | null {
  if (!scale || !isOutdated(scale) || scale.essays.length > 0) return null;
  const teach = (
    <a className="button" href={deskLink('teach-scale')}>
      {t(words.teachAgain)}
    </a>
  );
  return (
    <Notice tone="warning" title={t(words.title)} actions={teach}>
      {t(words.withoutEssays)}
    </Notice>
  );
}

/** Trains an outdated scale again from the essays that it kept, for as long as this is on the screen. */
export function Relearning({ scale }: { scale: SavedScale }): ReactElement {
  const [share, setShare] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  const { id, essays } = scale;
  useEffect(() => {
    if (essays.length === 0 || hasFailed) return;
    const training = new AbortController();
    retrain({ id, essays }, training.signal, setShare).catch(() => training.signal.aborted || setFailed(true));
    return () => training.abort();
  }, [id, essays, hasFailed]);

  if (essays.length === 0) return <MustRelearn scale={scale} />;
  if (hasFailed) {
    const retry = <Button onClick={() => setFailed(false)}>{t(words.retry)}</Button>;
    return (
      <Notice tone="error" title={t(words.title)} actions={retry}>
        {t(words.failed)}
      </Notice>
    );
  }
  return (
    <div className="desk-progress">
      <label>
        <strong>{t(words.learning)}</strong>
        <progress value={share} />
      </label>
    </div>
  );
}
