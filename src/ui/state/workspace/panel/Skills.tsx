import './panel.css';
import { lazy, memo, Suspense, useDeferredValue, type ReactElement } from 'react';
import { MIN_TRAIT_WORDS } from '../../../shared/feedback/meaningful';
import { useLanguage } from '../../../shared/language/useLanguage';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';
import { useTutor } from '../../document/context';

const Traits = memo(lazy(() => import('../../../shared/feedback/Traits')));

/** The six traits, where the text is long enough. */
export default memo(function Skills(): ReactElement | null {
  const language = useLanguage();
  const latest = useTutor((state) => state.review?.assessment);
  // The chart is slow to draw, so the level, the marks and the next keystroke go first.
  const assessment = useDeferredValue(latest);
  const traits = assessment?.scores?.traits;
  if (!assessment || !traits) return null;
  return (
    <section className="skills card">
      {assessment.wordCount >= MIN_TRAIT_WORDS ? (
        <Suspense>
          <Traits key={language} traits={traits} ranges={assessment.ranges?.traits} />
        </Suspense>
      ) : (
        <div>
          <strong>{t(feedback.traits.title)}</strong>
          <p className="muted small">{t(feedback.traits.tooShort, { words: MIN_TRAIT_WORDS })}</p>
        </div>
      )}
    </section>
  );
});
