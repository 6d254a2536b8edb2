import type { ReactElement } from 'react';
import { LEVELS, TRAITS, type Level } from '../../../engine/scales';
import { nameOf } from '../../shared/feedback/explain';
import { MIN_TRAIT_WORDS } from '../../shared/feedback/meaningful';
import { oneDecimal } from '../../shared/language/format';
import { t } from '../../shared/language/t';
import { feedback } from '../../shared/messages/feedback';
import { progress } from '../../shared/messages/progress';
import type { ScoredDraft } from '../../state/results/first-draft';
import { commonTopics, errorRate, meanByWords, periodsOf, type TextHistory } from '../../state/results/history';
import { PeriodChart } from './PeriodChart';

interface Props {
  texts: TextHistory[];
}

const MOST_TOPICS = 6;

function NoChart({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <div>
      <strong>{title}</strong>
      <p className="muted small">{text}</p>
    </div>
  );
}

export function TraitsChart({ texts }: Props): ReactElement {
  const periods = periodsOf(
    texts.filter(({ first, showsHints }) => showsHints && first.result.wordCount >= MIN_TRAIT_WORDS),
  );
  if (periods.recent.length === 0)
    return <NoChart title={t(progress.traits.title)} text={t(feedback.traits.tooShort, { words: MIN_TRAIT_WORDS })} />;
  const rows = TRAITS.map((trait) => ({
    name: t(feedback.traits.names[trait]),
    measure: (drafts: ScoredDraft[]) => meanByWords(drafts, ({ scores }) => scores.traits[trait]),
  }));
  const { title, column, summary } = progress.traits;
  return (
    <PeriodChart
      {...{ title: t(title), column: t(column), periods, rows }}
      summary={t(summary)}
      format={oneDecimal}
      most={5}
    />
  );
}

export function ErrorsChart({ texts }: Props): ReactElement {
  const { title, column, summary, none } = progress.errors;
  const periods = periodsOf(texts.filter(({ showsHints }) => showsHints));
  const found = commonTopics(periods).slice(0, MOST_TOPICS);
  const [commonest] = found;
  if (!commonest) return <NoChart title={t(title)} text={t(none)} />;
  const rows = found.map((hint) => ({
    name: nameOf(hint),
    measure: (drafts: ScoredDraft[]) => errorRate(drafts, hint),
  }));
  const said = errorRate(periods.recent, commonest) > 0 ? t(summary, { kind: nameOf(commonest) }) : t(none);
  return (
    <PeriodChart
      {...{ title: t(title), column: t(column), periods, rows }}
      summary={said}
      nameWidth={170}
      format={oneDecimal}
    />
  );
}

export function VocabularyChart({ texts }: Props): ReactElement {
  const { title, column, summary } = progress.vocabulary;
  const periods = periodsOf(texts);
  const percentAt = (level: Level, drafts: ScoredDraft[]): number =>
    100 * meanByWords(drafts, ({ shares }) => shares[level]);
  const rows = LEVELS.map((level) => ({ name: level, measure: (drafts: ScoredDraft[]) => percentAt(level, drafts) }));
  const harder = LEVELS.slice(LEVELS.indexOf('B1')).reduce((sum, level) => sum + percentAt(level, periods.recent), 0);
  return (
    <PeriodChart
      {...{ title: t(title), column: t(column), periods, rows }}
      summary={t(summary, { percent: Math.round(harder) })}
      format={(value) => `${Math.round(value)}%`}
      nameWidth={32}
    />
  );
}
