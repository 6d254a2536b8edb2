import english from '../../../../content/messages/teacher/desk-backup.json' with { type: 'json' };
import { section } from '../language/message';

/** What backups say about the teacher's desk, which is not translated. */
export const deskBackup = section('deskBackup', english);
