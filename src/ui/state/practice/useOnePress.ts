import { useEffect, type RefObject } from 'react';

/** A touch screen does not count taps, so a second one is known by its time and place. */
const DOUBLE_TAP = { ms: 400, pixels: 24 };

/**
 * One press brings the next buttons, and one of them may then be under the pointer or have the focus. Inside `area`,
 * this drops the second half of a double click that lands on something new, and the repeats of a held key.
 */
export function useOnePress(area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let last: { event: MouseEvent; control: Element | null } | undefined;
    let isTouch = false;
    const isInside = ({ target }: Event): boolean => target instanceof Node && Boolean(area.current?.contains(target));
    const drop = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
    };
    const isNear = (one: MouseEvent, other: MouseEvent): boolean =>
      one.timeStamp - other.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < DOUBLE_TAP.pixels;

    const onPointerDown = ({ pointerType }: PointerEvent): void => void (isTouch = pointerType === 'touch');
    const onClick = (event: MouseEvent): void => {
      const control = event.target instanceof Element ? event.target.closest('button, a, summary') : null;
      const isSecond = event.detail > 1 || (isTouch && last !== undefined && isNear(event, last.event));
      if (isSecond && isInside(event) && control !== last?.control) drop(event);
      else last = { event, control };
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.repeat && event.key === 'Enter' && isInside(event)) drop(event);
    };
    addEventListener('pointerdown', onPointerDown, true);
    addEventListener('click', onClick, true);
    addEventListener('keydown', onKeyDown, true);
    return () => {
      removeEventListener('pointerdown', onPointerDown, true);
      removeEventListener('click', onClick, true);
      removeEventListener('keydown', onKeyDown, true);
    };
  }, [area]);
}
