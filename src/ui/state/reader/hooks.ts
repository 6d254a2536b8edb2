import { useEffect } from 'react';
import { HINTS_VERSIONS } from '../../../engine/models-version';
import { allows, type ReaderChoice } from '../../../storage/task';
import { helpOf, type DocumentState } from '../document/state';
import type { DocumentStore } from '../document/store';
import { reread } from '../document/transitions';
import { useEngine } from '../engine/store';
import { isWanted } from './choice';
import { download, giveUpOnReader, isInUse, lookForReader, reader, useReader, type ReaderState } from './store';

/** The page's first result comes before the reader takes any of the processor. */
const LOADING_DELAY_MS = 1500;

/** A frame's choice outranks its task's, as with help. Where no hints are shown, the reader has nothing to give. */
export function choiceFor(state: DocumentState, ofFrame?: ReaderChoice): ReaderChoice | undefined {
  return allows(helpOf(state), 'hints') ? (ofFrame ?? state.task?.reader) : 'off';
}

/** Fetches the reader if it is wanted and not yet here. It never shares the line with the engine's own models. */
export function useReaderDownload(choice?: ReaderChoice): void {
  const mayStart = useEngine(({ status }) => status !== 'loading') && choice !== 'off';
  const isDue = useReader(
    (state) => state.known === 'all' && state.status === 'idle' && !state.isStored && isWanted(state, choice),
  );
  useEffect(() => {
    // The engine may have started to load since this was drawn.
    if (!mayStart || useEngine.getState().status === 'loading') return;
    void (isDue ? download() : lookForReader());
  }, [mayStart, isDue]);
}

/** Has the reader ready for a document's first check, and has it read the result on the screen when it arrives. */
export function useReaderFor(document: DocumentStore, choice?: ReaderChoice): void {
  useReaderDownload(choice);
  const isEngineReady = useEngine(({ status }) => status === 'ready');
  const isNeeded = useReader((state) => isInUse(state, choice)) && isEngineReady;
  useEffect(() => {
    if (!isNeeded) return;
    const { review } = document.getState();
    if (review?.assessment.hintsVersion !== HINTS_VERSIONS.reader) document.act(reread);
    const timer = setTimeout(() => reader.load().catch(giveUpOnReader), LOADING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isNeeded, document]);
}

/** Of the hints that a class would get now; null until that is known. */
export function presentHintsVersion(state: ReaderState = useReader.getState()): string | null {
  if (state.known === 'nothing') return null;
  return isInUse(state) ? HINTS_VERSIONS.reader : HINTS_VERSIONS.quick;
}
