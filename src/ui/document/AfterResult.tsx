import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createStore } from 'zustand';
import { DrawnStateContext, useDocument } from './context';

/**
 * Its children see a new result or a keystroke a frame later than the rest of the page, so the level, the marks and the
 * letter never wait for them. They see every other change at once, and always one whole state.
 */
export function AfterResult({ children }: { children: ReactNode }): ReactElement {
  const document = useDocument();
  const [drawn] = useState(() => createStore(() => document.getState()));
  useEffect(() => {
    let frame: number | undefined;
    const catchUp = (): void => drawn.setState(document.getState(), true);
    function follow(): void {
      const [now, before] = [document.getState(), drawn.getState()];
      const mayWait = now.review !== before.review || (now.version !== before.version && now.source === 'typing');
      if (!mayWait || window.document.hidden) return catchUp();
      frame ??= requestAnimationFrame(() => {
        frame = undefined;
        setTimeout(catchUp);
      });
    }
    follow();
    return document.subscribe(follow);
  }, [document, drawn]);
  return <DrawnStateContext value={drawn}>{children}</DrawnStateContext>;
}
