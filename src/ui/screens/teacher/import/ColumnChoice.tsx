import type { ReactElement } from 'react';
import type { Ambiguity } from '../../../../classroom/input/problems';
import { widthOf } from '../../../../classroom/files/tables/column';
import { HEADING_SEARCH_ROWS } from '../../../../classroom/files/headings/headings';
import { readingOf, type Table } from '../../../../classroom/files/tables/table';
import { isFilled } from '../../../../classroom/input/text';
import { Choice, Select } from '../../../shared/design/Field';
import { t } from '../../../shared/language/t';
import { classFiles as words } from '../../../shared/messages/class-files';
import { Ambiguities } from './Ambiguities';

const ROLES = ['name', 'surname', 'text', 'mark', 'comment', 'prompt'] as const;
const HEADING_CHARACTERS = 40;

type Role = (typeof ROLES)[number];

const SETTLED_BY: Partial<Record<Ambiguity['about'], Role>> = {
  'which-name': 'name',
  'also-answer': 'text',
  'maybe-answer': 'text',
  'maybe-year': 'mark',
  'maybe-mark': 'mark',
};

const unsettled = ({ ambiguities }: Table, role: Role): Ambiguity[] =>
  ambiguities.filter(({ about }) => SETTLED_BY[about] !== role);

function withColumn(table: Table, role: Role, column: number | undefined): Table {
  const { columns, moreTexts, questions } = table;
  const prompt = role === 'text' && column !== undefined ? (questions[column] ?? columns.prompt) : columns.prompt;
  return {
    ...table,
    columns: { ...columns, prompt, [role]: column },
    moreTexts: moreTexts.filter((other) => other !== column),
    ambiguities: unsettled(table, role),
  };
}

export function ColumnChoice({ table, onChange }: { table: Table; onChange(table: Table): void }): ReactElement {
  const { file, rows, headingRow, columns, moreTexts, proseColumns, ambiguities, origin, isUsed } = table;
  const filledRows = rows.flatMap((row, index) => (row.some(isFilled) ? index : [])).slice(0, HEADING_SEARCH_ROWS);
  const names = Array.from({ length: widthOf(rows) }, (_, index) => {
    const heading = [...(rows[headingRow]?.[index]?.trim() ?? '')].slice(0, HEADING_CHARACTERS).join('');
    return t(heading ? words.column : words.untitledColumn, { number: index + 1, heading });
  });
  const taken = [columns.text, columns.comment, columns.prompt, ...Object.values(table.questions)];
  const others =
    origin === 'scorm' || origin === 'redraft' ? [] : proseColumns.filter((index) => !taken.includes(index));
  const toggle = (index: number): number[] =>
    moreTexts.includes(index) ? moreTexts.filter((other) => other !== index) : [...moreTexts, index];
  return (
    <div className="stack tight" role="group" aria-label={file}>
      <Choice
        label={t(words.use, { file })}
        checked={isUsed}
        onChange={() => onChange({ ...table, isUsed: !isUsed })}
      />
      {isUsed && <Ambiguities ambiguities={ambiguities} onAgree={() => onChange({ ...table, ambiguities: [] })} />}
      {isUsed && (
        <div className="desk-fields column-choice">
          <Select
            label={t(words.headingRow)}
            value={headingRow}
            onChange={({ target }) => onChange({ ...table, ...readingOf(rows, Number(target.value)) })}
          >
            <option value={-1}>{t(words.noHeadings)}</option>
            {filledRows.map((index) => (
              <option key={index} value={index}>
                {t(words.row, { number: index + 1 })}
              </option>
            ))}
          </Select>
          {ROLES.map((role) => (
            <Select
              key={role}
              label={t(words.roles[role])}
              value={columns[role] ?? ''}
              onChange={({ target: { value } }) =>
                onChange(withColumn(table, role, value === '' ? undefined : Number(value)))
              }
            >
              <option value="">{t(words.noColumn)}</option>
              {names.map((name, index) => (
                <option key={index} value={index}>
                  {name}
                </option>
              ))}
            </Select>
          ))}
        </div>
      )}
      {isUsed &&
        others.map((index) => (
          <Choice
            key={index}
            label={t(words.alsoAnswer, { column: names[index] ?? '' })}
            checked={moreTexts.includes(index)}
            onChange={() => onChange({ ...table, moreTexts: toggle(index), ambiguities: unsettled(table, 'text') })}
          />
        ))}
    </div>
  );
}
