import '../../../shared/editor/marks.css';
import { Fragment, useLayoutEffect, type ReactElement, type ReactNode, type RefObject } from 'react';
import { meets, piecesOf, type Remark } from '../../../../classroom/edits';
import type { Step } from '../../../../classroom/lesson';
import { classes } from '../../../shared/design/classes';
import { t } from '../../../shared/language/t';
import { demo } from '../../../shared/messages/demo';
import { hints } from '../../../shared/messages/hints';
import type { Line, Showing } from './showing';

const words = demo.projector;
/** Type shrinks by these steps until the slide fits, but never below what a classroom can read. */
const SHRINK = 0.94;
const SMALLEST_PIXELS = 18;

/** Scrolls a slide that does not fit even so, and says whether there was any more of it that way. */
export function turnPage(slide: HTMLElement | null, by: number): boolean {
  if (!slide) return false;
  const before = slide.scrollTop;
  slide.scrollTop += by * 0.85 * slide.clientHeight;
  return Math.abs(slide.scrollTop - before) > 1;
}

const hasMore = ({ scrollHeight, scrollTop, clientHeight }: Element): boolean =>
  scrollHeight - scrollTop - clientHeight > 1;

function fit(slide: HTMLElement): void {
  const main = slide.lastElementChild ?? slide;
  let scale = 1;
  slide.style.setProperty('--fit', '1');
  const canShrink = (): boolean => parseFloat(getComputedStyle(main).fontSize) * SHRINK >= SMALLEST_PIXELS;
  while (slide.scrollHeight > slide.clientHeight && canShrink())
    slide.style.setProperty('--fit', `${(scale *= SHRINK)}`);
}

interface SlideProps {
  ref: RefObject<HTMLElement | null>;
  showing: Showing;
  step: Step;
  /** The remarks whose fixes are applied. */
  fixed: Remark[];
  hide(text: string): string;
  /** Told whether any of the slide is still below its edge. */
  onMore(hasMore: boolean): void;
}

/** The sentence in hand, large, after the one before it; or at the end the text before and after. */
export function Slide({ ref, showing: { lines, whole }, step, fixed, hide, onMore }: SlideProps): ReactElement {
  const current = 'remark' in step ? step.remark : undefined;
  const index = 'line' in step ? step.line : undefined;
  useLayoutEffect(() => {
    const slide = ref.current;
    if (!slide) return;
    const refit = (): void => {
      fit(slide);
      onMore(hasMore(slide));
    };
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(slide);
    return () => observer.disconnect();
  });
  useLayoutEffect(() => void ref.current?.scrollTo(0, 0), [ref, index]);

  function draw({ source, remarks, ...span }: Line, asWritten = false): ReactNode[] {
    const text = hide(source.text);
    // While a comment is in hand, the words under it are shown as they were written.
    const isUnder = (remark: Remark): boolean => !!current && remarks.includes(current) && meets(remark, current);
    const marked = remarks.filter((remark) => remark === current || (fixed.includes(remark) && !isUnder(remark)));
    return piecesOf(span, marked).map(({ start, end, remark }, key) => {
      const typed = text.slice(start, end);
      if (!remark) return typed;
      if (asWritten || !fixed.includes(remark)) {
        return (
          <mark key={key} className={classes('mark-hint', typed === '' ? 'mark-gap' : !asWritten && 'is-open')}>
            {typed || <span className="visually-hidden"> ({t(hints.gap)}) </span>}
          </mark>
        );
      }
      return (
        <Fragment key={key}>
          {remark === current && typed.trim() && <del>{typed}</del>}
          <ins>{hide(remark.fix ?? '')}</ins>
        </Fragment>
      );
    });
  }

  function side(title: string, asWritten: boolean): ReactElement {
    const parts = whole
      ? [{ source: whole.source, remarks: whole.source.remarks, start: 0, end: whole.source.text.length }]
      : lines;
    return (
      <section aria-label={title}>
        <h2 className="eyebrow">{title}</h2>
        {parts.map((part, key) => (
          <p key={key}>{draw(part, asWritten)}</p>
        ))}
      </section>
    );
  }

  const [line, before] = index === undefined ? [] : [lines[index], whole && lines[index - 1]];
  return (
    <section
      ref={ref}
      className="projector-slide"
      aria-label={t(words.text)}
      tabIndex={0}
      onScroll={({ currentTarget }) => onMore(hasMore(currentTarget))}
    >
      {before && <p className="slide-before">{draw(before)}</p>}
      {line ? (
        <p className="slide-sentence">{draw(line)}</p>
      ) : (
        <div className="slide-whole">
          {side(t(words.before), true)}
          {side(t(words.after), false)}
        </div>
      )}
    </section>
  );
}
