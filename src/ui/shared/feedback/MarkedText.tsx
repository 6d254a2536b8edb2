import '../editor/marks.css';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { isComment, meets, type Marked } from '../../../classroom/edits';
import { stretchesOf } from '../../../classroom/stretches';
import type { SentenceResult } from '../../../engine/assessment';
import type { Span } from '../../../engine/text/span';
import { classes } from '../design/classes';
import { t } from '../language/t';
import { hints as words } from '../messages/hints';

interface MarkedTextProps {
  text: string;
  /** In the order of their numbers. A teacher's comment may overlap others. */
  hints: Marked[];
  sentences?: Pick<SentenceResult, 'start' | 'end' | 'shade'>[];
  /** The hint to draw a ring around. */
  selected?: Span | null;
  /** Puts each hint's number after it, for a list of explanations beside the text. */
  numbered?: boolean;
  /** Shows only this part of the text, as a phrase inside a line. */
  part?: Span;
}

function marked({ text, hints: places, sentences = [], selected, numbered, part }: MarkedTextProps): ReactNode[] {
  const hints = stretchesOf(places);
  const errors = places.filter((place) => !isComment(place));
  const { start: first, end: last } = part ?? { start: 0, end: text.length };
  let position = first;
  let next = 0;

  /** Everything from `position` to `end`. A hint that crosses `end` stays whole. */
  function upTo(end: number, withGapAtEnd: boolean): ReactNode[] {
    const pieces: ReactNode[] = [];
    for (let hint = hints[next]; hint && (hint.start < end || (withGapAtEnd && hint.end === end)); hint = hints[next]) {
      next++;
      if (hint.start < position) continue;
      const isGap = hint.start === hint.end;
      const isOpen = selected?.start === hint.start && selected.end === hint.end;
      const isUnderComment = errors.length < places.length && !errors.some((error) => meets(error, hint));
      pieces.push(
        text.slice(position, hint.start),
        <Fragment key={next}>
          <mark
            className={classes('mark-hint', isGap && 'mark-gap', isOpen && 'is-open', isUnderComment && 'mark-comment')}
          >
            {isGap ? <span className="visually-hidden"> ({t(words.gap)}) </span> : text.slice(hint.start, hint.end)}
          </mark>
          {numbered && hint.closes.length > 0 && (
            <sup className="mark-number">{hint.closes.map((at) => at + 1).join(', ')}</sup>
          )}
        </Fragment>,
      );
      position = hint.end;
    }
    pieces.push(text.slice(position, end));
    position = Math.max(position, end);
    return pieces;
  }

  const content: ReactNode[] = [];
  for (const { start, end, shade } of sentences) {
    if (shade === 0 || start < first || end > last) continue;
    content.push(
      upTo(start, false),
      <span key={`sentence ${start}`} className={`mark-shade-${shade}`}>
        {upTo(end, true)}
      </span>,
    );
  }
  content.push(upTo(last, true));
  return content;
}

/** A text with its shading and underlines, for reading and printing. */
export function MarkedText(props: MarkedTextProps): ReactElement {
  const content = marked(props);
  return props.part ? (
    <span className="learner-phrase" lang="en" dir="ltr">
      {content}
    </span>
  ) : (
    <div className="learner-text" lang="en" dir="ltr">
      {content}
    </div>
  );
}
