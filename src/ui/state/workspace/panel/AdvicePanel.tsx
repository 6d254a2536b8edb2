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
import { Checklist } from './Checklist';
import { WayUp } from './WayUp';

function adviceCount({ guidance }: Assessment): number {
  return guidance.advice.length + guidance.checklist.filter(({ state }) => state !== 'found').length;
}

export function AdvicePanel({ review: { text, assessment } }: { review: Review }): ReactElement {
  const { guidance, scores } = assessment;
  return (
    <div className="stack">
      <p className="muted small">{t(words.intro)}</p>
      {guidance.checklist.length > 0 && <Checklist items={guidance.checklist} text={text} />}
      {(['register', 'vocabulary', 'style'] as const).map((type) => (
        <AdviceList key={type} type={type} all={guidance.advice} text={text} />
      ))}
      <WayUp guidance={guidance} level={scores && levelOf(scores.cefr)} />
    </div>
  );
}

/** Leads from the summary to the advice, so that a text with no hints still has a next step. */
export function AdviceLink({ assessment }: { assessment: Assessment }): ReactElement | null {
  const document = useDocument();
  const count = adviceCount(assessment);
  if (count === 0 && !assessment.scores) return null;
  return (
    <div>
      <Button small icon="right" onClick={() => document.set({ tab: 'advice', open: null, spotlight: null })}>
        {t(count > 0 ? words.teaser : words.wayUp, { count })}
      </Button>
    </div>
  );
}
