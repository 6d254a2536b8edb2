import { useState, type FormEvent, type ReactElement } from 'react';
import { changed, merged, removed, split, unmerged } from '../../../../classroom/decisions';
import type { Learner } from '../../../../classroom/roster';
import { Button } from '../../../shared/design/Button';
import { ConfirmDialog } from '../../../shared/design/Dialog';
import { Choice, Select, TextField } from '../../../shared/design/Field';
import { quote } from '../../../shared/feedback/explain';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { people as words } from '../../../shared/messages/term';
import { nameOf, titleOf } from '../desk/desk';
import { offerUndo, once } from '../desk/undo';
import type { People } from './people';

interface LearnerSettingsProps {
  people: People;
  learner: Learner;
  /** This learner is no more: merged into the one with this id, or removed. */
  onGone?(intoId?: string): void;
}

/** Rename, merge and split. */
export function LearnerSettings({ people, learner, onGone }: LearnerSettingsProps): ReactElement {
  const { decisions, roster, sets, decide, schoolClass } = people;
  const [name, setName] = useState(learner.name);
  const [otherId, setOtherId] = useState('');
  const [isAsking, setAsking] = useState(false);
  const merges = decisions.merges?.filter(({ into }) => into === learner.id) ?? [];
  const others = roster.learners.filter((one) => one !== learner).sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const other = others.find(({ id }) => id === otherId);

  function rename(event: FormEvent): void {
    event.preventDefault();
    decide(changed(decisions, learner, { name: name.trim(), hasLeft: learner.hasLeft }));
  }
  function ask(event: FormEvent): void {
    event.preventDefault();
    setAsking(true);
  }
  function merge(into: Learner): void {
    onGone?.(into.id);
    offerUndo(t(changes.done.merged), decide(merged(decisions, into, learner)));
  }
  function remove(): void {
    onGone?.();
    offerUndo(t(changes.done.learner), decide(removed(decisions, learner)));
  }

  return (
    <div className="stack">
      <form className="field-with-button" onSubmit={rename}>
        <TextField label={t(words.name)} value={name} onChange={({ target }) => setName(target.value)} />
        <Button type="submit" disabled={name.trim() === learner.name}>
          {t(words.rename)}
        </Button>
      </form>
      <form className="field-with-button" onSubmit={ask}>
        <Select label={t(words.mergeWith)} value={otherId} onChange={({ target }) => setOtherId(target.value)}>
          <option value="">{t(words.nobody)}</option>
          {others.map((each) => (
            <option key={each.id} value={each.id}>
              {nameOf(each)}
            </option>
          ))}
        </Select>
        <Button type="submit" disabled={!other}>
          {t(words.merge)}
        </Button>
      </form>
      {isAsking && other && (
        <ConfirmDialog
          title={t(words.mergeTitle, { one: nameOf(learner), other: nameOf(other) })}
          action={t(words.mergeAction)}
          onConfirm={() => merge(other)}
          onClose={() => setAsking(false)}
        >
          {t(words.mergeText, {
            one: nameOf(learner),
            answers: learner.answers.length,
            other: nameOf(other),
            others: other.answers.length,
          })}
        </ConfirmDialog>
      )}
      {merges.map((each) => (
        <div key={each.gone.id} className="row spread">
          <p>{t(words.mergedWith, { name: each.gone.name || t(words.noName) })}</p>
          <Button
            small
            icon="undo"
            onClick={once(() => offerUndo(t(changes.done.apart), decide(unmerged(decisions, learner, each))))}
          >
            {t(words.unmerge)}
          </Button>
        </div>
      ))}
      {learner.answers.length > 1 && (
        <ul className="shelf plain-list" aria-label={t(words.answers)}>
          {learner.answers.map((answer) => (
            <li key={answer.id}>
              <div>
                {t(words.answer, {
                  set: titleOf(sets.find(({ id }) => id === answer.setId) ?? { title: '' }),
                  name: nameOf(answer),
                })}
                <p className="muted small">{quote(answer.text)}</p>
              </div>
              <Button
                small
                onClick={once(() => offerUndo(t(changes.done.split), decide(split(decisions, learner, answer))))}
              >
                {t(words.split)}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {learner.answers.length === 0 && (
        <div>
          <Button variant="danger" icon="bin" onClick={remove}>
            {t(words.remove)}
          </Button>
        </div>
      )}
      {schoolClass && learner.answers.length > 0 && (
        <Choice
          label={t(words.hasLeft)}
          hint={t(words.hasLeftHint)}
          checked={learner.hasLeft}
          onChange={({ target }) =>
            decide(changed(decisions, learner, { name: learner.name, hasLeft: target.checked }))
          }
        />
      )}
    </div>
  );
}
