import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createStore } from 'zustand';
import { DrawnStateContext, useDocument } from './context';

/** Building the panels is slow, and would take the processor from the trying of fixes, only to be done again. */
const MOST_WAIT_FOR_FIXES_MS = 500;

/**
 * Its children see a new result or a keystroke a frame later than the rest of the page, so the level, the marks and the
 * letter never wait for them. A text's first result waits a little longer, for its fixes. They see every other
 * change at once, and always one whole state.
 */
export function AfterResult({ children }: { children: ReactNode }): ReactElement {
  const document = useDocument();
  const [drawn] = useState(() => createStore(() => document.getState()));
  useEffect(() => {
    let frame: number | undefined;
    let patience: ReturnType<typeof setTimeout> | undefined;
    function catchUp(): void {
      clearTimeout(patience);
      patience = undefined;
      drawn.setState(document.getState(), true);
    }
    function follow(): void {
      const [now, before] = [document.getState(), drawn.getState()];
      const mayWait = now.review !== before.review || (now.version !== before.version && now.source === 'typing');
      if (!mayWait || window.document.hidden) return catchUp();
      if (!before.review && now.review?.assessment === now.preview) {
        patience ??= setTimeout(catchUp, MOST_WAIT_FOR_FIXES_MS);
        return;
      }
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
