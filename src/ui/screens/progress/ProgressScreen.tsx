import './progress.css';
import type { ReactElement } from 'react';
import { halfLevelOf, levelOf } from '../../../engine/scales';
import { Icon } from '../../shared/design/Icon';
import { Loading } from '../../shared/design/Loading';
import { EmptyState, Page } from '../../shared/design/Page';
import { RenewalNotice } from '../../state/results/RenewalNotice';
import { LevelScale } from '../../shared/feedback/LevelScale';
import { t } from '../../shared/language/t';
import { level } from '../../shared/messages/level';
import { progress as words } from '../../shared/messages/progress';
import { overallLevel } from '../../state/results/history';
import { NextTaskCard } from '../../state/results/NextTaskCard';
import { LevelChart } from './LevelChart';
import { PractisedRules } from './PractisedRules';
import { ErrorsChart, TraitsChart, VocabularyChart } from './SkillCharts';
import { useHistory } from '../../state/results/useHistory';

export default function ProgressScreen(): ReactElement {
  const { texts, waiting } = useHistory();
  if (!texts) return <Loading />;
  const overall = overallLevel(texts);
  if (!overall && waiting > 0) {
    return (
      <Page title={t(words.title)}>
        <RenewalNotice left={waiting} />
      </Page>
    );
  }
  if (!overall) {
    return (
      <Page title={t(words.title)}>
        <EmptyState text={t(words.empty)}>
          <a className="button primary" href="#/prompts">
            {t(words.start)}
          </a>
        </EmptyState>
      </Page>
    );
  }

  const practise = (
    <a className="button" href="#/practice">
      <Icon name="practice" /> {t(words.next.practise)}
    </a>
  );
  return (
    <Page title={t(words.title)} lead={t(words.lead)} actions={practise}>
      <RenewalNotice left={waiting} />
      <div className="progress-top">
        <div className="stack">
          <section className="card stack tight">
            <h2>{t(words.overall.title)}</h2>
            <p>
              <strong className="overall-level" dir="ltr">
                {halfLevelOf(overall.cefr)}
              </strong>{' '}
              {t(level.names[levelOf(overall.cefr)])}
            </p>
            <div aria-hidden>
              <LevelScale cefr={overall.cefr} />
            </div>
            <p className="muted small">{t(words.overall.basis, { texts: overall.texts })}</p>
          </section>
          <NextTaskCard texts={texts} />
        </div>
        <div className="card">
          <LevelChart texts={texts} />
        </div>
      </div>
      <PractisedRules texts={texts} />
      <div className="grid progress-skills">
        {[ErrorsChart, TraitsChart, VocabularyChart].map((SkillChart, index) => (
          <div key={index} className="card">
            <SkillChart texts={texts} />
          </div>
        ))}
      </div>
    </Page>
  );
}
