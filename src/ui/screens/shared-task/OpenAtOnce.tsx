import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Loading } from '../../shared/design/Loading';

/** Where there is nothing to ask. */
export function OpenAtOnce({ open }: { open(): unknown }): ReactElement {
  const start = useEffectEvent(open);
  useEffect(() => void start(), []);
  return <Loading />;
}
