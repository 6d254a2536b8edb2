import type { ReactElement } from 'react';
import { describeDoubt, type Doubt } from '../../../../classroom/input/problems';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { classFiles as words } from '../../../shared/messages/class-files';

export function Doubts({ doubts, onAgree }: { doubts: Doubt[]; onAgree(): void }): ReactElement | null {
  if (doubts.length === 0) return null;
  return (
    <Notice tone="warning" title={t(words.doubts)} actions={<Button onClick={onAgree}>{t(words.agree)}</Button>}>
      <div className="file-doubts">
        {doubts.map((doubt, index) => (
          <p key={index}>{describeDoubt(doubt)}</p>
        ))}
        <p>{t(words.doubtsAdvice)}</p>
      </div>
    </Notice>
  );
}
