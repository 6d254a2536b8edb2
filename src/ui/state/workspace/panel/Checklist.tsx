import type { ReactElement } from 'react';
import { CHECKS, type ChecklistItem } from '../../../../engine/teaching/advice/checklist';
import { Icon, type IconName } from '../../../shared/design/Icon';
import { t } from '../../../shared/language/t';
import { guidance } from '../../../shared/messages/teaching';
import { Spotlight } from './Spotlight';
import { Excerpt } from '../../../shared/teaching/Excerpt';
import { RichText } from '../../../shared/language/RichText';

const ICONS: Record<ChecklistItem['state'], IconName> = { found: 'success', misfit: 'warning', 'not-found': 'ring' };

export function Checklist({ items, text }: { items: ChecklistItem[]; text: string }): ReactElement {
  return (
    <section className="stack tight">
      <h3>{t(guidance.checklist)}</h3>
      <ul className="icon-list checklist">
        {items.map(({ id, state, evidence }) => (
          <li key={id} className={`is-${state}`}>
            <Icon name={ICONS[state]} />
            <div>
              <p>
                <strong>
                  <RichText message={CHECKS[id].name} />
                </strong>{' '}
                <small className={state === 'found' ? 'visually-hidden' : 'muted'}>({t(guidance[state])})</small>
              </p>
              {evidence.length > 0 && (
                <Spotlight name={`check ${id}`} places={evidence}>
                  <Excerpt text={text} places={evidence} />
                </Spotlight>
              )}
              {state !== 'found' && (
                <p className="small">
                  <RichText message={CHECKS[id].tip} />
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
