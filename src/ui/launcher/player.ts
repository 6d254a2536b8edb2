// What the launch page needs of the platform beyond SCORM's own calls.
const PROBE_WAIT_MS = 15_000;

/** Asks the platform's site for this very page. A redirect is a login that has run out, or a network's own portal. */
export async function isReachable(): Promise<boolean> {
  // An offline player serves the package from the device, and keeps the record there too.
  if (!location.protocol.startsWith('http')) return true;
  try {
    const signal = AbortSignal.timeout(PROBE_WAIT_MS);
    const { status } = await fetch(location.href, { cache: 'no-store', redirect: 'error', signal });
    return status < 500;
  } catch {
    return false;
  }
}

/** Only a new load of the platform's own page reads the learner's record again. */
export function reopen(holder: Window): void {
  holder.location.reload();
  if (holder.top !== top) top?.close();
}
