import { useMemo, useState, type ReactElement } from 'react';
import {
  isComment,
  removedRemarks,
  samePlace,
  withoutRemark,
  withRemark,
  withRemarkBack,
  type Remark,
} from '../../../../classroom/edits';
import { classAnswers, type ClassAnswer, type ClassSet } from '../../../../classroom/records';
import { asEdited, withCut, withoutCut } from '../../../../classroom/edited-answer';
import { contains, type Span } from '../../../../engine/text/span';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { Notice } from '../../../shared/design/Notice';
import { textOf, widened } from '../../../shared/feedback/context';
import { quote } from '../../../shared/feedback/explain';
import { MarkedText } from '../../../shared/feedback/MarkedText';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { startMarking } from '../marking/marking';
import { changeEdits, revise } from '../desk/desk';
import { RemarkLine, wordsFor } from '../../../shared/feedback/remarks';
import { once } from '../desk/undo';
import { PickableText } from './PickableText';
import { RemarkForm } from './RemarkForm';
import { RemarkRows } from './RemarkRows';
import { Points } from './Rulings';

const words = { ...classSet.text, remarks: classSet.remarks };
const CONTEXT_WORDS = 5;

interface MarkedAnswerProps {
  set: ClassSet;
  answer: ClassAnswer;
  hide(text: string): string;
}

function Removed({ answer, text, hide }: Omit<MarkedAnswerProps, 'set'> & { text: string }): ReactElement | null {
  const removed = removedRemarks(asEdited(answer).result?.hints ?? [], answer.edits);
  if (removed.length === 0) return null;
  return (
    <details>
      <summary>{t(words.remarks.removed, { count: removed.length })}</summary>
      {removed.map((hint) => (
        <div key={`${hint.start} ${hint.end} ${hint.isOwn}`} className="removed-hint">
          <p className="muted small">
            <RemarkLine words={wordsFor(hint, text, hide)} ownLabel={hint.isOwn && t(words.remarks.own)} />
          </p>
          <Button
            small
            variant="quiet"
            onClick={once(() => changeEdits(answer.id, (edits) => withRemarkBack(edits, hint)))}
          >
            {t(words.remarks.restore)}
          </Button>
        </div>
      ))}
    </details>
  );
}

/** The text and its hints, on which the teacher has the last word. */
export function MarkedAnswer({ set, answer, hide }: MarkedAnswerProps): ReactElement {
  const { text: typed, remarks, result } = asEdited(answer);
  const text = useMemo(() => hide(typed), [hide, typed]);
  const [picked, setPicked] = useState<Span>();
  const [lit, setLit] = useState<Span>();
  const [open, setOpen] = useState<{ remark: Remark; isNew: boolean }>();

  function addHint(): void {
    const there = picked && remarks.findLast((remark) => (isComment(remark) ? samePlace : contains)(remark, picked));
    if (picked) setOpen({ remark: there ?? { ...picked, type: null, fix: null }, isNew: !there });
  }
  function trim(edit: (now: ClassAnswer) => ClassAnswer): void {
    setPicked(undefined);
    revise(classAnswers, answer.id, edit);
    startMarking(set);
  }
  const cut = (): void => picked && trim((now) => withCut(now, picked));
  const putBack = answer.edits.cuts.map((place) => (
    <Button
      key={`${place.start} ${place.end}`}
      small
      icon="undo"
      onClick={once(() => trim((now) => withoutCut(now, place)))}
    >
      {t(words.putBack, { words: quote(textOf(hide(answer.text), place)) })}
    </Button>
  ));

  return (
    <>
      {putBack.length > 0 && <Notice actions={putBack}>{t(words.trimmed)}</Notice>}
      <div>
        <PickableText
          label={t(words.label)}
          text={text}
          marks={remarks}
          lit={lit}
          onPick={setPicked}
          onEnter={addHint}
          onDelete={cut}
        />
        <div className={`row text-tools${picked ? ' is-needed' : ''}`}>
          <Button small icon="plus" disabled={!picked} onClick={addHint}>
            {t(words.add)}
          </Button>
          <Button small icon="close" disabled={!picked} onClick={cut}>
            {t(words.cut)}
          </Button>
          <p className="muted small">{t(words.help)}</p>
        </div>
      </div>
      <Points set={set} answer={answer} hide={hide} />
      <div className="stack tight">
        <h3>{t(words.remarks.title)}</h3>
        {remarks.length === 0 && <p>{t(result ? classSet.sheet.noHints : classSet.sheet.unmarked)}</p>}
        <RemarkRows
          text={text}
          remarks={remarks}
          withheld={set.withheld}
          hide={hide}
          onLight={setLit}
          onChange={(remark) => setOpen({ remark, isNew: false })}
          onRemove={(remark) => changeEdits(answer.id, (edits) => withoutRemark(edits, remark))}
        />
        {remarks.length > 0 && (
          <p className="muted small">
            {t(words.remarks.press)} <span className="key-help">{t(words.remarks.keys)}</span>
          </p>
        )}
        <Removed answer={answer} text={text} hide={hide} />
      </div>
      {open && (
        <Dialog
          title={t(open.isNew ? words.remarks.addTitle : words.remarks.changeTitle)}
          onClose={() => setOpen(undefined)}
        >
          <p>
            <MarkedText text={text} hints={[open.remark]} part={widened(text, open.remark, CONTEXT_WORDS)} />
          </p>
          <RemarkForm
            text={typed}
            remark={open.remark}
            hide={hide}
            onSave={(remark) => {
              changeEdits(answer.id, (edits) => withRemark(edits, remark, open.isNew ? undefined : open.remark));
              setOpen(undefined);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
