import { useEffect, useState } from 'react';

/** What a lazy import gives: undefined while it loads, and null if it cannot be loaded. `load` must keep its identity. */
export function useDownload<Value>(load: (() => Promise<Value>) | undefined): Value | null | undefined {
  const [done, setDone] = useState<{ load: typeof load; value: Value | null }>();
  useEffect(() => {
    let isWanted = true;
    void load?.()
      .catch(() => null)
      .then((value) => isWanted && setDone({ load, value }));
    return () => void (isWanted = false);
  }, [load]);
  return done && done.load === load ? done.value : undefined;
}
