import type { Version } from './attempt';

/** Whether the learner loses nothing by being given `one` and never shown `other`. */
function covers(one: Version, other: Version): boolean {
  if (one.text.startsWith(other.text)) return other.isCut || one.savedAt >= other.savedAt || one.text === other.text;
  return !one.isCut && one.by !== '' && one.by === other.by && one.savedAt >= other.savedAt;
}

/** The texts that really differ, the newest first. */
export function distinctVersions(versions: Version[]): Version[] {
  const ordered = versions
    .filter(({ text }) => text !== '')
    .sort((a, b) => Number(a.isCut) - Number(b.isCut) || b.savedAt - a.savedAt || b.text.length - a.text.length);
  const kept: Version[] = [];
  for (const version of ordered) if (!kept.some((one) => covers(one, version))) kept.push(version);
  return kept.sort((a, b) => b.savedAt - a.savedAt);
}
