import type { Settings, Writing } from '../../storage/records';
import { answer } from '../state/document/checks';
import { createDocument } from '../state/document/store';
import { endExam } from '../state/document/transitions';
import { withEngine } from '../state/engine/store';
import { choiceFor } from '../state/reader/hooks';
import { withReader } from '../state/reader/with-reader';
import { database } from '../state/saved/database';
import { Keeper } from '../state/saved/keeper';

/** Ends and marks a test whose text is on no screen, just as its own screen would have. */
export async function markUnattended(writing: Writing, settings: Settings): Promise<void> {
  const document = createDocument(writing, { settings });
  const stopKeeping = new Keeper(database, document, writing).start();
  document.act(endExam, Date.now());
  const { request } = document.getState();
  const choice = choiceFor(document.getState());
  // After a failure, the test is marked when its text is next opened.
  if (request)
    await withEngine((engine) => answer(document, request, withReader(engine, choice))).catch(() => undefined);
  stopKeeping();
}
