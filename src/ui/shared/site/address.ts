import { useMemo, useSyncExternalStore } from 'react';

/** `#/teacher/class/7?sort=name` is the screen `teacher`, the path `['class', '7']` and a query. */
export interface Address {
  screen: string;
  path: string[];
  query: URLSearchParams;
}

export type ScreenProps = Omit<Address, 'screen'>;

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // A link that was cut in the middle of an escape still reaches its screen, which can say what is wrong.
    return segment;
  }
}

export function parseAddress(hash: string): Address {
  const [route = '', ...query] = hash.replace(/^#/, '').split('?');
  const [screen = '', ...path] = route.split('/').filter(Boolean).map(decoded);
  return { screen, path, query: new URLSearchParams(query.join('?')) };
}

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function useAddress(): Address {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  return useMemo(() => parseAddress(hash), [hash]);
}

/** For code; a link is a plain `<a href="#/…">`. With `replace`, Back skips the present address. */
export function navigate(href: string, { replace = false } = {}): void {
  if (replace) location.replace(href);
  else location.hash = href;
}
