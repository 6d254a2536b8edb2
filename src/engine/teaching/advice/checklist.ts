import checks from '../../../../content/lessons/advice/checks.json' with { type: 'json' };
import type { Span } from '../../text/span';
import { wordings, type Wording } from '../wording';

export type CheckId = keyof typeof checks;

/** `misfit` means that we found something, and that it does not suit the task. */
export interface Verdict {
  state: 'found' | 'misfit' | 'not-found';
  evidence: Span[];
}

export interface ChecklistItem extends Verdict {
  id: CheckId;
}

export const CHECKS = Object.fromEntries(
  Object.entries(checks).map(([id, words]) => [id, wordings(`check.${id}`, words)]),
) as Record<CheckId, { name: Wording; tip: Wording }>;
