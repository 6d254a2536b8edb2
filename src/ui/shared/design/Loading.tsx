import type { ReactElement } from 'react';
import { t } from '../language/t';
import { shell } from '../messages/shell';

export function Loading(): ReactElement {
  return (
    <p className="loading" role="status">
      {t(shell.loading)}
    </p>
  );
}
