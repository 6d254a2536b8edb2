import type { ReactElement } from 'react';
import type { Doubt } from '../../../../classroom/input/problems';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { classFiles as words } from '../../../shared/messages/class-files';

export function Doubts({ doubts, onAgree }: { doubts: Doubt[]; onAgree(): void }): ReactElement | null {
  if (doubts.length === 0) return null;
  return (
    <Notice tone="warning" title={words.doubts} actions={<Button onClick={onAgree}>{words.agree}</Button>}>
      <div className="file-doubts">
        {doubts.map((doubt, index) => (
          <p key={index}>{words.doubt(doubt)}</p>
        ))}
        <p>{words.doubtsAdvice}</p>
      </div>
    </Notice>
  );
}
