import { useMemo, useState, type ReactElement } from 'react';
import { MODELS_VERSION } from '../../../engine/models-version';
import { blankWriting, writings, type Draft, type Writing } from '../../../storage/records';
import { removeWriting } from '../../../storage/removal';
import { allows } from '../../../storage/task';
import { formatTime } from '../../shared/language/format';
import { navigate } from '../../shared/site/address';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { ConfirmDialog } from '../../shared/design/Dialog';
import { Select } from '../../shared/design/Field';
import { Icon } from '../../shared/design/Icon';
import { Notice } from '../../shared/design/Notice';
import { Page } from '../../shared/design/Page';
import { MarkedText } from '../../shared/feedback/MarkedText';
import { t } from '../../shared/language/t';
import { drafts as words } from '../../shared/messages/drafts';
import { COLLECTIONS } from '../../state/saved/collections';
import { database } from '../../state/saved/database';
import { Compared } from './Compared';
import { useRenewal } from '../../state/results/renewal';
import type { Revision } from '../../state/results/revision';
import { RenewalNotice } from '../../state/results/RenewalNotice';
import { asRenewed, onOneScale } from '../../state/results/results';
import { titleOf } from '../../shared/tasks/title';
import { helpOn, isInExam, withoutDismissed } from '../../state/results/visible';

interface Props {
  writing: Writing;
  /** Oldest first. */
  drafts: Draft[];
  /** Of the last of them. */
  revision: Revision | null;
}

/** A new text, so that going back to an old draft overwrites nothing. */
function reuse({ owner, task }: Writing, { text }: Draft): void {
  const fresh = { ...blankWriting(owner, task), text };
  void database.put(writings, fresh);
  navigate(`#/write?text=${fresh.id}`);
}

function Chooser({ writing, drafts, revision }: Props): ReactElement | null {
  const first = drafts.slice(0, -1).findIndex(({ id }) => id === revision?.first.id);
  const [chosen, setChosen] = useState({ before: first < 0 ? drafts.length - 2 : first, after: drafts.length - 1 });
  const options = drafts.map((draft, index) => (
    <option key={draft.id} value={index}>
      {t(words.name, { number: index + 1 })} · {formatTime.moment(draft.createdAt)}
    </option>
  ));
  const upTo = useMemo(() => drafts.slice(0, chosen.after + 1), [drafts, chosen.after]);
  const scaled = useMemo(
    () => onOneScale(upTo, MODELS_VERSION).map((draft) => withoutDismissed(draft, writing)),
    [upTo, writing],
  );
  const [before, after] = [scaled[chosen.before], scaled[chosen.after]];
  const waiting = useRenewal(upTo);
  if (!before || !after) return null;

  // The other side gives way, so that the earlier draft is always the earlier one.
  const chooseBefore = (index: number): void => setChosen({ before: index, after: Math.max(chosen.after, index + 1) });
  const chooseAfter = (index: number): void => setChosen({ before: Math.min(chosen.before, index - 1), after: index });
  return (
    <>
      <div className="grid">
        <Select
          label={t(words.compare.before)}
          value={chosen.before}
          onChange={({ target }) => chooseBefore(Number(target.value))}
        >
          {options.slice(0, -1)}
        </Select>
        <Select
          label={t(words.compare.after)}
          value={chosen.after}
          onChange={({ target }) => chooseAfter(Number(target.value))}
        >
          {options.slice(1)}
        </Select>
      </div>
      <RenewalNotice left={waiting} />
      <Compared drafts={scaled} before={before} after={after} help={helpOn(writing)} />
      <div className="row">
        {[chosen.before, chosen.after].map((index) => (
          <a
            key={index}
            className="button quiet small"
            href={`#/drafts/${encodeURIComponent(writing.id)}/report?draft=${index + 1}`}
          >
            <Icon name="print" /> {t(words.report.of, { number: index + 1 })}
          </a>
        ))}
        <Button variant="quiet" small icon="undo" onClick={() => reuse(writing, before)}>
          {t(words.reuse, { number: chosen.before + 1 })}
        </Button>
      </div>
    </>
  );
}

export function TextDrafts({ writing, drafts, revision }: Props): ReactElement {
  const [isDeleting, setDeleting] = useState(false);
  const id = encodeURIComponent(writing.id);
  const only = drafts[0] && withoutDismissed(asRenewed(drafts[0]), writing);

  function remove(): void {
    navigate('#/drafts', { replace: true });
    void removeWriting(database, COLLECTIONS, writing).then(() => announce(t(words.remove.done)));
  }

  const actions = (
    <>
      <a className="button primary" href={`#/write?text=${id}`}>
        <Icon name="write" /> {t(words.write)}
      </a>
      {only && (
        <a className="button" href={`#/drafts/${id}/report`}>
          <Icon name="print" /> {t(words.report.open)}
        </a>
      )}
      <Button icon="bin" onClick={() => setDeleting(true)}>
        {t(words.remove.button)}
      </Button>
    </>
  );
  return (
    <Page
      title={titleOf(writing.task, writing.text || (drafts.at(-1)?.text ?? ''))}
      lead={t(words.count, { count: drafts.length })}
      actions={actions}
    >
      {isInExam(writing) && <Notice>{t(words.inExam)}</Notice>}
      {drafts.length > 1 ? (
        <Chooser key={drafts.length} writing={writing} drafts={drafts} revision={revision} />
      ) : (
        <>
          <Notice>{t(only ? words.compare.single : words.unchecked)}</Notice>
          <div className="card">
            <MarkedText
              text={only?.text ?? writing.text}
              hints={(allows(helpOn(writing), 'hints') && only?.result?.hints) || []}
            />
          </div>
        </>
      )}
      {isDeleting && (
        <ConfirmDialog
          danger
          title={t(words.remove.title)}
          action={t(words.remove.action)}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          {t(words.remove.text)}
        </ConfirmDialog>
      )}
    </Page>
  );
}
