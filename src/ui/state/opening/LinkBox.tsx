import { useState, type ReactElement } from 'react';
import { hasArrived, readLinks, type Arrivals } from '../../../classroom/received';
import { TextArea } from '../../shared/design/Field';
import { t } from '../../shared/language/t';
import { fromTeacher } from '../../shared/messages/from-teacher';

interface LinkBoxProps {
  label: string;
  hint: string;
  onOpen(arrivals: Arrivals): void;
}

/** Opens whatever links are pasted into it, at once. */
export function LinkBox({ label, hint, onOpen }: LinkBoxProps): ReactElement {
  const [text, setText] = useState('');
  function take(pasted: string): void {
    const arrivals = readLinks(pasted);
    setText(hasArrived(arrivals) ? '' : pasted);
    if (hasArrived(arrivals)) onOpen(arrivals);
  }
  return (
    <TextArea
      {...{ label, hint }}
      rows={2}
      dir="ltr"
      spellCheck={false}
      error={text.trim() ? t(fromTeacher.open.noLink) : undefined}
      value={text}
      onChange={({ target }) => take(target.value)}
    />
  );
}
