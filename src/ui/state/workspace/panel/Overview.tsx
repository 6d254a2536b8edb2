import './panel.css';
import { lazy, memo, Suspense, useDeferredValue, useState, type ReactElement, type ReactNode } from 'react';
import type { Outline as TextOutline } from '../../../../engine/outline/parts';
import { classes } from '../../../shared/design/classes';
import { MIN_TRAIT_WORDS } from '../../../shared/feedback/meaningful';
import { useLanguage } from '../../../shared/language/useLanguage';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';
import { outline as outlineWords } from '../../../shared/messages/outline';
import { Outline } from '../../../shared/outline/Outline';
import { useTutor } from '../../document/context';
import type { Review } from '../../document/notes';
import { OtherAdvice, useOtherAdvice } from './OtherAdvice';
import { useSpotlight } from './Spotlight';

const Traits = memo(lazy(() => import('../../../shared/feedback/Traits')));

/** On a phone each part is folded away until it is asked for, so that the page ends soon after the plan. */
function Part({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  const [isOpen, setOpen] = useState(() => matchMedia('(min-width: 40rem)').matches);
  return (
    <details
      className={classes('fold card', className)}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

function Ideas({ review: { text, assessment }, outline }: { review: Review; outline: TextOutline }): ReactElement {
  const spotlight = useSpotlight();
  const advice = useOtherAdvice(assessment, 'outline');
  return (
    <>
      <Outline text={text} outline={outline} onShow={(place) => spotlight(`outline ${place.start}`, [place])} />
      {advice.length > 0 && (
        <section className="outline-advice stack tight">
          <b>{t(outlineWords.questions)}</b>
          <OtherAdvice advice={advice} text={text} />
        </section>
      )}
    </>
  );
}

/** The text as a whole: its outline, and the six traits where it is long enough. */
export default memo(function Overview(): ReactElement | null {
  const language = useLanguage();
  // The chart is slow to draw, so the level, the marks and the next keystroke go first.
  const review = useDeferredValue(useTutor((state) => state.review));
  if (!review?.assessment.scores) return null;
  const { outline, scores, ranges, wordCount } = review.assessment;
  return (
    <div className="stack">
      {outline && (
        <Part title={t(outlineWords.title)}>
          <Ideas review={review} outline={outline} />
        </Part>
      )}
      {wordCount >= MIN_TRAIT_WORDS ? (
        <Part title={t(feedback.traits.title)} className="skills">
          <Suspense>
            <Traits key={language} traits={scores.traits} ranges={ranges?.traits} />
          </Suspense>
        </Part>
      ) : (
        <p className="muted small">{t(feedback.traits.tooShort, { words: MIN_TRAIT_WORDS })}</p>
      )}
    </div>
  );
});
