/** With the day in the user's own time zone, and no extension. */
export const backupName = (): string => `redraft-backup-${new Date().toLocaleDateString('sv')}`;
