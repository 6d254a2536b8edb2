import type { DocumentStore } from './store';
import { endExam } from './transitions';

/** A long timer stands still while a laptop sleeps, so the time is read often. */
const TICK_MS = 250;

export function minutesFromNow(minutes: number): number {
  return Date.now() + minutes * 60_000;
}

/** Ends the document's exam when its time is up, until the function that it gives is called. */
export function runClock(document: DocumentStore): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function tick(): void {
    clearTimeout(timer);
    const { examEndsAt } = document.getState();
    if (examEndsAt === null) return;
    if (Date.now() >= examEndsAt) document.act(endExam, Date.now());
    else timer = setTimeout(tick, TICK_MS);
  }
  const stop = document.subscribe(({ examEndsAt }) => examEndsAt, tick);
  // Not at once: those who must hear of the end may be about to subscribe.
  timer = setTimeout(tick);
  return () => {
    stop();
    clearTimeout(timer);
  };
}
