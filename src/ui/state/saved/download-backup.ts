import { writeBackup } from '../../../storage/backup';
import { replayJournal } from '../../../storage/journal';
import { download } from '../../shared/design/download';
import { backupName } from './backup-name';
import { COLLECTIONS } from './collections';
import { database } from './database';
import { noteBackup } from './last-backup';
import { saveEverything } from './open-texts';

export async function downloadBackup(): Promise<void> {
  await replayJournal(database, COLLECTIONS);
  await saveEverything();
  const [name, time] = [backupName(), Date.now()];
  download(`${name}.zip`, await writeBackup(database, COLLECTIONS, name), 'application/zip');
  noteBackup(time);
}
