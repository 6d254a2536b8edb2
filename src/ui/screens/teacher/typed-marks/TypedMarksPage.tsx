import { useMemo, useState, type ReactElement } from 'react';
import type { Table as FileTable } from '../../../../classroom/files/tables/table';
import { classAnswers, classSets, schoolClasses, type ClassSet } from '../../../../classroom/records';
import { worksOf, type Work } from '../../../../classroom/work';
import { Button } from '../../../shared/design/Button';
import { Choice, Select } from '../../../shared/design/Field';
import { Notice } from '../../../shared/design/Notice';
import { formatTime } from '../../../shared/language/format';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { navigate } from '../../../shared/site/address';
import { useOwnRecords } from '../../../state/saved/profile';
import { answersIn, deskLink, revise, titleOf } from '../desk/desk';
import { DeskPage } from '../desk/parts';
import { offerUndo, together } from '../desk/undo';
import { workName } from '../marking/view';
import { peopleNow } from '../people/people';
import { exportRowsIn, likeness, typedMarksOf, type ExportRow } from './typed-marks';

const words = classSet.typedMarks;

export interface ReturnedExport {
  rows: ExportRow[];
  /** The sets that it may be of, the likeliest first. */
  homes: { set: ClassSet; works: Work[] }[];
}

/** Undefined unless the tables hold an export of a set that is on this desk. `setId` wins a tie. */
export function useReturnedExport(tables: FileTable[], setId?: string): ReturnedExport | undefined {
  const [sets, answers, classes] = [
    useOwnRecords(classSets),
    useOwnRecords(classAnswers),
    useOwnRecords(schoolClasses),
  ];
  return useMemo(() => {
    const rows = exportRowsIn(tables);
    if (rows.length === 0 || !sets || !answers || !classes) return undefined;
    const homes = sets
      .map((set) => {
        const works = worksOf(set, answersIn(answers, set.id), peopleNow(set).roster);
        return { set, works, fit: likeness(rows, works) };
      })
      .filter(({ fit }) => fit > 0)
      .sort(
        (a, b) =>
          b.fit - a.fit || Number(b.set.id === setId) - Number(a.set.id === setId) || b.set.createdAt - a.set.createdAt,
      );
    return homes.length > 0 ? { rows, homes } : undefined;
  }, [tables, sets, answers, classes, setId]);
}

interface TypedMarksPageProps extends ReturnedExport {
  /** The teacher wants the file read as answers after all. */
  onDecline(): void;
}

/** What a teacher typed into a set's export, to look over before it is taken. */
export function TypedMarksPage({ rows, homes, onDecline }: TypedMarksPageProps): ReactElement | null {
  const [setId, setSetId] = useState<string>();
  const [skipped, setSkipped] = useState<Record<string, boolean>>({});
  const home = homes.find(({ set }) => set.id === setId) ?? homes[0];
  if (!home) return null;
  const { set, works } = home;
  const { changed, unread } = typedMarksOf(rows, works);
  const taken = changed.filter(({ answer }) => !skipped[answer.id]);
  function take(): void {
    const undos = taken.map(({ answer, changes }) =>
      revise(classAnswers, answer.id, (now) => changes.reduce((each, { made }) => made(each), now)),
    );
    navigate(deskLink('class', set.id), { replace: true });
    offerUndo(t(words.done, { count: taken.length }), together(...undos));
  }
  return (
    <DeskPage
      narrow
      title={t(words.title)}
      lead={t(words.lead, { set: titleOf(set) })}
      back={{ href: deskLink('class', set.id), label: titleOf(set) }}
    >
      {homes.length > 1 && (
        <Select label={t(words.set)} value={set.id} onChange={({ target }) => setSetId(target.value)}>
          {homes.map((each) => (
            <option key={each.set.id} value={each.set.id}>
              {titleOf(each.set)} · {formatTime.shortDate(each.set.createdAt)}
            </option>
          ))}
        </Select>
      )}
      {unread.length > 0 && (
        <Notice tone="error" title={t(words.unread)}>
          <ul className="file-problems">
            {unread.map((each, at) => (
              <li key={at}>
                {t(words.row, each)} {t(words.causes[each.cause], each)}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {changed.length === 0 ? (
        <Notice>{t(words.none)}</Notice>
      ) : (
        <fieldset className="card stack tight">
          <legend className="visually-hidden">{t(words.title)}</legend>
          {changed.some(({ changes }) => changes.some(({ was }) => was)) && (
            <Notice tone="warning">{t(words.replaces)}</Notice>
          )}
          {changed.map(({ work, answer, changes }) => (
            <Choice
              key={answer.id}
              label={workName(work)}
              hint={changes.map((change) => t(change.was ? words.replaced : words.added, change)).join(' · ')}
              checked={!skipped[answer.id]}
              onChange={({ target }) => setSkipped({ ...skipped, [answer.id]: !target.checked })}
            />
          ))}
        </fieldset>
      )}
      <div className="row spread">
        {changed.length > 0 && (
          <Button variant="primary" icon="check" disabled={taken.length === 0} onClick={take}>
            {t(words.take, { count: taken.length })}
          </Button>
        )}
        <Button variant="quiet" onClick={onDecline}>
          {t(words.decline)}
        </Button>
      </div>
    </DeskPage>
  );
}
