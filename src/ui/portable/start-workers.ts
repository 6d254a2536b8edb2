// Takes the place of workers/start.ts in the single file. A page on file:// may start only classic workers, from blobs.
import ReaderWorker from '../../worker/reader/reader-worker?worker&inline';
import EngineWorker from '../../worker/worker?worker&inline';
import DeskWorker from '../state/workers/desk-worker?worker&inline';
import PdfWorker from '../state/workers/pdf-worker?worker&inline';

export function startEngineWorker(): Worker {
  const worker = new EngineWorker();
  const blocks = [...document.querySelectorAll<HTMLElement>('script[data-model]')];
  worker.postMessage(Object.fromEntries(blocks.map((block) => [block.dataset.model, block.textContent])));
  return worker;
}

export function startReaderWorker(): Worker {
  return new ReaderWorker();
}

export function startDeskWorker(): Worker {
  return new DeskWorker();
}

export function startPdfWorker(): Worker {
  return new PdfWorker();
}
