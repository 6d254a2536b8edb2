import { memo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { scaleMarkOf } from '../../../../classroom/class-set';
import { classAnswers, type ClassAnswer } from '../../../../classroom/records';
import { totalFor } from '../../../../classroom/rubric';
import { hintsPer100Words, shortScore } from '../../../../classroom/statistics';
import { isMarkedByTeacher, asEdited } from '../../../../classroom/edited-answer';
import { Button } from '../../../shared/design/Button';
import { Icon } from '../../../shared/design/Icon';
import { Table } from '../../../shared/design/Table';
import { formatTime } from '../../../shared/language/format';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { change, deskLink, useNamesHidden } from '../desk/desk';
import { ScoreChip } from '../desk/parts';
import { useHider } from '../people/people';
import { COLUMNS, sortBy, useOrders } from './order';
import { notesOf, workName, type ClassView } from '../marking/view';

const words = classSet.table;
const PAGE_ROWS = 100;

interface RowProps {
  answer: ClassAnswer;
  name: string;
  notes: string;
  /** With any names blotted out. */
  comment: string;
  /** The rubric's, which counts until a mark is typed. */
  total: string;
  showsTime: boolean;
  /** Undefined where the set has no scale. */
  scaleMark: string | undefined;
}

/** Enter goes down the column of marks, as in a spreadsheet. */
function stepDown({ key, shiftKey, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
  const row = key === 'Enter' ? currentTarget.closest('tr') : null;
  const input = (shiftKey ? row?.previousElementSibling : row?.nextElementSibling)?.querySelector('input');
  input?.focus();
  input?.select();
}

const Row = memo(function Row(props: RowProps): ReactElement {
  const { answer, name, notes, comment, total, showsTime, scaleMark } = props;
  const { id, setId, mark, handedInAt } = answer;
  const { cefr, result, isTeachersLevel } = asEdited(answer);
  return (
    <tr>
      <th scope="row">
        <div className="name-cell">
          <a className="desk-clamp" href={deskLink('class', setId, id)}>
            {name}
          </a>
          {isMarkedByTeacher(answer) && (
            <span role="img" aria-label={t(words.done)} title={t(words.done)}>
              <Icon name="check" />
            </span>
          )}
        </div>
      </th>
      <td className="level-cell">
        {cefr !== null && (
          <>
            <ScoreChip cefr={cefr} />{' '}
            <span className="muted small">{isTeachersLevel ? t(words.yours) : shortScore(cefr).toFixed(1)}</span>
          </>
        )}
      </td>
      <td>{result?.wordCount}</td>
      <td>{hintsPer100Words(answer)?.toFixed(1)}</td>
      {showsTime && <td className="time-cell small">{handedInAt !== null && formatTime.moment(handedInAt)}</td>}
      <td className="notes-cell small">{notes}</td>
      {scaleMark !== undefined && <td className="scale-cell">{scaleMark}</td>}
      <td>
        <input
          className="mark-input"
          aria-label={t(words.markFor, { name })}
          placeholder={total}
          value={mark}
          onChange={({ target }) => change(classAnswers, id, { mark: target.value })}
          onKeyDown={stepDown}
        />
      </td>
      <td>
        <textarea
          rows={1}
          className="no-print"
          aria-label={t(words.commentFor, { name })}
          value={comment}
          readOnly={comment !== answer.comment}
          onChange={({ target }) => change(classAnswers, id, { comment: target.value })}
        />
        <span className="print-only" data-text={comment} />
      </td>
    </tr>
  );
});

export function ClassTable({ view }: { view: ClassView }): ReactElement {
  const { set, works, scale } = view;
  const isHidden = useNamesHidden();
  const hide = useHider(view.people);
  const order = useOrders((orders) => orders[set.id]);
  const [shown, setShown] = useState(PAGE_ROWS);
  const showsTime = works.some(({ answer }) => answer.handedInAt !== null);
  const columns = COLUMNS.filter((column) => (scale || column !== 'scale') && (showsTime || column !== 'handedIn'));
  return (
    <div className="class-table stack">
      <Table label={t(words.title)}>
        <thead>
          <tr>
            {columns.map((column) => {
              const direction = order?.column === column ? order.direction : undefined;
              const next = direction === 'ascending' ? 'descending' : 'ascending';
              return (
                <th key={column} scope="col" aria-sort={direction}>
                  <button type="button" onClick={() => sortBy(view, column, next, isHidden)}>
                    {t(words[column])}{' '}
                    <Icon name={direction === undefined ? 'sort' : direction === 'ascending' ? 'up' : 'down'} />
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {works.slice(0, shown).map((work) => (
            <Row
              key={work.answer.id}
              answer={work.answer}
              name={workName(work, isHidden)}
              notes={notesOf(work, view, isHidden).join(' · ')}
              comment={hide(work.answer.comment)}
              total={totalFor(work.answer, work.rubric)}
              showsTime={showsTime}
              scaleMark={scale && (scaleMarkOf(work.answer, scale) ?? '')}
            />
          ))}
        </tbody>
      </Table>
      {works.length > shown && (
        <div>
          <Button onClick={() => setShown(shown + PAGE_ROWS)}>
            {t(words.more, { count: Math.min(PAGE_ROWS, works.length - shown) })}
          </Button>
        </div>
      )}
    </div>
  );
}
