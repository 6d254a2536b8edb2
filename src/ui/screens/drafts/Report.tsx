import type { ReactElement } from 'react';
import { halfLevelOf, levelOf } from '../../../engine/scales';
import { countWords } from '../../../engine/text/tokens';
import type { Draft, Writing } from '../../../storage/records';
import type { Result, StoredHint } from '../../../storage/result';
import { allows } from '../../../storage/task';
import { Button } from '../../shared/design/Button';
import { Page } from '../../shared/design/Page';
import { explain, fixLabel, nameOf } from '../../shared/feedback/explain';
import { FlagNotices } from '../../shared/feedback/FlagNotices';
import { LevelScale } from '../../shared/feedback/LevelScale';
import { MarkedText } from '../../shared/feedback/MarkedText';
import { MIN_TRAIT_WORDS } from '../../shared/feedback/meaningful';
import { RevisedLevel } from '../../shared/feedback/RevisedLevel';
import { formatTime } from '../../shared/language/format';
import { t } from '../../shared/language/t';
import { drafts } from '../../shared/messages/drafts';
import { level } from '../../shared/messages/level';
import FixCount from '../../state/results/FixCount';
import type { Revision } from '../../state/results/revision';
import { useProfile } from '../../state/saved/profile';
import { ReportTraits } from './ReportTraits';
import { titleOf } from '../../shared/tasks/title';
import { helpOn } from '../../state/results/visible';

const words = drafts.report;

function HintList({ text, hints, withFixes }: { text: string; hints: StoredHint[]; withFixes: boolean }): ReactElement {
  if (hints.length === 0) return <p>{t(words.noHints)}</p>;
  return (
    <ol className="report-hints">
      {hints.map((hint, index) => (
        <li key={index}>
          <strong>{nameOf(hint)}.</strong> {explain(hint, text)}{' '}
          {withFixes && hint.fix !== null && <span className="report-fix">{fixLabel(hint, text, hint.fix)}.</span>}
        </li>
      ))}
    </ol>
  );
}

interface ReportProps {
  writing: Writing;
  draft: Draft;
  /** The result that the learner saw at the time. */
  asSeen: Result | null;
  revision: Revision | null;
  number: number;
}

export function Report({ writing, draft, asSeen, revision, number }: ReportProps): ReactElement {
  const { text, result } = draft;
  const help = helpOn(writing);
  const marked = allows(help, 'level') ? result : null;
  const hints = allows(help, 'hints') ? result?.hints : undefined;
  const then = asSeen?.scores && levelOf(asSeen.scores.cefr);
  const own = revision?.first.result ?? marked;
  const facts = [
    useProfile()?.name,
    formatTime.date(draft.createdAt),
    t(drafts.name, { number }),
    t(drafts.words, { count: countWords(text) }),
  ];
  const actions = (
    <>
      <Button variant="primary" icon="print" onClick={() => print()}>
        {t(words.print)}
      </Button>
      <a className="button" href={`#/drafts/${encodeURIComponent(writing.id)}`}>
        {t(words.back)}
      </a>
    </>
  );

  return (
    <Page title={t(words.title)} lead={facts.filter(Boolean).join(' · ')} actions={actions} narrow>
      <article className="card stack loose report">
        {marked?.scores && own?.scores && (
          <div className="report-scores">
            <section className="stack tight">
              <h2>{t(level.title)}</h2>
              <p className="report-levels">
                <strong className="report-level" dir="ltr">
                  {halfLevelOf(own.scores.cefr)}
                </strong>{' '}
                <span>
                  {t(level.names[levelOf(own.scores.cefr)])}{' '}
                  {revision && <span className="muted">{t(level.inFirstDraft)}</span>}
                </span>{' '}
                {revision && <RevisedLevel cefr={marked.scores.cefr} />}
              </p>
              <LevelScale cefr={own.scores.cefr} range={own.range} />
              <p className="muted small">{t(level.range)}</p>
              {revision && hints && <FixCount revision={revision} />}
              {then && then !== levelOf(marked.scores.cefr) && (
                <p className="muted small">{t(words.levelThen, { level: then })}</p>
              )}
            </section>
            {hints && marked.wordCount >= MIN_TRAIT_WORDS && <ReportTraits traits={marked.scores.traits} />}
          </div>
        )}
        {marked && <FlagNotices flags={marked.flags} />}
        <section className="stack tight">
          <h2>{writing.task ? titleOf(writing.task, text) : t(words.text)}</h2>
          {writing.task && <p className="muted report-task">{writing.task.prompt}</p>}
          <MarkedText text={text} hints={hints ?? []} numbered />
        </section>
        {hints && (
          <section className="stack tight">
            <h2>{t(words.hints)}</h2>
            <HintList text={text} hints={hints} withFixes={allows(help, 'fixes')} />
          </section>
        )}
        {marked && <p className="muted small">{t(words.note)}</p>}
      </article>
    </Page>
  );
}
