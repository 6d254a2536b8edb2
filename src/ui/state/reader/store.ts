// Whether the large reader is wanted, and getting it onto the device and off again.
import { proxy } from 'comlink';
import { create } from 'zustand';
import { browserNotes } from '../../../storage/notes';
import type { ReaderChoice } from '../../../storage/task';
import type { ReaderApi } from '../../../worker/reader/api';
import { dropOldReaders, dropReaders } from '../../../worker/reader/cache';
import { IS_PORTABLE } from '../../shared/site/is-portable';
import { startReaderWorker } from '../workers/start';
import { SupervisedWorker } from '../workers/supervised-worker';
import { ANSWERS, decisionOf, hasMemory, hasRoom, isWanted, type Circumstances } from './choice';
import { ReaderClient } from './client';
import { findReader, missingBytes, readerBytes, readerUrls } from './files';
import { fetchSchoolChoice, lastSchoolChoice } from './school';

const NOTE = 'reader';
const FIRST_RETRY_MS = 15_000;

export interface ReaderState extends Circumstances {
  /** How much has been found out. The school's settings may be slow to come, and no check waits for them. */
  known: 'nothing' | 'device' | 'all';
  hasRoom: boolean;
  /** `paused` is a download that was cut, and `failed` a reader that would not load or run. */
  status: 'idle' | 'downloading' | 'paused' | 'no-room' | 'failed';
  /** The share that has arrived, from 0 to 1. */
  progress: number;
}

export const useReader = create<ReaderState>(() => ({
  known: 'nothing',
  isPossible: false,
  isStored: false,
  hasRoom: true,
  school: null,
  answer: null,
  status: 'idle',
  progress: 0,
}));

/** The one copy in this page's memory, which every engine's worker shares. */
export const reader = new ReaderClient(new SupervisedWorker(startReaderWorker));

let looking: Promise<void> | undefined;
let downloading: AbortController | undefined;
let callOffRetry: (() => void) | undefined;

const notedAnswer = (): ReaderState['answer'] => ANSWERS.find((answer) => answer === browserNotes.get(NOTE)) ?? null;

async function lookAtDevice(): Promise<void> {
  const { deviceMemory } = navigator as Navigator & { deviceMemory?: number };
  const isStored = hasMemory(deviceMemory) ? await findReader() : null;
  useReader.setState({ isPossible: isStored !== null, isStored: isStored === true });
}

async function isThereRoom(bytes: number): Promise<boolean> {
  // Safari before 17 gives no estimate.
  const storage: { estimate?(): Promise<StorageEstimate> } | undefined = navigator.storage;
  return hasRoom(bytes, (await storage?.estimate?.().catch(() => undefined)) ?? {});
}

async function lookAround(): Promise<void> {
  if (IS_PORTABLE || !useReader.getState().isPossible) return useReader.setState({ known: 'all' });
  const [school, isRoomy] = await Promise.all([fetchSchoolChoice(), isThereRoom(readerBytes())]);
  useReader.setState({ known: 'all', school, hasRoom: isRoomy });
}

/** Resolves once `isInUse` can be trusted. */
export function lookForReader(): Promise<void> {
  return (looking ??= lookAtDevice().then(() => {
    useReader.setState({ known: 'device', answer: notedAnswer(), school: lastSchoolChoice() });
    // Another tab may remove the reader, or agree to it.
    addEventListener('storage', ({ key }) => {
      if (key?.endsWith(`.${NOTE}`) && notedAnswer() !== 'offered') useReader.setState({ answer: notedAnswer() });
    });
    void lookAround();
  }));
}

export function isInUse(state: ReaderState, choice?: ReaderChoice): boolean {
  return state.isStored && state.status !== 'failed' && isWanted(state, choice);
}

/** Whether it is for the learner to say, and they have not got the reader. */
export function mayAsk(state: ReaderState, choice?: ReaderChoice): boolean {
  return state.known === 'all' && state.hasRoom && decisionOf(state, choice) === null && !isWanted(state, choice);
}

function answer(given: 'yes' | 'no'): void {
  browserNotes.set(NOTE, given);
  useReader.setState({ answer: given, status: 'idle' });
}

/** The offer stays for this visit, and does not come back. */
export function noteOffer(): void {
  if (notedAnswer() === null) browserNotes.set(NOTE, 'offered');
}

/** The wait doubles, so that a host that has lost a file is not asked for ever. */
function retryLater(wait: number): void {
  const retry = (): void => void download(2 * wait);
  const timer = setTimeout(retry, wait);
  addEventListener('online', retry);
  callOffRetry = () => {
    clearTimeout(timer);
    removeEventListener('online', retry);
  };
}

async function fetchParts(signal: AbortSignal): Promise<boolean> {
  const onProgress = (bytes: number): void => {
    if (!signal.aborted) useReader.setState({ progress: Math.floor((100 * bytes) / readerBytes()) / 100 });
  };
  await dropOldReaders(readerUrls());
  // What an earlier try has fetched needs no more room.
  if (!(await isThereRoom(await missingBytes()))) return false;
  return SupervisedWorker.lend<ReaderApi, boolean>(startReaderWorker, signal, (worker) =>
    worker.run((api) => api.download(readerUrls(), proxy(onProgress))),
  );
}

/** Starts the download, or takes it up where it stopped. */
export async function download(retryWait = FIRST_RETRY_MS): Promise<void> {
  if (downloading || useReader.getState().isStored) return;
  callOffRetry?.();
  const { signal } = (downloading = new AbortController());
  useReader.setState({ status: 'downloading' });
  const isKept = await fetchParts(signal).catch(() => null);
  if (signal.aborted) return;
  downloading = undefined;
  if (isKept) return useReader.setState({ status: 'idle', isStored: true });
  useReader.setState({ status: isKept === null ? 'paused' : 'no-room' });
  if (isKept === null) return retryLater(retryWait);
  // Otherwise every visit would download the reader and fill the device again.
  if (notedAnswer() === 'yes') browserNotes.set(NOTE, 'offered');
  await dropReaders();
}

export function acceptReader(): void {
  answer('yes');
  void tryReaderAgain();
}

export function declineReader(): void {
  answer('no');
}

/** Stops any download, and frees the memory and the disk. */
export async function removeReader(): Promise<void> {
  downloading?.abort();
  downloading = undefined;
  callOffRetry?.();
  answer('no');
  useReader.setState({ isStored: false, progress: 0 });
  reader.stop();
  await dropReaders();
}

/** It stays out of use until the learner asks again, since the likely cause is a lack of memory. */
export function giveUpOnReader(): void {
  if (useReader.getState().isStored) useReader.setState({ status: 'failed' });
  reader.stop();
}

/** The browser, or another tab, may have removed the files since they were looked for. */
export async function tryReaderAgain(): Promise<void> {
  await lookAtDevice();
  if (useReader.getState().isStored) useReader.setState({ status: 'idle' });
  else await download();
}
