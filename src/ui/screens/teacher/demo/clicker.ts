import { useEffect, useEffectEvent } from 'react';

/** Clickers send Page Down and Page Up, or the arrows. */
const MOVES = new Map([
  ...['ArrowRight', 'ArrowDown', 'PageDown', ' ', 'Enter'].map((key) => [key, 1] as const),
  ...['ArrowLeft', 'ArrowUp', 'PageUp'].map((key) => [key, -1] as const),
  ['Home', -Infinity],
  ['End', Infinity],
]);

const isIn = ({ target }: Event, selector: string): boolean => target instanceof Element && !!target.closest(selector);

/** Space goes forward wherever the focus is, outside a dialog. Enter still presses a button that Tab has reached. */
export function useClicker(move: (steps: number) => void, undo: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (document.querySelector('dialog[open]') || event.altKey) return;
    if (event.ctrlKey || event.metaKey) return void (event.key === 'z' && undo());
    const steps = MOVES.get(event.key);
    if (steps === undefined || (event.key === 'Enter' && isIn(event, 'a, button'))) return;
    event.preventDefault();
    move(steps);
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', (event) => onKeyDown(event), { signal });
    // Firefox presses a button when Space comes up, even if its going down was cancelled.
    addEventListener('keyup', (event) => event.key === ' ' && !isIn(event, 'dialog') && event.preventDefault(), {
      signal,
    });
    // A button that was clicked does not take the focus, where a clicker's Enter would press it again.
    addEventListener(
      'mousedown',
      (event) => isIn(event, 'button') && !isIn(event, 'dialog') && event.preventDefault(),
      { signal },
    );
    return () => listening.abort();
  }, []);
}
