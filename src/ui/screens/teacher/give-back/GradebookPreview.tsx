import type { ReactElement } from 'react';
import type { Line } from '../../../../classroom/files/gradebook';
import { Table } from '../../../shared/design/Table';
import { t } from '../../../shared/language/t';
import { gradebook as words } from '../../../shared/messages/gradebook';
import { nameOf, useNamesHidden } from '../desk/desk';

function Outcome({ line, maximum }: { line: Line; maximum: number | undefined }): ReactElement {
  if ('reason' in line) {
    return (
      <>
        <span className="badge neutral">{t(words.nothing)}</span>{' '}
        <span className="small">{t(words.reasons[line.reason])}</span>
      </>
    );
  }
  const notes = [line.grade.isOfEarlierDraft && t(words.earlierDraft), line.hasComment && t(words.withComment)];
  return (
    <>
      <strong>{line.value}</strong>{' '}
      {maximum !== undefined && /^[\d.]+$/.test(line.value) && t(words.outOf, { maximum })}
      <div className="muted small">{notes.filter(Boolean).join(' ')}</div>
    </>
  );
}

/** Every learner, with the value that will go or the reason why none will. */
export function GradebookPreview({ lines, maximum }: { lines: Line[]; maximum: number | undefined }): ReactElement {
  const isHidden = useNamesHidden();
  return (
    <Table label={t(words.preview)}>
      <thead>
        <tr>
          <th scope="col">{t(words.learner)}</th>
          <th scope="col">{t(words.mark)}</th>
          <th scope="col">{t(words.value)}</th>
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
