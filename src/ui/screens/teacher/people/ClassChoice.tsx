import { useState, type FormEvent, type ReactElement } from 'react';
import { listed } from '../../../../classroom/decisions';
import { schoolClasses } from '../../../../classroom/records';
import { rosterOf } from '../../../../classroom/roster';
import { navigate } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { Select, TextArea, TextField } from '../../../shared/design/Field';
import { t } from '../../../shared/language/t';
import { people as words } from '../../../shared/messages/term';
import { useOwnRecords, useProfile } from '../../../state/saved/profile';
import { deskLink, titleOf } from '../desk/desk';
import { makeClass } from './people';

const NOBODY = { learners: [], apart: [] };
const NEW = 'new';

function NewClassDialog({ onMade, onClose }: { onMade(id: string): void; onClose(): void }): ReactElement {
  const owner = useProfile()?.id;
  const [title, setTitle] = useState('');
  const [list, setList] = useState('');
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (owner) onMade(makeClass(owner, title, listed(NOBODY, rosterOf(NOBODY, []), list)));
    onClose();
  }
  return (
    <Dialog title={t(words.create)} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <TextField
          required
          label={t(words.className)}
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
        <TextArea
          rows={6}
          label={t(words.list)}
          hint={t(words.listHint)}
          value={list}
          onChange={({ target }) => setList(target.value)}
        />
        <div>
          <Button type="submit" variant="primary">
            {t(words.make)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function NewClassButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" icon="plus" onClick={() => setOpen(true)}>
        {t(words.create)}
      </Button>
      {isOpen && <NewClassDialog onMade={(id) => navigate(deskLink('term', id))} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ClassChoice(props: { value: string | null; onChange(classId: string | null): void }): ReactElement {
  const classes = useOwnRecords(schoolClasses);
  const [isMaking, setMaking] = useState(false);
  return (
    <>
      <Select
        label={t(words.choice)}
        hint={t(words.choiceHint)}
        value={props.value ?? ''}
        onChange={({ target }) => (target.value === NEW ? setMaking(true) : props.onChange(target.value || null))}
      >
        <option value="">{t(words.noClass)}</option>
        {classes?.map((each) => (
          <option key={each.id} value={each.id}>
            {titleOf(each)}
          </option>
        ))}
        <option value={NEW}>{t(words.another)}</option>
      </Select>
      {isMaking && <NewClassDialog onMade={props.onChange} onClose={() => setMaking(false)} />}
    </>
  );
}
