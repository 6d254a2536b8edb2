import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../../shared/design/Button';
import { copyFrom } from '../../shared/design/copy';
import { TextArea } from '../../shared/design/Field';
import { t } from '../../shared/language/t';
import { handIn as words } from '../../shared/messages/hand-in';

/** A sandbox that forbids downloads gives no sign of it, so this goes with every offer of a file. */
export function CopyText({ label, text }: { label: string; text: string }): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'done' | 'failed'>();
  return (
    <div className="stack tight">
      <TextArea ref={field} label={label} lang="en" dir="ltr" readOnly rows={2} value={text} />
      <div className="row">
        <Button icon="copy" onClick={() => setOutcome(field.current && copyFrom(field.current) ? 'done' : 'failed')}>
          {t(words.copy.action)}
        </Button>
        <span role="status">{outcome && t(words.copy[outcome])}</span>
      </div>
    </div>
  );
}
