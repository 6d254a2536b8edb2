import { useMemo, useState, type ReactElement } from 'react';
import {
  filledIn,
  GRADEBOOKS,
  likeliestGradebook,
  maximumIn,
  type PlatformTable,
} from '../../../../classroom/files/gradebook';
import {
  gradesOf,
  hasBareMarks,
  hasLetters,
  usualBareTotal,
  type Conversion,
  type Grade,
} from '../../../../classroom/grades';
import { fileNameOf } from '../../../../classroom/shared-file';
import { writePlatformCsv } from '../../../../classroom/spreadsheet';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { download } from '../../../shared/design/download';
import { Choice, Select } from '../../../shared/design/Field';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { gradebook as words } from '../../../shared/messages/gradebook';
import type { ClassView } from '../marking/view';
import { titleOf } from '../desk/desk';
import { TotalField, totalIn } from '../desk/TotalField';
import { GradebookPreview } from './GradebookPreview';
import { PlatformFile } from './PlatformFile';

type Way = keyof typeof words.ways;

function Sending({ grades, title }: { grades: Grade[]; title: string }): ReactElement {
  const [way, setWay] = useState<Way>(() => likeliestGradebook(grades) ?? 'ownFile');
  const [table, setTable] = useState<PlatformTable>();
  const [typed, setTyped] = useState<{ maximum?: string; bareTotal?: string }>({});
  const [takesLetters, setTakesLetters] = useState(false);

  const own = way === 'ownFile' ? table : undefined;
  const shownMaximum = typed.maximum ?? String((own && maximumIn(own)) ?? '');
  const maximum = totalIn(shownMaximum);
  const shownBareTotal = typed.bareTotal ?? String(usualBareTotal(grades, maximum) ?? '');
  const platform = own?.platform ?? (way === 'canvas' ? 'canvas' : 'moodle');
  const conversion: Conversion = { platform, maximum, bareTotal: totalIn(shownBareTotal), takesLetters };
  const file =
    way === 'ownFile' ? own && filledIn(own, grades, conversion) : GRADEBOOKS[way](grades, conversion, title);
  const going = file?.lines.filter((line) => 'value' in line).length ?? 0;

  function changeTable(changed: PlatformTable | undefined): void {
    setTable(changed);
    // The file's own maximum outranks one that was typed for another.
    if (changed && maximumIn(changed)) setTyped({ ...typed, maximum: undefined });
  }
  const save = (rows: string[][]): void => {
    const name = fileNameOf(own ? title : `${title} - ${t(words.ways[way])}`, 'csv');
    download(name, writePlatformCsv(rows, own?.delimiter), 'text/csv;charset=utf-8');
  };
  const total = (name: 'maximum' | 'bareTotal', value: string): ReactElement => (
    <TotalField
      label={t(words[name])}
      hint={t(words[`${name}Hint`])}
      error={conversion[name] ? undefined : t(words.notATotal)}
      value={value}
      onChange={(changed) => setTyped({ ...typed, [name]: changed })}
    />
  );

  return (
    <>
      <Select
        label={t(words.way)}
        hint={t(words.how[way])}
        value={way}
        onChange={({ target }) => setWay(target.value as Way)}
      >
        {Object.entries(words.ways).map(([value, name]) => (
          <option key={value} value={value}>
            {t(name)}
          </option>
        ))}
      </Select>
      {way === 'ownFile' && <PlatformFile table={table} onChange={changeTable} />}
      {file && (
        <>
          <div className="desk-fields">
            {total('maximum', shownMaximum)}
            {hasBareMarks(grades) && total('bareTotal', shownBareTotal)}
          </div>
          {platform === 'canvas' && hasLetters(grades) && (
            <Choice
              label={t(words.takesLetters)}
              checked={takesLetters}
              onChange={() => setTakesLetters(!takesLetters)}
            />
          )}
          <div className="row spread">
            <h3>{t(words.preview)}</h3>
            <span className="badge" role="status">
              {t(words.going, { going, all: grades.length })}
            </span>
          </div>
          <GradebookPreview lines={file.lines} maximum={maximum} />
          <div>
            <Button variant="primary" icon="download" disabled={going === 0} onClick={() => save(file.rows)}>
              {t(words.save)}
            </Button>
          </div>
        </>
      )}
    </>
  );
}

export default function GradebookDialog({ view, onClose }: { view: ClassView; onClose(): void }): ReactElement {
  const { set, people, works } = view;
  const grades = useMemo(() => gradesOf(people.roster, works), [people, works]);
  const hasMarks = grades.some(({ mark }) => mark);
  return (
    <Dialog wide={hasMarks} title={t(classSet.gradebook)} onClose={onClose}>
      <p>{t(hasMarks ? words.lead : words.none)}</p>
      {hasMarks && <Sending grades={grades} title={titleOf(set)} />}
    </Dialog>
  );
}
