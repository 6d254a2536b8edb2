import { useState, type ReactElement, type ReactNode } from 'react';
import { isBroken } from '../../../../engine/plan/sentences';
import { announce } from '../../../shared/design/Announcer';
import { Button } from '../../../shared/design/Button';
import { textOf, widened } from '../../../shared/feedback/context';
import { fixLabel, nameOf, quote } from '../../../shared/feedback/explain';
import { HintExplanation } from '../../../shared/feedback/HintExplanation';
import type { LessonTopic } from '../../../shared/feedback/jobs';
import { t } from '../../../shared/language/t';
import { lessonIdOf } from '../../../shared/lessons/address';
import { hints } from '../../../shared/messages/hints';
import { plan } from '../../../shared/messages/plan';
import { useDocument, useTutor } from '../../document/context';
import { isHint, type HintNote, type Note, type SentenceNote } from '../../document/notes';
import { may } from '../../document/state';
import { addOwnWord, dismiss, seeFixes } from '../../document/transitions';
import { Correction } from './Correction';
import { useFixTaker } from './fix-taker';
import { LessonButton } from './LessonButton';

const MOST_FIXES = 3;

export function titleOf(note: Note): string {
  return isHint(note) ? nameOf(note) : t(hints.sentence);
}

function nextStepOf({ nextStep, sentence }: SentenceNote, text: string, within: HintNote[]): string {
  if (isBroken(text, { ...sentence, hints: within })) return t(plan.ways.rebuild);
  if (nextStep.advice === 'follow-hints') return t(hints.nextStep.hints, { count: within.length });
  if (nextStep.advice !== 'look-near') return t(hints.nextStep[nextStep.advice]);
  const { place } = nextStep;
  return t(hints.nextStep.near, {
    words: quote(textOf(text, place.start < place.end ? place : widened(text, place, 1, sentence))),
  });
}

function lessonOn(note: Note, mayFix: boolean): LessonTopic {
  if (isHint(note)) return note.point ? { id: lessonIdOf(note.point, mayFix) } : { type: note.type };
  return { id: note.nextStep.advice === 'shorten' ? 'comma-splice' : 'word-order' };
}

interface NoteCardProps {
  note: Note;
  /** Called just before the note is hidden, to move the focus somewhere that stays. */
  onLeave(): void;
}

/** A hint's last step. The fix stays out of sight until it is asked for, so that the learner can try first. */
function Fixes({ note, text }: { note: HintNote; text: string }): ReactElement {
  const document = useDocument();
  const takeFix = useFixTaker(text);
  const [isShown, setShown] = useState(false);
  const suggestions = note.suggestions.slice(0, MOST_FIXES);
  if (suggestions.length === 0) return <p className="muted small">{t(hints.fix.yourself)}</p>;

  function show(): void {
    setShown(true);
    document.act(seeFixes, [note], text);
  }

  if (!isShown) {
    return (
      <Button small className="note-reveal" onClick={show}>
        {t(hints.fix.show)}
      </Button>
    );
  }
  return (
    <>
      {suggestions.map((suggestion, index) => (
        <Button
          key={suggestion}
          small
          variant={index === 0 ? 'primary' : undefined}
          autoFocus={index === 0}
          // The second half of a double click on "Show the fix" must not apply a fix unseen.
          onClick={({ detail }) => detail < 2 && takeFix(note, suggestion)}
        >
          {fixLabel(note, text, suggestion)}
        </Button>
      ))}
    </>
  );
}

/** What an open note says and offers, over the text and in the list alike. */
export function NoteCard({ note, onLeave, children }: NoteCardProps & { children?: ReactNode }): ReactElement {
  const document = useDocument();
  const text = useTutor((state) => state.review?.text ?? '');
  const isDoubtful = useTutor((state) => state.doubtful.includes(note));
  const mayFix = useTutor((state) => may(state, 'fixes'));
  const isPersonal = useTutor((state) => state.isPersonal);
  const within = useTutor((state) => state.shown)
    .filter(isHint)
    .filter(({ sentence }) => sentence === note.sentence);
  const firstWithin = isHint(note) ? undefined : within[0];
  const words = textOf(text, note).trim();
  const mayAddWord = isHint(note) && note.type === 'spelling' && /^\S+$/.test(words) && isPersonal;

  function hide(): void {
    onLeave();
    document.act(dismiss, note.key);
    announce(t(hints.dismissed));
  }

  function addWord(): void {
    onLeave();
    document.act(addOwnWord, words);
    announce(t(hints.wordAdded, { word: words }));
  }

  return (
    <div className="note-card stack tight">
      {isHint(note) ? (
        <HintExplanation hint={note} text={text} mayFix={mayFix} />
      ) : (
        <p>{nextStepOf(note, text, within)}</p>
      )}
      {isHint(note) && note.isLessCertain && <p className="note-doubt small">{t(hints.lessCertainNote)}</p>}
      {isDoubtful && <p className="note-doubt small">{t(hints.changedNote)}</p>}
      <div className="row">
        {isHint(note) && mayFix && <Fixes note={note} text={text} />}
        {firstWithin && (
          <Button
            small
            className="note-reveal"
            onClick={() =>
              document.set({ tab: 'hints', open: { id: firstWithin.id, where: 'text', takesFocus: true } })
            }
          >
            {t(hints.nextStep.show)}
          </Button>
        )}
        <LessonButton topic={lessonOn(note, mayFix)} />
        {children}
        {mayAddWord && (
          <Button small variant="quiet" onClick={addWord}>
            {t(hints.addWord)}
          </Button>
        )}
        <Button small variant="quiet" onClick={hide}>
          {t(hints.dismiss)}
        </Button>
      </div>
      <Correction note={note} text={text} />
    </div>
  );
}
