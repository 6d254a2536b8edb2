import type { ReactElement } from 'react';
import { createStore } from 'zustand/vanilla';
import { hasWorkInMemory, saveEverything } from '../saved/open-texts';

interface FramedText {
  /** Whether a reload would lose it, even with the browser's storage working. */
  isAtRisk(): boolean;
  /** A way to take the text out of the page. */
  download: ReactElement;
}

/** A frame's latest text. It stays after its screen has gone, since that may be the fault that the learner is facing. */
export const framedText = createStore<FramedText | undefined>(() => undefined);

/** Loads the page again, unless that would lose work. Resolves to whether it did. */
export async function reloadIfSafe(): Promise<boolean> {
  await saveEverything();
  if (hasWorkInMemory() || framedText.getState()?.isAtRisk()) return false;
  location.reload();
  return true;
}
