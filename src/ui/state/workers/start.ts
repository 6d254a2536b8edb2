export function startEngineWorker(): Worker {
  return new Worker(new URL('../../../worker/worker.ts', import.meta.url), { type: 'module' });
}

export function startReaderWorker(): Worker {
  return new Worker(new URL('../../../worker/reader/reader-worker.ts', import.meta.url), { type: 'module' });
}

export function startDeskWorker(): Worker {
  return new Worker(new URL('./desk-worker.ts', import.meta.url), { type: 'module' });
}

export function startPdfWorker(): Worker {
  return new Worker(new URL('./pdf-worker.ts', import.meta.url), { type: 'module' });
}
