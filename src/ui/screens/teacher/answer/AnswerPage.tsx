import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { isAnswered, timingOf } from '../../../../classroom/class-set';
import { classAnswers } from '../../../../classroom/records';
import { asEdited } from '../../../../classroom/edited-answer';
import type { Work } from '../../../../classroom/work';
import { formatTime } from '../../../shared/language/format';
import { navigate } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { Icon } from '../../../shared/design/Icon';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { classSet } from '../../../shared/messages/class-set';
import { workName, type ClassView } from '../marking/view';
import { change, deskLink, titleOf, useNamesHidden, writer } from '../desk/desk';
import { FeedbackSheet } from '../give-back/FeedbackSheet';
import { DeleteButton, DeskPage, HideNamesButton, ScoreChip } from '../desk/parts';
import { LearnerSettings } from '../people/LearnerSettings';
import { useHider } from '../people/people';
import { offerUndo } from '../desk/undo';
import { AnswerNotices } from './AnswerNotices';
import { Drafts } from './Drafts';
import { MarkedAnswer } from './MarkedAnswer';
import { YourMarking } from './YourMarking';

const words = classSet.answer;

/** The browser's own Print gives the learner's sheet, not the teacher's tools. */
function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = ({ type }: Event): void => flushSync(() => setPrinting(type === 'beforeprint'));
    for (const type of ['beforeprint', 'afterprint']) addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isPrinting;
}

function useMarkingKeys(onNext: () => void, onPrevious: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat) (event.shiftKey ? onPrevious : onNext)();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

function Facts({ work, name }: { work: Work; name: string }): ReactElement {
  const { answer } = work;
  const { cefr, result } = asEdited(answer);
  const timing = timingOf(answer);
  const facts = [
    result && t(words.words, { count: result.wordCount }),
    answer.handedInAt !== null && t(words.handedIn, { when: formatTime.moment(answer.handedInAt) }),
    (timing === 'in-time' || timing === 'unknown') && t(words.timing[timing]),
  ];
  return (
    <header className="sheet-head">
      <div>
        <h2>{name}</h2>
        <p className="muted small">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {cefr !== null && <ScoreChip cefr={cefr} />}
    </header>
  );
}

/** `work.answer` is the draft on the screen, which need not be the latest. */
export default function AnswerPage({ view, work }: { view: ClassView; work: Work }): ReactElement {
  const { set, works, scale, people } = view;
  const { answer, learner } = work;
  const isHidden = useNamesHidden();
  const hide = useHider(people);
  const isPrinting = usePrinting();
  const [isAskingWho, setAskingWho] = useState(false);
  const name = workName(work, isHidden);
  const place = works.findIndex(({ drafts }) => drafts.includes(answer));
  const [previous, next] = [works[place - 1], works[place + 1]].map(
    (one) => one && deskLink('class', set.id, one.answer.id),
  );
  const list = deskLink('class', set.id);

  function done(): void {
    change(classAnswers, answer.id, { review: 'done' });
    navigate(next ?? list);
  }
  function remove(): void {
    navigate(list, { replace: true });
    offerUndo(t(changes.done.answer), writer.remove(classAnswers, [answer.id]));
  }
  useMarkingKeys(done, () => previous && navigate(previous));

  return (
    <DeskPage
      printsPaper
      title={t(words.position, { place: place + 1, all: works.length })}
      back={{ href: list, label: titleOf(set) }}
      actions={
        <>
          <HideNamesButton />
          {previous && (
            <a className="button" href={previous}>
              <Icon name="left" /> {t(words.previous)}
            </a>
          )}
          {next && (
            <a className="button" href={next}>
              {t(words.next)} <Icon name="right" />
            </a>
          )}
        </>
      }
    >
      {isPrinting && <FeedbackSheet set={set} work={work} />}
      <div className="answer-layout no-print">
        <article className="card stack">
          <Facts work={work} name={name} />
          <AnswerNotices view={view} work={work} />
          {isAnswered(answer) && <MarkedAnswer set={set} answer={answer} hide={hide} />}
        </article>
        <div className="stack">
          <YourMarking set={set} answer={answer} scale={scale} hide={hide} isLast={!next} onDone={done} />
          <div className="row">
            {isAnswered(answer) && (
              <>
                <a className="button small" href={`${deskLink('class', set.id, 'sheets')}?answer=${answer.id}`}>
                  <Icon name="print" /> {t(words.giveBack)}
                </a>
                <a
                  className="button small"
                  href={`#/projector?${new URLSearchParams({ set: set.id, answer: answer.id })}`}
                >
                  <Icon name="teacher" /> {t(words.project)}
                </a>
              </>
            )}
            {people.schoolClass && (
              <a className="button small" href={deskLink('term', people.schoolClass.id, learner.id)}>
                <Icon name="progress" /> {t(words.term)}
              </a>
            )}
            {!isHidden && (
              <Button small icon="person" onClick={() => setAskingWho(true)}>
                {t(words.who)}
              </Button>
            )}
            <DeleteButton small name={name} text={t(words.remove)} onDelete={remove} />
          </div>
        </div>
      </div>
      <div className="no-print">
        <Drafts work={work} hide={hide} />
      </div>
      {isAskingWho && (
        <Dialog title={t(words.who)} onClose={() => setAskingWho(false)}>
          <LearnerSettings key={learner.id} people={people} learner={learner} />
        </Dialog>
      )}
    </DeskPage>
  );
}
