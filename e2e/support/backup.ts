import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { toRow, type Row } from '../../src/storage/collection';
import { DEFAULT_SETTINGS, drafts, profiles, writings } from '../../src/storage/records';
import type { Task } from '../../src/storage/task';
import { aDraft, aWriting } from '../../src/storage/testing/records';

export interface History {
  /** Oldest first, with hints written as `marked` reads them. */
  drafts: { text: string; cefr: number }[];
  task?: Task;
}

const DAY_MS = 86_400_000;
const PRESENT_MODELS: string = JSON.parse(await readFile('models/version.json', 'utf8')).version;

/** A backup of one learner, who wrote a text a day. The texts' ids are their indexes. */
export function backupOf(texts: History[], name = 'Learner 1', models = PRESENT_MODELS): string {
  const rows: Row[] = [toRow(profiles, { id: 'ana', name, createdAt: 0, settings: DEFAULT_SETTINGS })];
  texts.forEach(({ drafts: sources, task = null }, index) => {
    const [writingId, day] = [String(index), Date.UTC(2026, 0, 1) + index * DAY_MS];
    const made = sources.map(({ text, cefr }, at) =>
      aDraft(text, { id: `${index}-${at}`, firstId: `${index}-0`, writingId, createdAt: day + at * 300_000 }, cefr),
    );
    rows.push(toRow(writings, aWriting({ id: writingId, task, text: made.at(-1)?.text, updatedAt: day })));
    rows.push(...made.map((draft) => toRow(drafts, { ...draft, result: { ...draft.result!, models } })));
  });
  return JSON.stringify({ format: 'redraft-backup', version: 1, rows });
}

export async function chooseBackup(page: Page, backup: string | Buffer): Promise<void> {
  await page
    .getByLabel('Open a backup')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backup) });
}

export async function openBackup(page: Page, backup: string | Buffer): Promise<void> {
  await page.goto('#/settings');
  await chooseBackup(page, backup);
  await expect(page.getByRole('main').getByText('The backup is open')).toBeVisible();
}

export const textOfBackup = (zip: Uint8Array): string => strFromU8(Object.values(unzipSync(zip))[0]!);

/** As the JSON inside the zip. */
export async function downloadBackup(page: Page): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download a backup' }).click(),
  ]);
  return textOfBackup(await readFile(await download.path()));
}
