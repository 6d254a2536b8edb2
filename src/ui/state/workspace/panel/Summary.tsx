import type { ReactElement } from 'react';
import type { Assessment } from '../../../../engine/assessment';
import { STRENGTHS, type Strength } from '../../../../engine/teaching/advice/advice';
import type { HintType } from '../../../../engine/hint-types';
import { Button } from '../../../shared/design/Button';
import { Icon } from '../../../shared/design/Icon';
import { textOf, widened } from '../../../shared/feedback/context';
import { nameOf } from '../../../shared/feedback/explain';
import { MarkedText } from '../../../shared/feedback/MarkedText';
import { t } from '../../../shared/language/t';
import { feedback } from '../../../shared/messages/feedback';
import { hints } from '../../../shared/messages/hints';
import { kinds } from '../../../shared/messages/kinds';
import { write } from '../../../shared/messages/write';
import { useDocument, useTutor } from '../../document/context';
import { isHint, standsAlone, type HintNote, type Review } from '../../document/notes';
import { AdviceLink } from './AdvicePanel';
import { Spotlight } from './Spotlight';
import { strengthsOf } from './strengths';
import { SureFixes } from './SureFixes';

const words = feedback.summary;
const MOST_PLACES = 4;

function Strengths({ strengths, text }: { strengths: Strength[]; text: string }): ReactElement | null {
  if (strengths.length === 0) return null;
  return (
    <div className="stack tight">
      <h3>{t(words.wentWell)}</h3>
      <ul className="icon-list strengths">
        {strengths.map(({ kind, places }) => (
          <li key={kind}>
            <Icon name="check" />
            <span>
              {t(STRENGTHS[kind])}{' '}
              <i lang="en" dir="ltr">
                {places.map((place) => textOf(text, place)).join(', ')}
              </i>
            </span>
            {places.length > 0 && (
              <Spotlight name={kind} places={places}>
                {t(words.show)}
                <span className="visually-hidden">: {t(STRENGTHS[kind])}</span>
              </Spotlight>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Priority({ type, notes, text }: { type: HintType; notes: HintNote[]; text: string }): ReactElement {
  const document = useDocument();
  const [name, ...otherNames] = new Set(notes.map((hint) => nameOf(hint)));

  function open(note: HintNote): void {
    document.set({ open: { id: note.id, where: 'text', takesFocus: true }, spotlight: null });
  }

  return (
    <li>
      <p>
        <strong>{otherNames.length === 0 ? name : t(kinds[type].name)}</strong>{' '}
        <span className="muted small unbroken">{t(words.places, { count: notes.length })}</span>
      </p>
      <div className="chips">
        {notes.slice(0, MOST_PLACES).map((note) => (
          <button key={note.id} type="button" className="chip" onClick={() => open(note)}>
            <MarkedText text={text} hints={[note]} part={widened(text, note, 1, note.sentence)} />
          </button>
        ))}
        {notes.length > MOST_PLACES && (
          <span className="muted small">{t(words.morePlaces, { count: notes.length - MOST_PLACES })}</span>
        )}
      </div>
    </li>
  );
}

function Priorities({ review }: { review: Review }): ReactElement {
  const document = useDocument();
  const shown = useTutor((state) => state.shown);
  const certain = shown.filter(isHint).filter((note) => !note.isLessCertain);
  const count = shown.filter(standsAlone).length;
  const priorities = review.priorities
    .map((type) => ({ type, notes: certain.filter((hint) => hint.type === type) }))
    .filter(({ notes }) => notes.length > 0);
  return (
    <div className="stack tight">
      <h3>{t(words.next)}</h3>
      {priorities.length > 0 && (
        <ol className="numbered-list">
          {priorities.map((priority) => (
            <Priority key={priority.type} {...priority} text={review.text} />
          ))}
        </ol>
      )}
      <SureFixes />
      {count === 0 && <p>{t(hints.none)}</p>}
      {count > 0 && priorities.length === 0 && (
        <div>
          <Button small icon="right" onClick={() => document.set({ tab: 'hints' })}>
            {t(words.seeHints, { count })}
          </Button>
        </div>
      )}
    </div>
  );
}

/** Nothing is said where there is nothing to show: a text that is not flagged may still miss its task. */
function TaskAnswer({ assessment: { flags, pointsCovered } }: { assessment: Assessment }): ReactElement | null {
  const isOffTopic = flags.includes('off-topic');
  const found = pointsCovered.filter(Boolean).length;
  if (!isOffTopic && pointsCovered.length === 0) return null;
  return (
    <div>
      <div className="row spread">
        <h3>{t(words.task)}</h3>
        {isOffTopic && <span className="badge warning">{t(write.task.offTopic)}</span>}
      </div>
      {found > 0 && <p>{t(words.points, { covered: found, all: pointsCovered.length })}</p>}
      {found < pointsCovered.length && <p>{t(found > 0 ? words.otherPoints : words.noPoints)}</p>}
    </div>
  );
}

/** What went well, at most three priorities, and how the text answers its task. */
export function Summary({ review }: { review: Review }): ReactElement {
  const { assessment } = review;
  return (
    <div className="stack">
      {assessment.scores && <Strengths strengths={strengthsOf(assessment)} text={review.text} />}
      <Priorities review={review} />
      <AdviceLink assessment={assessment} />
      {assessment.scores && assessment.relevance !== null && <TaskAnswer assessment={assessment} />}
    </div>
  );
}
