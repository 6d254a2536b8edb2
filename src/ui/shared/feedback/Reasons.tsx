import './feedback.css';
import type { ReactElement } from 'react';
import type { Reason } from '../../../engine/assessment';
import { Icon } from '../design/Icon';
import { t } from '../language/t';
import { feedback } from '../messages/feedback';

const words = feedback.reasons;

/** In levels. A smaller effect would not move the dot on the scale by its own width. */
const NOTICEABLE = 0.05;
const MOST_EACH_WAY = 3;

/** What raised and what lowered the level, the largest effect first. */
export function Reasons({ reasons }: { reasons: Reason[] }): ReactElement {
  const ways = (['raised', 'lowered'] as const)
    .map((way) => ({
      way,
      found: reasons
        .filter(({ effect }) => (way === 'raised' ? effect : -effect) >= NOTICEABLE)
        .slice(0, MOST_EACH_WAY),
    }))
    .filter(({ found }) => found.length > 0);
  return (
    <div className="stack tight">
      <div>
        <strong>{t(words.title)}</strong>
        <p className="muted small">{t(ways.length > 0 ? words.intro : words.average)}</p>
      </div>
      {ways.map(({ way, found }) => (
        <div key={way} className={`reasons-${way}`}>
          <p className="eyebrow">{t(words[way])}</p>
          <ul className="icon-list">
            {found.map(({ factor }) => (
              <li key={factor}>
                <Icon name={way === 'raised' ? 'up' : 'down'} />
                {t(words.factors[factor][way])}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
