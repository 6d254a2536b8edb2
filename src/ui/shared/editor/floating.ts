import { EditorView, repositionTooltips, type Rect, type Tooltip, type TooltipView } from '@codemirror/view';
import type { Span } from '../../../engine/text/span';

const EDGE = 8;
const GAP = 6;
/** The height of an open hint with its example. */
const ROOM_NEEDED = 340;

/** The part of the window that a keyboard does not cover. */
export function visibleSpace(): Rect {
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetTop = 0, height = clientHeight } = window.visualViewport ?? {};
  return { top: offsetTop + EDGE, bottom: offsetTop + height - EDGE, left: EDGE, right: clientWidth - EDGE };
}

/** Every line that the place runs over, or only its last ones if they would take half of the screen. */
function linesOf(view: EditorView, { start, end }: Span): Rect | null {
  const [first, last] = [view.coordsAtPos(start, 1), view.coordsAtPos(end, end > start ? -1 : 1)];
  if (!first || !last) return first ?? last;
  const space = visibleSpace();
  const top = Math.max(first.top, last.bottom - (space.bottom - space.top) / 2);
  return { left: first.left, right: first.right, top, bottom: last.bottom };
}

/**
 * A card that stands under a place or above it, and scrolls inside itself if it is too tall for either.
 * It stays in the page as it moves from one place to the next, so that it keeps the focus.
 */
export class FloatingCard {
  #place: Span = { start: 0, end: 0 };

  constructor(readonly dom: HTMLElement) {}

  at(place: Span): Tooltip {
    this.#place = place;
    return { pos: place.start, create: this.#create };
  }

  readonly #create = (view: EditorView): TooltipView => {
    const { dom } = this;
    // CodeMirror does not notice a card that grows, as one does when its fix is shown.
    const observer = new ResizeObserver(() => repositionTooltips(view));
    const getCoords = (): Rect => {
      const [lines, space] = [linesOf(view, this.#place), visibleSpace()];
      if (lines) dom.style.maxHeight = `${Math.max(lines.top - space.top, space.bottom - lines.bottom) - GAP}px`;
      // Null hides the card, though the types do not say so.
      return lines as Rect;
    };
    return {
      dom,
      getCoords,
      offset: { x: -16, y: GAP },
      resize: false,
      mount: () => observer.observe(dom),
      destroy: () => observer.disconnect(),
    };
  };
}

/** Scrolls the place to the top of the window, unless it is in view with room for a card above or below. */
export function makeRoomBeside(view: EditorView, place: Span): void {
  const [lines, space] = [linesOf(view, place), visibleSpace()];
  const [above, below] = lines ? [lines.top - space.top, space.bottom - lines.bottom] : [-1, -1];
  if (Math.min(above, below) >= 0 && Math.max(above, below) >= ROOM_NEEDED) return;
  view.dispatch({ effects: EditorView.scrollIntoView(place.start, { y: 'start', yMargin: 48 }) });
}
