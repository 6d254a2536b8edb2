import type { Draft } from '../../../storage/records';
import type { Result } from '../../../storage/result';

const resultsOf = ({ renewed, result }: Draft): Result[] => [renewed ?? [], result ?? []].flat();

export function resultBy(draft: Draft, models: string | undefined): Result | undefined {
  return resultsOf(draft).find((result) => result.models === models);
}

/** The draft with the newest result that it has. */
export function asRenewed(draft: Draft): Draft {
  return draft.renewed ? { ...draft, result: draft.renewed } : draft;
}

/**
 * The drafts with results that can be compared, since the same models made them all: the present ones or, until those
 * have read every draft, older ones that did. If none did, the drafts that wait for the present ones have no result.
 */
export function onOneScale(drafts: Draft[], present: string): Draft[] {
  const assessed = drafts.filter(({ result }) => result !== null);
  const versions = [present, ...assessed.slice(0, 1).flatMap((draft) => resultsOf(draft).map(({ models }) => models))];
  const common = versions.findIndex((models) => assessed.every((draft) => resultBy(draft, models)));
  return drafts.map((draft) => ({ ...draft, result: resultBy(draft, versions[Math.max(0, common)]) ?? null }));
}
