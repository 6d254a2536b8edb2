import { useEffect, useId, useRef, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { isOfHints } from '../../../../engine/plan/job';
import { contains } from '../../../../engine/text/span';
import { Button } from '../../../shared/design/Button';
import { classes } from '../../../shared/design/classes';
import { widened } from '../../../shared/feedback/context';
import { JobQuote, JobTitle, JobWay, lessonOf } from '../../../shared/feedback/jobs';
import { MarkedText } from '../../../shared/feedback/MarkedText';
import { t } from '../../../shared/language/t';
import { plan as words } from '../../../shared/messages/plan';
import { write } from '../../../shared/messages/write';
import { Excerpt } from '../../../shared/teaching/Excerpt';
import { useDocument, useEditor, useTutor } from '../../document/context';
import type { HintNote } from '../../document/notes';
import { hintsOf, isSpent, type PlannedJob } from '../../document/plan';
import { chooseJob, skipJob } from '../../document/planning';
import { nextJob } from '../../document/transitions';
import { ChooseSentence } from '../points/ChooseSentence';
import { AdvicePlaces } from './AdvicePlaces';
import { LessonButton } from './LessonButton';
import { SureFixes } from './SureFixes';

interface JobProps {
  job: PlannedJob;
  /** The text that was checked. */
  text: string;
}

function Quotes({
  notes,
  text,
  onOpen,
}: {
  notes: HintNote[];
  text: string;
  onOpen(note: HintNote): void;
}): ReactElement {
  return (
    <div className="chips">
      {notes.map((note) => (
        <button key={note.id} type="button" className="chip" onClick={() => onOpen(note)}>
          <MarkedText text={text} hints={[note]} part={widened(text, note, 1, note.sentence)} />
        </button>
      ))}
    </div>
  );
}

/** The job in hand: how to do it, the learner's words, and the way into the text. */
function Work({ job, text, notes }: JobProps & { notes: HintNote[] }): ReactElement {
  const document = useDocument();
  const editor = useEditor();
  const [first] = notes;
  const lesson = lessonOf(job);
  const lessonButton = lesson && <LessonButton topic={lesson} />;
  const open = ({ id }: HintNote): void =>
    document.set({ open: { id, where: 'text', takesFocus: true }, spotlight: null });

  function goToText(): void {
    const { changes } = document.getState();
    const { start = 0, end = 0 } = job.places[0] ?? {};
    const at = job.landmark === 'start' ? start : end;
    const cursor = changes?.mapPos(at, 1) ?? at;
    editor?.focus({ on: { start: cursor, end: cursor } });
  }

  if (first) {
    return (
      <>
        <p>{isOfHints(job) ? <JobWay job={job} /> : t(words.newHints)}</p>
        <Quotes notes={notes} text={text} onOpen={open} />
        <div className="row">
          <Button small variant="primary" icon="hint" onClick={() => open(first)}>
            {t(words.start)}
          </Button>
          {lessonButton}
        </div>
        {notes.some(({ sure }) => sure) && <SureFixes among={notes} />}
      </>
    );
  }
  if (isOfHints(job) || job.isOver) {
    return (
      <>
        <p>{t(isOfHints(job) ? words.spent : words.over)}</p>
        <div className="row">
          <Button small variant="primary" icon="right" onClick={() => document.act(nextJob)}>
            {t(write.nextJob)}
          </Button>
          {lessonButton}
        </div>
      </>
    );
  }
  const way = (
    <p>
      <JobWay job={job} />
    </p>
  );
  const phrases = job.kind === 'advice' ? job.advice.places.filter((place) => !contains(place, place.sentence)) : [];
  const isWayFirst = job.landmark !== undefined || job.kind === 'flag' || phrases.length > 0;
  return (
    <>
      {isWayFirst && way}
      {phrases.length > 0 ? <AdvicePlaces places={phrases} text={text} /> : <JobQuote job={job} text={text} />}
      {!isWayFirst && way}
      <div className="row">
        <Button small variant="primary" icon="write" onClick={goToText}>
          {t(words.goToText)}
        </Button>
        {job.kind === 'point' && <ChooseSentence point={job.point.words} index={job.point.index} />}
        {lessonButton}
        <Button small variant="quiet" onClick={() => document.act(skipJob)}>
          {t(words.skip)}
        </Button>
      </div>
    </>
  );
}

/** One line of the learner's words, for a job that is waiting. */
function Glimpse({ job, text, notes }: JobProps & { notes: HintNote[] }): ReactElement {
  const places = notes.length > 0 ? notes.map((note) => widened(text, note, 1, note.sentence)) : job.places;
  return (
    <span className="job-glimpse" dir="ltr" aria-hidden="true">
      <Excerpt text={text} places={places} />
    </span>
  );
}

function Item({ job, text, number }: JobProps & { number: number }): ReactElement {
  const document = useDocument();
  const bodyId = useId();
  const isInHand = useTutor((state) => state.plan?.inHand === job.key);
  const notes = useTutor(useShallow(({ shown }) => hintsOf(job, shown)));
  const isPast = useTutor(({ shown }) => isSpent(job, shown));
  return (
    <li className={classes('job', isInHand && 'is-in-hand', isPast && 'is-spent')}>
      <h3>
        <button
          type="button"
          className="job-head"
          aria-expanded={isInHand}
          aria-controls={isInHand ? bodyId : undefined}
          onClick={() => document.act(chooseJob, job.key)}
        >
          <span className="job-number">{number}</span>{' '}
          <span>
            <JobTitle job={job} />
          </span>{' '}
          {(isOfHints(job) || notes.length > 0) && (
            <span className="job-count">{t(words.count, { count: notes.length })}</span>
          )}
          {!isInHand && !isPast && <Glimpse job={job} text={text} notes={notes} />}
        </button>
      </h3>
      {isInHand && (
        <div id={bodyId} className="job-body stack tight">
          <Work job={job} text={text} notes={notes} />
        </div>
      )}
    </li>
  );
}

/** No job is ever ticked: that its hints have gone does not show that the words are right. */
export function Jobs({ text }: { text: string }): ReactElement {
  const document = useDocument();
  const list = useRef<HTMLOListElement>(null);
  const jobs = useTutor((state) => state.plan?.jobs) ?? [];

  // The button that leads to the next job goes with the last one, so the focus moves on too.
  useEffect(
    () =>
      document.subscribe(
        ({ plan }) => plan?.inHand,
        () => {
          if (!window.document.activeElement?.matches('.job-body button, .next-job')) return;
          requestAnimationFrame(() => list.current?.querySelector<HTMLElement>('.is-in-hand .job-head')?.focus());
        },
      ),
    [document],
  );

  return (
    <ol ref={list} className="jobs plain-list" aria-label={t(words.jobs)}>
      {jobs.map((job, at) => (
        <Item key={at} job={job} text={text} number={at + 1} />
      ))}
    </ol>
  );
}
