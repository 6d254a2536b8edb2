import './scale.css';
import type { ReactElement } from 'react';
import { UNCREDITED_REASONS, type Uncredited } from '../../../engine/assessment';
import { t } from '../language/t';
import { level } from '../messages/level';

const words = level.uncredited;
const MOST_QUOTED = 3;

interface UncreditedProps {
  /** The text as it was assessed. */
  text: string;
  uncredited: Uncredited[];
}

/** Quotes the sentences that earned nothing, under the reason why. */
export function UncreditedSentences({ text, uncredited }: UncreditedProps): ReactElement | null {
  if (uncredited.every(({ reason }) => reason === 'required')) return null;
  return (
    <details className="small">
      <summary>{t(words.title)}</summary>
      <div className="stack tight">
        {UNCREDITED_REASONS.map((reason) => {
          const spans = uncredited.filter((span) => span.reason === reason);
          if (spans.length === 0) return null;
          return (
            <div key={reason}>
              <p>{t(words.reasons[reason])}</p>
              {spans.slice(0, MOST_QUOTED).map(({ start, end }) => (
                <blockquote key={start} className="uncredited" lang="en" dir="ltr">
                  {text.slice(start, end)}
                </blockquote>
              ))}
              {spans.length > MOST_QUOTED && (
                <p className="small">{t(words.more, { count: spans.length - MOST_QUOTED })}</p>
              )}
            </div>
          );
        })}
      </div>
    </details>
  );
}
