import { Children, type ReactElement, type ReactNode } from 'react';
import type { Values } from '../../../engine/teaching/wording';
import type { Message, ValuesFor } from './message';
import { translationOf } from './t';

type Props<Given extends Message> = { message: Given } & ([] extends ValuesFor<Given['id']>
  ? { values?: Values }
  : { values: ValuesFor<Given['id']>[0] });

/** As `t`, but English words in `<q>` are set in italics, and marked as English for a screen reader. */
export function RichText<Given extends Message>({ message, values }: Props<Given>): ReactElement {
  let count = 0;
  const english = (words: ReactNode[]): ReactNode => (
    <i key={count++} lang="en" dir="ltr">
      {Children.toArray(words)}
    </i>
  );
  return (
    <>{Children.toArray(translationOf(message).format.format<ReactNode>({ ...(values as Values), q: english }))}</>
  );
}
