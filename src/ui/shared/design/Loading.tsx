import type { ReactElement } from 'react';
import { shell } from '../messages/shell';

export function Loading(): ReactElement {
  return (
    <p className="loading" role="status">
      {shell.loading}
    </p>
  );
}
