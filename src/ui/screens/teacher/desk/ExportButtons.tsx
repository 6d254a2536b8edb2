import { useState, type ReactElement } from 'react';
import { fileNameOf } from '../../../../classroom/shared-file';
import type { Cell } from '../../../../classroom/spreadsheet';
import { Button } from '../../../shared/design/Button';
import { download } from '../../../shared/design/download';
import { t } from '../../../shared/language/t';
import { classSet as words } from '../../../shared/messages/class-set';

/** A mark that is a plain number stays one, so that Excel can add it up. */
export const markCell = (mark = ''): Cell => (/^\d{1,4}(\.\d{1,4})?$/.test(mark) ? Number(mark) : mark);

interface ExportProps {
  title: string;
  sheet: string;
  /** The first holds the headings. */
  rows(): Cell[][];
}

async function exportAs(type: 'csv' | 'xlsx', { title, sheet, rows }: ExportProps): Promise<void> {
  const { writeCsv, writeXlsx } = await import('../../../../classroom/spreadsheet');
  const name = fileNameOf(title, type);
  if (type === 'csv') return download(name, writeCsv(rows()), 'text/csv;charset=utf-8');
  const workbook = await writeXlsx(rows(), sheet);
  download(name, workbook, workbook.type);
}

export function ExportButtons(props: ExportProps): ReactElement {
  const [hasFailed, setFailed] = useState(false);
  function start(type: 'csv' | 'xlsx'): void {
    setFailed(false);
    exportAs(type, props).catch(() => setFailed(true));
  }
  return (
    <>
      {(['xlsx', 'csv'] as const).map((type) => (
        <Button key={type} small icon="download" onClick={() => start(type)}>
          {t(words[type])}
        </Button>
      ))}
      {hasFailed && (
        <span className="field-error small" role="alert">
          {t(words.exportFailed)}
        </span>
      )}
    </>
  );
}
