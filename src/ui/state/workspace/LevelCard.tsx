import {
  lazy,
  use,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useDeferredValue,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Scores, Uncredited } from '../../../engine/assessment';
import { halfLevelOf, levelOf } from '../../../engine/scales';
import { FLAG_REASONS } from '../../../engine/plan/job';
import { Later } from '../recovery/Later';
import { announce } from '../../shared/design/Announcer';
import { classes } from '../../shared/design/classes';
import { FlagNotices } from '../../shared/feedback/FlagNotices';
import { LevelScale } from '../../shared/feedback/LevelScale';
import { RevisedLevel } from '../../shared/feedback/RevisedLevel';
import { UncreditedSentences } from '../../shared/feedback/UncreditedSentences';
import { t } from '../../shared/language/t';
import { level } from '../../shared/messages/level';
import { write } from '../../shared/messages/write';
import { useDocument, useTutor } from '../document/context';
import type { Review } from '../document/notes';
import { may, type DocumentState } from '../document/state';
import { RevisionContext } from '../results/revision';

const ExamPractice = lazy(() => import('./exam/ExamPractice'));
const FixCount = lazy(() => import('../results/FixCount'));

function announcementOf(state: DocumentState, isRevised: boolean): string {
  const { scores, flags = [] } = state.review?.assessment ?? {};
  const jobs = may(state, 'hints') ? (state.plan?.jobs.length ?? 0) : 0;
  return [
    scores
      ? t(isRevised ? level.announcedRevised : level.announced, { name: halfLevelOf(scores.cefr) })
      : t(level.none),
    ...flags.map((flag) => `${t(level.flags[flag].title)}.`),
    jobs > 0 ? t(level.announcedJobs, { count: jobs }) : '',
  ].join(' ');
}

function placeholderOf({ examEndsAt, isChecking, review, checkedText }: DocumentState): string {
  if (examEndsAt !== null) return t(level.afterExam);
  if (review?.assessment.isEarly) return t(write.early.level);
  if (isChecking) return t(level.checking);
  if (!review && checkedText !== null) return t(write.restoring);
  return t(review ? level.none : level.waiting);
}

/** What the plan does not already say of the whole text. */
function Notices({ review: { text, assessment } }: { review: Review }): ReactElement {
  const jobs = useTutor((state) => (may(state, 'hints') ? state.plan?.jobs : undefined));
  const planned = jobs?.flatMap((job) => (job.kind === 'flag' ? job.flag : [])) ?? [];
  const isQuoted = ({ reason }: Uncredited): boolean => planned.some((flag) => FLAG_REASONS[flag] === reason);
  return (
    <>
      <FlagNotices flags={assessment.flags.filter((flag) => !planned.some((each) => each === flag))} />
      <UncreditedSentences text={text} uncredited={assessment.uncredited.filter((each) => !isQuoted(each))} />
    </>
  );
}

export function LevelCard({ below }: { below?(scores: Scores): ReactNode }): ReactElement {
  const document = useDocument();
  const titleId = useId();
  const card = useRef<HTMLElement>(null);
  const review = useTutor((state) => state.review);
  const isEdited = useTutor((state) => state.changes !== null && state.beforeFix === null);
  // The card is redrawn after the keystroke that outdates it, and at once for a new result.
  const isOutOfDate = useDeferredValue(isEdited) && isEdited;
  const isReplacing = useTutor((state) => state.isChecking && state.changes !== null);
  const placeholder = useTutor(placeholderOf);
  const hasTask = useTutor((state) => state.task !== null);
  const answered = useTutor((state) => state.answered);
  const showsHints = useTutor((state) => may(state, 'hints'));
  const revision = use(RevisionContext);
  const { scores = null, ranges = null } = review?.assessment ?? {};
  // A revision shows our work as well as the learner's, so their level is the first draft's.
  const first = revision?.first.result;
  const cefr = first?.scores.cefr ?? scores?.cefr ?? null;

  const announceResult = useEffectEvent(() => announce(announcementOf(document.getState(), revision !== null)));
  const caution = review?.assessment.flags.includes('thin') ? level.stockPhrases : level.range;

  useEffect(() => {
    if (answered === 0) return;
    announceResult();
    // The next frame lays the page out anyway.
    const frame = requestAnimationFrame(() => card.current?.scrollIntoView({ block: 'nearest' }));
    return () => cancelAnimationFrame(frame);
  }, [answered]);

  return (
    <div className="level-card card stack">
      <section ref={card} className={classes('stack tight', isOutOfDate && 'is-out-of-date')} aria-labelledby={titleId}>
        <h2 id={titleId} className="eyebrow">
          {t(level.title)}
        </h2>{' '}
        <p className="level-result">
          {cefr !== null && (first || !isReplacing) ? (
            <>
              <strong dir="ltr">{halfLevelOf(cefr)}</strong>{' '}
              <span>
                <b>{t(level.names[levelOf(cefr)])}</b>{' '}
                <span className="muted">{t(first ? level.inFirstDraft : level.forThisText)}</span>
              </span>{' '}
              {first && scores && !isReplacing && <RevisedLevel cefr={scores.cefr} />}
            </>
          ) : (
            <span className="muted">{placeholder}</span>
          )}
        </p>{' '}
        <LevelScale cefr={cefr} range={first ? first.range : ranges?.cefr} />
        {scores && <p className="level-note muted small">{t(isOutOfDate ? level.outOfDate : caution)}</p>}
      </section>
      {revision && showsHints && (
        <Later>
          <FixCount revision={revision} />
        </Later>
      )}
      {review && <Notices review={review} />}
      {scores && hasTask && (
        <Later>
          <ExamPractice scores={scores} />
        </Later>
      )}
      {scores && below?.(scores)}
    </div>
  );
}
