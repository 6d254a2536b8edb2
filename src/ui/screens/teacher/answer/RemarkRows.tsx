import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Remark } from '../../../../classroom/edits';
import { isWithheld, type Withheld } from '../../../../classroom/focus';
import { announce } from '../../../shared/design/Announcer';
import { Button } from '../../../shared/design/Button';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { RemarkLine, wordsFor } from '../../../shared/feedback/remarks';
import { once } from '../desk/undo';

const words = classSet.remarks;

interface RemarkRowsProps {
  text: string;
  remarks: Remark[];
  withheld: Withheld[];
  hide(text: string): string;
  onLight(remark: Remark | undefined): void;
  onChange(remark: Remark): void;
  onRemove(remark: Remark): void;
}

/** The whole list is one stop for Tab, so that the mark is never far away. */
export function RemarkRows(props: RemarkRowsProps): ReactElement {
  const { text, remarks, withheld, hide, onLight, onChange, onRemove } = props;
  const list = useRef<HTMLOListElement>(null);
  const [at, setAt] = useState(0);
  const current = Math.min(at, remarks.length - 1);

  function focusRow(index: number): void {
    const rows = list.current?.querySelectorAll<HTMLElement>('.remark-row') ?? [];
    (rows[Math.max(0, Math.min(index, rows.length - 1))] ?? list.current)?.focus();
  }
  function remove(remark: Remark, index: number): void {
    flushSync(() => onRemove(remark));
    announce(t(words.wasRemoved));
    focusRow(index);
  }
  function onKey(event: KeyboardEvent, remark: Remark, index: number): void {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') focusRow(index + (event.key === 'ArrowUp' ? -1 : 1));
    else if (event.key !== 'Delete' && event.key !== 'Backspace') return;
    else if (!event.repeat) remove(remark, index);
    event.preventDefault();
  }

  return (
    <ol ref={list} className="remark-list remark-rows" tabIndex={-1} aria-label={t(words.title)}>
      {remarks.map((remark, index) => (
        <li
          key={`${remark.start} ${remark.end} ${remark.isOwn}`}
          onKeyDown={(event) => onKey(event, remark, index)}
          onFocus={() => {
            setAt(index);
            onLight(remark);
          }}
          onPointerEnter={() => onLight(remark)}
          onPointerLeave={() => onLight(undefined)}
          onBlur={() => onLight(undefined)}
        >
          <div>
            <button
              type="button"
              className="remark-row"
              tabIndex={index === current ? 0 : -1}
              onClick={once(() => onChange(remark))}
            >
              <RemarkLine words={wordsFor(remark, text, hide)} ownLabel={remark.isOwn && t(words.own)} />{' '}
              {isWithheld(remark, withheld) && <span className="badge neutral">{t(classSet.focus.withheld)}</span>}
            </button>
            <Button
              small
              variant="quiet"
              tabIndex={-1}
              aria-label={t(words.removeOne, { number: index + 1 })}
              onClick={(event) => once(() => remove(remark, index))(event)}
            >
              {t(words.remove)}
            </Button>
          </div>
        </li>
      ))}
    </ol>
  );
}
