import '../../../shared/feedback/feedback.css';
import '../../../shared/teaching/teaching.css';
import './plan.css';
import type { ReactElement } from 'react';
import { levelOf } from '../../../../engine/scales';
import { STRENGTHS } from '../../../../engine/teaching/advice/advice';
import { MOST_JOBS } from '../../../../engine/plan/plan';
import { Icon } from '../../../shared/design/Icon';
import { t } from '../../../shared/language/t';
import { hints } from '../../../shared/messages/hints';
import { plan as words } from '../../../shared/messages/plan';
import { Excerpt } from '../../../shared/teaching/Excerpt';
import { useTutor } from '../../document/context';
import { isHint, type Review } from '../../document/notes';
import { Jobs } from './Jobs';
import { OtherAdvice, useOtherAdvice } from './OtherAdvice';
import { strengthsOf } from './strengths';
import { WayUp } from './WayUp';

function Praise({ review: { text, assessment } }: { review: Review }): ReactElement | undefined {
  const [best] = strengthsOf(assessment);
  return (
    best && (
      <p className="praise small">
        <Icon name="check" />
        <span>
          {t(STRENGTHS[best.kind])} <Excerpt text={text} places={best.places} />
        </span>
      </p>
    )
  );
}

/** The advice that is not in the plan, and grammar from the next level. */
function MoreIdeas({ review: { text, assessment } }: { review: Review }): ReactElement | null {
  const { guidance, scores, flags } = assessment;
  const others = useOtherAdvice(assessment, 'plan');
  // A writer with little to correct has come for these.
  const hasRoom = useTutor((state) => (state.plan?.jobs.length ?? 0) < MOST_JOBS && !state.shown.some(isHint));
  // Harder grammar is no help to a text that says nothing.
  const needsGrammar = !flags.includes('thin');
  if (!scores || (!needsGrammar && others.length === 0)) return null;
  return (
    <details className="fold more-ideas" open={hasRoom}>
      <summary>{t(words.more)}</summary>
      <div className="stack">
        <OtherAdvice advice={others} text={text} />
        {needsGrammar && <WayUp guidance={guidance} level={levelOf(scores.cefr)} />}
      </div>
    </details>
  );
}

/** One thing that went well, at most three jobs, and the rest of the advice folded away. */
export function PlanPanel({ review }: { review: Review }): ReactElement {
  const hasJobs = useTutor((state) => Boolean(state.plan?.jobs.length));
  return (
    <div className="plan stack tight">
      <Praise review={review} />
      {hasJobs ? <Jobs text={review.text} /> : <p>{t(hints.none)}</p>}
      <MoreIdeas review={review} />
    </div>
  );
}
