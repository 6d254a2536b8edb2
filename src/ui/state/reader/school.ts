import * as v from 'valibot';
import { SCHOOL_FILE } from '../../../lms/site';
import { browserNotes } from '../../../storage/notes';
import { READER_CHOICES, type ReaderChoice } from '../../../storage/task';

const PATIENCE_MS = 5000;

const SchoolSchema = v.object({
  reader: v.optional(v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist([...READER_CHOICES, 'ask']))),
});

/** Copies in other folders of the host have their own. */
const note = (): string => `school-reader ${new URL('.', document.baseURI).pathname}`;

/** A file that cannot be read counts as off, since the school may have meant to spare its line. */
export function choiceIn(json: string): ReaderChoice | null {
  try {
    const { reader = 'ask' } = v.parse(SchoolSchema, JSON.parse(json));
    return reader === 'ask' ? null : reader;
  } catch (error) {
    console.error(`${SCHOOL_FILE} should be {"reader": "on"}, "off" or "ask", so the reader is off. ${String(error)}`);
    return 'off';
  }
}

export function lastSchoolChoice(): ReaderChoice | null {
  return READER_CHOICES.find((choice) => choice === browserNotes.get(note())) ?? null;
}

/** Offline, the school's last known setting is used. */
export async function fetchSchoolChoice(): Promise<ReaderChoice | null> {
  try {
    const response = await fetch(SCHOOL_FILE, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.status >= 500) return lastSchoolChoice();
    // Some hosts answer for a missing file with a page of their own.
    const exists = response.ok && !response.headers.get('Content-Type')?.startsWith('text/html');
    const choice = exists ? choiceIn(await response.text()) : null;
    if (choice) browserNotes.set(note(), choice);
    else browserNotes.remove(note());
    return choice;
  } catch {
    return lastSchoolChoice();
  }
}
