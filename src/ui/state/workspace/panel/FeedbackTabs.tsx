import './panel.css';
import { memo, type ReactElement } from 'react';
import { Tabs } from '../../../shared/design/Tabs';
import { useLanguage } from '../../../shared/language/useLanguage';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';
import { useDocument, useTutor } from '../../document/context';
import { standsAlone } from '../../document/notes';
import type { FeedbackTab } from '../../document/state';
import { guidance } from '../../../shared/messages/teaching';
import { AdvicePanel } from './AdvicePanel';
import { EarlyHints } from './EarlyHints';
import { HintList } from './HintList';
import { Summary } from './Summary';
import { Vocabulary } from './Vocabulary';

export default memo(function FeedbackTabs(): ReactElement | null {
  useLanguage();
  const document = useDocument();
  const review = useTutor((state) => state.review);
  const tab = useTutor((state) => state.tab);
  const count = useTutor((state) => state.shown.filter(standsAlone).length);
  // Advice on a text that we could not read would only mislead.
  if (!review || review.assessment.flags.some((flag) => flag === 'not-english' || flag === 'too-long')) return null;
  if (review.assessment.isEarly) return <EarlyHints review={review} />;
  const hintsLabel = (
    <>
      {t(feedback.tabs.hints)} <span className="badge neutral">{count}</span>
    </>
  );
  return (
    <section className="feedback-tabs card">
      <h2 className="visually-hidden">{t(feedback.title)}</h2>
      <Tabs<FeedbackTab>
        label={t(feedback.title)}
        selected={tab}
        onSelect={(next) => document.set({ tab: next, open: null, spotlight: null })}
        tabs={[
          { id: 'summary', label: t(feedback.tabs.summary), content: <Summary review={review} /> },
          { id: 'hints', label: hintsLabel, content: <HintList review={review} /> },
          { id: 'advice', label: t(guidance.tab), content: <AdvicePanel review={review} /> },
          {
            id: 'words',
            label: t(feedback.tabs.words),
            content: <Vocabulary vocabulary={review.assessment.vocabulary} />,
          },
        ]}
      />
    </section>
  );
});
