import type { ReactElement } from 'react';
import { halfLevelOf } from '../../../engine/scales';
import { t } from '../../shared/language/t';
import { progress } from '../../shared/messages/progress';
import { overallLevel } from '../../state/results/history';
import { useHistory } from '../../state/results/useHistory';

const words = progress.overall;

/** The level that Progress shows, once it rests on more than one text and on the models that marked this one. */
export default function OverallLevel(): ReactElement | null {
  const { texts = [], waiting } = useHistory();
  const overall = overallLevel(texts);
  if (!overall || overall.texts < 2 || waiting > 0) return null;
  return (
    <p className="row spread">
      <span>
        {t(words.title)}: <strong dir="ltr">{halfLevelOf(overall.cefr)}</strong>{' '}
        <span className="muted small">{t(words.line, { texts: overall.texts })}</span>
      </span>
      <a className="small" href="#/progress">
        {t(words.open)}
      </a>
    </p>
  );
}
