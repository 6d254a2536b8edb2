import { useState, type ReactElement } from 'react';
import { readPlatformCsv, type PlatformTable } from '../../../../classroom/files/gradebook';
import { Select } from '../../../shared/design/Field';
import { FileButton } from '../../../shared/design/FileButton';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { gradebook as words } from '../../../shared/messages/gradebook';

const MAX_FILE_BYTES = 20e6;

interface PlatformFileProps {
  table: PlatformTable | undefined;
  onChange(table: PlatformTable | undefined): void;
}

/** Takes a file that the platform exported, and asks which of its columns to fill. */
export function PlatformFile({ table, onChange }: PlatformFileProps): ReactElement {
  const [isUnreadable, setUnreadable] = useState(false);
  async function open([file]: File[]): Promise<void> {
    const read = readPlatformCsv(file && file.size <= MAX_FILE_BYTES ? await file.text().catch(() => '') : '');
    setUnreadable(!read);
    onChange(read);
  }
  return (
    <>
      <div>
        <FileButton accept=".csv" onFiles={(files) => void open(files)}>
          {t(words.open)}
        </FileButton>
      </div>
      {isUnreadable && <Notice tone="error">{t(words.unreadable)}</Notice>}
      {table && (
        <div className="desk-fields">
          {(table.platform === 'canvas' ? (['markColumn'] as const) : (['markColumn', 'commentColumn'] as const)).map(
            (role) => (
              <Select
                key={role}
                label={t(words[role])}
                value={table[role] ?? ''}
                onChange={({ target }) =>
                  onChange({ ...table, [role]: target.value ? Number(target.value) : undefined })
                }
              >
                <option value="">{t(words.noColumn)}</option>
                {table.rows[0]?.map((heading, index) => (
                  <option key={index} value={index}>
                    {heading}
                  </option>
                ))}
              </Select>
            ),
          )}
        </div>
      )}
    </>
  );
}
