import '../../../shared/feedback/feedback.css';
import '../../../shared/teaching/teaching.css';
import './plan.css';
import type { ReactElement } from 'react';
import { levelOf } from '../../../../engine/scales';
import { ADVICE_NOTES, STRENGTHS } from '../../../../engine/teaching/advice/advice';
import { Icon } from '../../../shared/design/Icon';
import { RichText } from '../../../shared/language/RichText';
import { t } from '../../../shared/language/t';
import { hints } from '../../../shared/messages/hints';
import { plan as words } from '../../../shared/messages/plan';
import { Excerpt } from '../../../shared/teaching/Excerpt';
import { useTutor } from '../../document/context';
import type { Review } from '../../document/notes';
import { AdvicePlaces } from './AdvicePlaces';
import { Jobs } from './Jobs';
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
  const { guidance, scores } = assessment;
  const jobs = useTutor((state) => state.plan?.jobs) ?? [];
  const others = guidance.advice.filter(
    ({ note }) => !jobs.some((job) => job.kind === 'advice' && job.advice.note === note),
  );
  if (!scores) return null;
  return (
    <details className="fold more-ideas">
      <summary>{t(words.more)}</summary>
      <div className="stack">
        {others.map(({ note, values, places }) => (
          <div key={note} className="stack tight">
            <p>
              <RichText message={ADVICE_NOTES[note]} values={values} />
            </p>
            <AdvicePlaces places={places} text={text} />
          </div>
        ))}
        <WayUp guidance={guidance} level={levelOf(scores.cefr)} />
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
