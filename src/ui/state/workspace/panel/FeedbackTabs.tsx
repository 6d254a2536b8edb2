import './panel.css';
import { lazy, memo, Suspense, type ReactElement } from 'react';
import { Loading } from '../../../shared/design/Loading';
import { Tabs } from '../../../shared/design/Tabs';
import { useLanguage } from '../../../shared/language/useLanguage';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';
import { useDocument, useTutor } from '../../document/context';
import { isHint } from '../../document/notes';
import type { FeedbackTab } from '../../document/state';
import { EarlyHints } from './EarlyHints';
import { HintList } from './HintList';
import { PlanPanel } from './PlanPanel';

const LevelShares = lazy(() => import('../../../shared/feedback/LevelShares'));

export default memo(function FeedbackTabs(): ReactElement | null {
  useLanguage();
  const document = useDocument();
  const review = useTutor((state) => state.review);
  const tab = useTutor((state) => state.tab);
  const count = useTutor((state) => state.shown.filter(isHint).length);
  // Advice on a text that we could not read would only mislead.
  if (!review || review.assessment.flags.some((flag) => flag === 'not-english' || flag === 'too-long')) return null;
  if (review.assessment.isEarly) return <EarlyHints review={review} />;
  const hintsLabel = (
    <>
      {t(feedback.tabs.allHints)} <span className="badge neutral">{count}</span>
    </>
  );
  const words = (
    <Suspense fallback={<Loading />}>
      <LevelShares shares={review.assessment.vocabulary.shares} summary={t(feedback.vocabulary.intro)} />
    </Suspense>
  );
  return (
    <section className="feedback-tabs card">
      <h2 className="visually-hidden">{t(feedback.title)}</h2>
      <Tabs<FeedbackTab>
        label={t(feedback.title)}
        selected={tab}
        onSelect={(next) => document.set({ tab: next, open: null, spotlight: null })}
        tabs={[
          { id: 'plan', label: t(feedback.tabs.plan), content: <PlanPanel review={review} /> },
          { id: 'hints', label: hintsLabel, content: <HintList review={review} /> },
          { id: 'words', label: t(feedback.tabs.words), content: words },
        ]}
      />
    </section>
  );
});
