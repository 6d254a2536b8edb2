import '../../../shared/feedback/feedback.css';
import '../../../shared/teaching/teaching.css';
import type { ReactElement } from 'react';
import type { Assessment } from '../../../../engine/assessment';
import { levelOf } from '../../../../engine/scales';
import { Button } from '../../../shared/design/Button';
import { t } from '../../../shared/language/t';
import { useDocument } from '../../document/context';
import type { Review } from '../../document/notes';
import { guidance as words } from '../../../shared/messages/teaching';
import { AdviceList } from './AdviceList';
import { WayUp } from './WayUp';

export function AdvicePanel({ review: { text, assessment } }: { review: Review }): ReactElement {
  const { guidance, scores } = assessment;
  return (
    <div className="stack">
      <p className="muted small">{t(words.intro)}</p>
      <AdviceList all={guidance.advice} text={text} />
      {scores && <WayUp guidance={guidance} level={levelOf(scores.cefr)} />}
    </div>
  );
}

/** Leads from the summary to the advice, so that a text with no hints still has a next step. */
export function AdviceLink({ assessment }: { assessment: Assessment }): ReactElement | null {
  const document = useDocument();
  const count = assessment.guidance.advice.length;
  if (count === 0 && !assessment.scores) return null;
  return (
    <div>
      <Button small icon="right" onClick={() => document.set({ tab: 'advice', open: null, spotlight: null })}>
        {t(count > 0 ? words.teaser : words.wayUp, { count })}
      </Button>
    </div>
  );
}
