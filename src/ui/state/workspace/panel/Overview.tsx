import './panel.css';
import { lazy, memo, Suspense, useDeferredValue, useState, type ReactElement } from 'react';
import type { Span } from '../../../../engine/text/span';
import { MIN_TRAIT_WORDS } from '../../../shared/feedback/meaningful';
import { useLanguage } from '../../../shared/language/useLanguage';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';
import { outline as outlineWords } from '../../../shared/messages/outline';
import { Outline } from '../../../shared/outline/Outline';
import { useTutor } from '../../document/context';
import { useSpotlight } from './Spotlight';

const Traits = memo(lazy(() => import('../../../shared/feedback/Traits')));

/** Where the feedback stands beside the text, there is room under the text for the outline to be open. */
const ROOMY = '(min-width: 54rem)';

/** The text as a whole: its outline, and the six traits where it is long enough. */
export default memo(function Overview(): ReactElement | null {
  const language = useLanguage();
  const spotlight = useSpotlight();
  const [isRoomy] = useState(() => matchMedia(ROOMY).matches);
  // The chart is slow to draw, so the level, the marks and the next keystroke go first.
  const review = useDeferredValue(useTutor((state) => state.review));
  if (!review?.assessment.scores) return null;
  const { outline, scores, ranges, wordCount } = review.assessment;
  const show = (place: Span): void => spotlight(`outline ${place.start}`, [place]);
  return (
    <div className="overview stack">
      {outline && (
        <details className="fold card" open={isRoomy}>
          <summary>{t(outlineWords.title)}</summary>
          <Outline text={review.text} outline={outline} onShow={show} />
        </details>
      )}
      {wordCount >= MIN_TRAIT_WORDS ? (
        <section className="skills card">
          <Suspense>
            <Traits key={language} traits={scores.traits} ranges={ranges?.traits} />
          </Suspense>
        </section>
      ) : (
        <p className="muted small">{t(feedback.traits.tooShort, { words: MIN_TRAIT_WORDS })}</p>
      )}
    </div>
  );
});
