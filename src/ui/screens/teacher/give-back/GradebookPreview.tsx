import type { ReactElement } from 'react';
import type { Line } from '../../../../classroom/files/gradebook';
import { Table } from '../../../shared/design/Table';
import { gradebook as words } from '../../../shared/messages/gradebook';
import { nameOf, useNamesHidden } from '../desk/desk';

function Outcome({ line, maximum }: { line: Line; maximum: number | undefined }): ReactElement {
  if ('reason' in line) {
    return (
      <>
        <span className="badge neutral">{words.nothing}</span>{' '}
        <span className="small">{words.reasons[line.reason]}</span>
      </>
    );
  }
  const notes = [line.grade.isOfEarlierDraft && words.earlierDraft, line.hasComment && words.withComment];
  return (
    <>
      <strong>{line.value}</strong> {maximum !== undefined && /^[\d.]+$/.test(line.value) && words.outOf(maximum)}
      <div className="muted small">{notes.filter(Boolean).join(' ')}</div>
    </>
  );
}

/** Every learner, with the value that will go or the reason why none will. */
export function GradebookPreview({ lines, maximum }: { lines: Line[]; maximum: number | undefined }): ReactElement {
  const isHidden = useNamesHidden();
  return (
    <Table label={words.preview}>
      <thead>
        <tr>
          <th scope="col">{words.learner}</th>
          <th scope="col">{words.mark}</th>
          <th scope="col">{words.value}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.grade.learner.id}>
            <th scope="row">{nameOf(line.grade.learner, isHidden)}</th>
            <td>{line.grade.mark}</td>
            <td>
              <Outcome line={line} maximum={maximum} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
