import type { ReactElement } from 'react';
import type { Change } from '../../../storage/backup';
import { differencesOf, type FactCollection, type Factual } from '../../../storage/facts';
import { Notice } from '../../shared/design/Notice';
import { Table } from '../../shared/design/Table';
import type { Message } from '../../shared/language/message';
import { t } from '../../shared/language/t';
import { deskBackup } from '../../shared/messages/desk-backup';
import { settings } from '../../shared/messages/settings';
import { COLLECTIONS } from '../../state/saved/collections';

const words = settings.backup.brought;
const LEARNER_KINDS: Partial<Record<string, Message>> = words;
const DESK_KINDS: Partial<Record<string, Message>> = deskBackup.kinds;

export const isDeskWork = ({ collection }: Change): boolean => collection.name in DESK_KINDS;

const differencesIn = ({ collection, value }: Change): number =>
  'anatomy' in collection ? differencesOf(collection as FactCollection, value as Factual).length : 0;

export function Differences({ changed }: { changed: Change[] }): ReactElement | null {
  const count = changed.reduce((total, change) => total + differencesIn(change), 0);
  if (count === 0) return null;
  return (
    <div lang="en" dir="ltr">
      <Notice tone="warning">
        {t(deskBackup.differences, { count })} <a href="#/teacher">{t(deskBackup.choose)}</a>
      </Notice>
    </div>
  );
}

/** How many records of each kind a backup added, and how many it brought up to date. */
export function Brought({ changed }: { changed: Change[] }): ReactElement {
  const rows = COLLECTIONS.flatMap((collection) => {
    const { name } = collection;
    const kind = DESK_KINDS[name] ?? LEARNER_KINDS[name];
    const own = changed.filter((change) => change.collection === collection);
    const added = own.filter(({ isNew }) => isNew).length;
    return kind && own.length > 0 ? [{ name, kind, added, updated: own.length - added }] : [];
  });
  return (
    <Table label={t(words.kind)}>
      <thead>
        <tr>
          <th scope="col">{t(words.kind)}</th>
          <th scope="col">{t(words.added)}</th>
          <th scope="col">{t(words.updated)}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, kind, added, updated }) => (
          <tr key={name}>
            <th scope="row" lang={name in DESK_KINDS ? 'en' : undefined}>
              {t(kind)}
            </th>
            <td>{added}</td>
            <td>{updated}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
