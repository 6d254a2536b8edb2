import { useMemo, useRef, useState, type ReactElement } from 'react';
import { earlierDrafts, HAND_IN_FILE } from '../../../classroom/hand-in';
import { handInLink } from '../../../classroom/links';
import { draftsLeadingTo, draftsOf, grewFrom } from '../../../storage/drafts';
import { drafts, MAX_NAME_LENGTH, type Writing } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Dialog } from '../../shared/design/Dialog';
import { TextField } from '../../shared/design/Field';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { handIn as words } from '../../shared/messages/hand-in';
import { useRecords } from '../saved/database';
import { downloadSharedFile } from '../../shared/files/shared-files';
import { SendLink } from '../../shared/files/SendLink';
import { LINKED_SITE } from '../../shared/site/linked-site';
import { CopyText } from './CopyText';

interface HandInDialogProps {
  writing: Pick<Writing, 'id' | 'pointed' | 'task' | 'text' | 'examEnd'>;
  learner?: string;
  /** In a frame, where somebody else may have written in the same record: only what this text grew from goes with it. */
  isAnonymous?: boolean;
  onClose(): void;
}

export default function HandInDialog({ writing, learner = '', isAnonymous, onClose }: HandInDialogProps): ReactElement {
  const { id, task, text, pointed } = writing;
  const [handedInAt] = useState(Date.now);
  const [name, setName] = useState(learner);
  const [error, setError] = useState<string>();
  const [file, setFile] = useState<string>();
  const ways = useRef<HTMLDivElement>(null);
  const stored = useRecords(drafts);
  const { earlier, examEnd } = useMemo(() => {
    const all = draftsOf(stored ?? [], id);
    const own = isAnonymous ? draftsLeadingTo(text, all) : all;
    const timed = writing.examEnd?.text;
    // An empty answer at the bell is nobody's words, and the teacher must still hear of it.
    const isAnothers = isAnonymous && timed?.trim() && !grewFrom(text, timed) && !own.some((one) => one.text === timed);
    return { earlier: earlierDrafts(own, text), examEnd: isAnothers ? null : writing.examEnd };
  }, [stored, id, text, writing.examEnd, isAnonymous]);

  const handIn = useMemo(
    () => ({ name: name.trim(), task, text, pointed, drafts: earlier, timeUp: examEnd, handedInAt }),
    [name, task, text, pointed, earlier, examEnd, handedInAt],
  );
  const linked = useMemo(() => (LINKED_SITE ? handInLink(LINKED_SITE, handIn) : undefined), [handIn]);

  // Not a form, which a sandboxed frame may forbid.
  function isReady(): boolean {
    setError(handIn.name ? undefined : t(words.noName));
    return handIn.name !== '' && stored !== undefined;
  }
  function save(): void {
    if (isReady()) setFile(downloadSharedFile(HAND_IN_FILE, `${name} - ${task?.title ?? ''}`, handIn));
  }

  return (
    <Dialog title={t(words.title)} onClose={onClose}>
      <p>
        {LINKED_SITE && !linked && t(words.link.tooLong)}{' '}
        {linked ? t(words.link.text, { drafts: linked.drafts }) : t(words.text, { drafts: earlier.length })}{' '}
        {examEnd && examEnd.text !== text && t(words.timeUp)}
      </p>
      {text.trim() === '' && <Notice tone="warning">{t(words.empty)}</Notice>}
      <TextField
        label={t(words.name)}
        autoComplete={isAnonymous ? 'off' : 'name'}
        maxLength={MAX_NAME_LENGTH}
        error={error}
        value={name}
        onChange={({ target }) => setName(target.value)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Enter' && !nativeEvent.isComposing) ways.current?.querySelector('button')?.click();
        }}
      />
      <div className="stack tight">
        <div ref={ways} className="row">
          {linked && (
            <SendLink
              link={linked.link}
              caption={[handIn.name, task?.title].filter(Boolean).join(': ')}
              copied={t(words.link.copied)}
              isReady={isReady}
            />
          )}
          <Button variant={linked ? 'quiet' : 'primary'} icon="download" disabled={!stored} onClick={save}>
            {t(words.save)}
          </Button>
        </div>
        {linked && <p className="muted small">{t(words.link.private)}</p>}
        <div role="status">
          {file && (
            <Notice tone="success" title={t(words.saved)}>
              {t(words.where, { file })}
            </Notice>
          )}
        </div>
      </div>
      {(isAnonymous || file) && <CopyText label={t(words.copy.label)} text={text} />}
    </Dialog>
  );
}
