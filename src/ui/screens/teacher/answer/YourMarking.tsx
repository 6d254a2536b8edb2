import { useEffect, useRef, useState, type FormEvent, type KeyboardEvent, type ReactElement } from 'react';
import { scaleMarkOf } from '../../../../classroom/class-set';
import {
  classAnswers,
  commentBank,
  type ClassAnswer,
  type ClassSet,
  type SavedScale,
} from '../../../../classroom/records';
import { asEdited } from '../../../../classroom/edited-answer';
import { NO_LEVEL } from '../../../../classroom/edits';
import { rubricOf, totalFor } from '../../../../classroom/rubric';
import { halfLevelOf } from '../../../../engine/scales';
import { newId } from '../../../../storage/collection';
import { Button } from '../../../shared/design/Button';
import { Select, TextArea, TextField } from '../../../shared/design/Field';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { classSet } from '../../../shared/messages/class-set';
import { useOwnRecords } from '../../../state/saved/profile';
import { change, changeEdits, save, writer } from '../desk/desk';
import { scaleLabel } from '../desk/parts';
import { offerUndo, once } from '../desk/undo';
import { RubricChoice } from '../rubric/RubricChoice';
import { bandToFocus, RubricHelp, RubricMarking } from '../rubric/RubricMarking';

const words = classSet.answer;
/** The middle of each half level. */
const HALF_LEVELS = [1.1, 1.4, 1.75, 2.25, 2.75, 3.25, 3.75, 4.25, 4.75, 5.25, 5.75];

interface YourMarkingProps {
  set: ClassSet;
  answer: ClassAnswer;
  scale: SavedScale | undefined;
  hide(text: string): string;
  isLast: boolean;
  onDone(): void;
}

function CommentBank({ answer, hide }: Pick<YourMarkingProps, 'answer' | 'hide'>): ReactElement {
  const bank = useOwnRecords(commentBank)?.toSorted((a, b) => a.updatedAt - b.updatedAt) ?? [];
  // What is left once the bank's own comments are taken out is what is new.
  const fresh = bank.reduce((left, { text }) => left.replace(text, ''), answer.comment).trim();
  const add = (text: string): void =>
    change(classAnswers, answer.id, { comment: `${answer.comment.trimEnd()} ${text}`.trim() });
  return (
    <div className="stack tight" role="group" aria-label={t(classSet.bank.title)}>
      {bank.length === 0 && <p className="muted small">{t(classSet.bank.empty)}</p>}
      <ul className="comment-bank plain-list">
        {bank.map(({ id, text }) => (
          <li key={id}>
            <button type="button" onClick={once(() => add(text))}>
              {hide(text)}
            </button>
            <Button
              small
              variant="quiet"
              icon="close"
              aria-label={t(classSet.bank.forget, { comment: hide(text) })}
              onClick={once(() => offerUndo(t(changes.done.comment), writer.remove(commentBank, [id])))}
            />
          </li>
        ))}
      </ul>
      <div>
        <Button
          small
          icon="plus"
          aria-disabled={!fresh}
          onClick={() => fresh && save(commentBank, { id: newId(), owner: answer.owner, text: fresh })}
        >
          {t(classSet.bank.keep)}
        </Button>
      </div>
    </div>
  );
}

/** The next answer's field takes the focus, where a key that is still down would tick it unseen. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

export function YourMarking({ set, answer, scale, hide, isLast, onDone }: YourMarkingProps): ReactElement {
  const markField = useRef<HTMLInputElement>(null);
  const [isTyping, setTyping] = useState(false);
  const rubric = rubricOf(set);
  useEffect(() => {
    const first = bandToFocus(markField.current?.form) ?? markField.current;
    // On a phone, the keyboard would cover the text.
    if (matchMedia('(pointer: fine)').matches) first?.focus({ preventScroll: true });
  }, []);
  const scaleMark = scaleMarkOf(answer, scale);
  const ours = asEdited(answer).result?.scores?.cefr;
  const comment = isTyping ? answer.comment : hide(answer.comment);
  const isBlotted = comment !== answer.comment;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onDone();
  };
  return (
    <form className="card stack your-marking" aria-label={t(words.yours)} onSubmit={submit} onKeyDown={ignoreHeldEnter}>
      <h2>{t(words.yours)}</h2>
      {scale && scaleMark !== undefined && (
        <p>
          {scaleLabel(scale)}: <strong>{scaleMark}</strong>
        </p>
      )}
      {rubric && <RubricMarking set={set} rubric={rubric} answer={answer} hide={hide} />}
      <div className="mark-and-level">
        <TextField
          ref={markField}
          label={t(classSet.table.mark)}
          autoComplete="off"
          placeholder={totalFor(answer, rubric)}
          value={answer.mark}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => change(classAnswers, answer.id, { mark: target.value })}
        />
        <Select
          label={t(words.level)}
          value={answer.edits.level ?? ''}
          onChange={({ target }) =>
            changeEdits(answer.id, (edits) => ({ ...edits, level: target.value ? Number(target.value) : null }))
          }
        >
          <option value="">
            {ours === undefined ? t(words.noLevel) : t(words.ourLevel, { level: halfLevelOf(ours) })}
          </option>
          <option value={NO_LEVEL}>{t(words.giveNoLevel)}</option>
          {HALF_LEVELS.map((level) => (
            <option key={level} value={level}>
              {halfLevelOf(level)}
            </option>
          ))}
        </Select>
      </div>
      <TextArea
        rows={3}
        label={t(classSet.table.comment)}
        hint={isBlotted ? t(words.showNames) : undefined}
        readOnly={isBlotted}
        value={comment}
        onFocus={() => setTyping(!isBlotted)}
        onBlur={() => setTyping(false)}
        onChange={({ target }) => change(classAnswers, answer.id, { comment: target.value })}
      />
      <CommentBank answer={answer} hide={hide} />
      <Button type="submit" variant="primary" icon="check" onClick={once(onDone)}>
        {t(isLast ? words.finish : words.done)}
      </Button>
      <p className="muted small key-help">{t(words.keys)}</p>
      {rubric && <RubricHelp rubric={rubric} />}
      <RubricChoice set={set} answerId={answer.id} />
    </form>
  );
}
