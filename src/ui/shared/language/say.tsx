import { Children, type ReactElement, type ReactNode } from 'react';
import type { Values, Wording } from '../../../engine/teaching/wording';
import { formatOf } from './format';

export { say } from './format';

/** A teaching message with its English words set apart. */
export function Say({ message, values }: { message: Wording; values?: Values }): ReactElement {
  let count = 0;
  const english = (words: ReactNode[]): ReactNode => (
    <i key={count++} lang="en" dir="ltr">
      {Children.toArray(words)}
    </i>
  );
  return <>{Children.toArray(formatOf(message).format<ReactNode>({ ...values, q: english }))}</>;
}
