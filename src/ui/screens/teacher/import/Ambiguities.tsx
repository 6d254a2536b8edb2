import type { ReactElement } from 'react';
import { describeAmbiguity, type Ambiguity } from '../../../../classroom/input/problems';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { classFiles as words } from '../../../shared/messages/class-files';

export function Ambiguities({
  ambiguities,
  onAgree,
}: {
  ambiguities: Ambiguity[];
  onAgree(): void;
}): ReactElement | null {
  if (ambiguities.length === 0) return null;
  return (
    <Notice tone="warning" title={t(words.ambiguities)} actions={<Button onClick={onAgree}>{t(words.agree)}</Button>}>
      <div className="file-ambiguities">
        {ambiguities.map((ambiguity, index) => (
          <p key={index}>{describeAmbiguity(ambiguity)}</p>
        ))}
        <p>{t(words.ambiguitiesAdvice)}</p>
      </div>
    </Notice>
  );
}
