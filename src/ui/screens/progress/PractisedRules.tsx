import { useState, type ReactElement } from 'react';
import { cards } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { formatTime } from '../../shared/language/format';
import { t } from '../../shared/language/t';
import { lessonAddress } from '../../shared/lessons/address';
import { lessonName } from '../../shared/lessons/names';
import { drafts } from '../../shared/messages/drafts';
import { progress } from '../../shared/messages/progress';
import type { TextHistory } from '../../state/results/history';
import { useOwnRecords } from '../../state/saved/profile';
import { practisedRules, type PractisedRule } from './practised-rules';

const words = progress.rules;
const FIRST_SHOWN = 6;

function Uses({ texts, right, wrong }: PractisedRule): ReactElement {
  if (texts === 0) return <p className="muted small">{t(words.noText)}</p>;
  if (right === 0 && wrong === 0) return <p className="muted small">{t(words.notFound)}</p>;
  return (
    <div className="stack tight">
      {right !== null && (
        <div className="rule-bar" aria-hidden>
          {right > 0 && <span className="rule-right" style={{ flexGrow: right }} />}
          {wrong > 0 && <span className="rule-wrong" style={{ flexGrow: wrong }} />}
        </div>
      )}
      <p className="small">{right === null ? t(words.wrongOnly, { wrong }) : t(words.uses, { right, wrong })}</p>
    </div>
  );
}

export function PractisedRules({ texts }: { texts: TextHistory[] }): ReactElement {
  const rules = practisedRules(useOwnRecords(cards) ?? [], texts);
  const [isWhole, setWhole] = useState(false);
  return (
    <section className="card stack">
      <div>
        <h2>{t(words.title)}</h2>
        <p className="muted small">{t(rules.length > 0 ? words.about : words.none)}</p>
      </div>
      {rules.length > 0 && (
        <ul className="grid plain-list practised-rules">
          {rules.slice(0, isWhole ? undefined : FIRST_SHOWN).map((rule) => (
            <li key={rule.id} className="stack tight">
              <div>
                <h3>
                  <a href={lessonAddress(rule.id)}>{lessonName(rule.id)}</a>
                </h3>
                <p className="muted small">{t(words.since, { date: formatTime.day(rule.since) })}</p>
              </div>
              <Uses {...rule} />
            </li>
          ))}
        </ul>
      )}
      {rules.length > FIRST_SHOWN && (
        <div hidden={isWhole}>
          <Button small onClick={() => setWhole(true)}>
            {t(drafts.more)}
          </Button>
        </div>
      )}
    </section>
  );
}
