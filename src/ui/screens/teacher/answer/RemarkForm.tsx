import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { fixAt, type Remark } from '../../../../classroom/edits';
import { withNamesBack } from '../../../../classroom/names';
import { commentBank } from '../../../../classroom/records';
import { HINT_TYPES } from '../../../../engine/hint-types';
import { Button } from '../../../shared/design/Button';
import { Choice, Select, TextField } from '../../../shared/design/Field';
import { textOf } from '../../../shared/feedback/context';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { kinds } from '../../../shared/messages/kinds';
import { useOwnRecords } from '../../../state/saved/profile';

const words = classSet.remarks;

interface RemarkFormProps {
  text: string;
  /** As it stands. A new one has only its place. */
  remark: Remark;
  hide(text: string): string;
  /** A remark with no words at all is allowed. */
  mayBeBare?: boolean;
  onSave(remark: Remark): void;
}

export function RemarkForm({ text, remark, hide, mayBeBare, onSave }: RemarkFormProps): ReactElement {
  const bank = useOwnRecords(commentBank);
  const bankId = useId();
  const [shownFix, shownNote] = [hide(remark.fix ?? '').trim(), hide(remark.note ?? '')];
  const [fix, setFix] = useState(shownFix);
  const [deletes, setDeletes] = useState(remark.fix === '');
  const [type, setType] = useState(remark.type);
  const [note, setNote] = useState(shownNote);
  const [error, setError] = useState<string>();

  function sourcesOf(before: string): [blotted: string, plain: string] {
    return hide(before) === before ? [textOf(hide(text), remark), textOf(text, remark)] : [hide(before), before];
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    const { start, end } = remark;
    // The right words may be copied from the text, and a note from the bank, with their names blotted out.
    const plainFix = withNamesBack(fix, ...sourcesOf(remark.fix ?? ''));
    const plainNote =
      bank?.find((each) => hide(each.text) === note)?.text ?? withNamesBack(note, ...sourcesOf(remark.note ?? ''));
    if (plainFix === undefined || plainNote === undefined) return setError(t(words.blotted));
    const isFixKept = fix.trim() === shownFix && deletes === (remark.fix === '');
    const typed = deletes || fix.trim() ? fixAt(text, remark, deletes ? '' : plainFix) : { start, end, fix: null };
    // Our teaching point and action describe our own fix, and may not be true of another.
    const kept =
      isFixKept && type === remark.type ? remark : { ...(isFixKept ? { start, end, fix: remark.fix } : typed), type };
    const saved = { ...kept, note: (note === shownNote ? remark.note : plainNote.trim()) || undefined };
    if (mayBeBare || saved.fix !== null || saved.type || saved.note) onSave(saved);
    else setError(t(words.needed));
  }

  return (
    <form className="stack" onSubmit={submit}>
      <TextField
        label={t(words.fix)}
        hint={t(words.fixHint)}
        error={error}
        autoComplete="off"
        disabled={deletes}
        value={deletes ? '' : fix}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setFix(target.value)}
      />
      {remark.start < remark.end && (
        <Choice label={t(words.deletes)} checked={deletes} onChange={({ target }) => setDeletes(target.checked)} />
      )}
      <div className="desk-fields">
        <Select
          label={t(words.kind)}
          value={type ?? ''}
          onChange={({ target }) => setType(HINT_TYPES.find((kind) => kind === target.value) ?? null)}
        >
          <option value="">{t(words.noKind)}</option>
          {HINT_TYPES.map((kind) => (
            <option key={kind} value={kind}>
              {t(kinds[kind].name)}
            </option>
          ))}
        </Select>
        <TextField
          label={t(words.note)}
          hint={t(words.noteHint)}
          list={bankId}
          autoComplete="off"
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </div>
      <datalist id={bankId}>
        {bank?.map((comment) => (
          <option key={comment.id} value={hide(comment.text)} />
        ))}
      </datalist>
      <div>
        <Button type="submit" variant="primary">
          {t(words.save)}
        </Button>
      </div>
    </form>
  );
}
