import type { PlatformRecord } from './platform';
import { distinctVersions } from './versions';
import { bestOf, BLANK, earlierGrade, outranks, type Submission, type Version, type SavedAttempt } from './attempt';

/** What a launch starts from, once the platform's record and this computer's copies have been compared. */
export interface Launch {
  attempt: string;
  /** What the platform has. */
  submission: Submission | null;
  /** The best hand-in of this attempt whose text is known. */
  best: Submission | null;
  /** Whether the platform lacks `best`, and has nothing better. */
  isLost: boolean;
  /** Every text that the learner may want, the newest first. */
  offers: Version[];
  /** Those of the offers that are not of this attempt. */
  earlier: Version[];
  /** The draft to open with no question, if there is no doubt about it. */
  draft: Version | undefined;
  /** The clock of this attempt, if it has been started. */
  endsAt: number | null;
}

export function handedIn(submission: Submission | null): Version[] {
  return submission?.text ? [{ ...BLANK, text: submission.text, savedAt: submission.savedAt }] : [];
}

function standing(
  record: PlatformRecord | undefined,
  own: SavedAttempt[],
): Pick<Launch, 'submission' | 'best' | 'isLost'> {
  const score = record?.score ?? null;
  const noted = record?.work?.submission;
  // Another computer may have written its draft over the note of a hand-in. Then only the score is known.
  const isNoted = noted && (noted.score ?? 0) === (score ?? 0);
  const held = isNoted ? noted : score === null ? null : earlierGrade(score);
  const best = bestOf(own.map(({ submission }) => (submission?.text === null ? null : submission)));
  if (!best) return { submission: held, best, isLost: false };
  if (held?.savedAt === best.savedAt && held.score === best.score) return { submission: best, best, isLost: false };
  // With an equal score and no note, the report may have a later text than ours, unless a worse one replaced it.
  const mayBeLater = !isNoted && best.score === score && best.savedAt >= (noted?.savedAt ?? 0);
  const isLost = outranks(best, held) && !mayBeLater;
  return { submission: held, best, isLost };
}

export function launchFrom(record: PlatformRecord | undefined, copies: SavedAttempt[], newAttempt: string): Launch {
  const sent = record?.work ? [record.work] : [];
  const attempt = record?.work?.attempt ?? newAttempt;
  const own = [...sent, ...copies.filter((copy) => copy.attempt === attempt)];
  const ownDrafts = own.map(({ draft }) => draft);
  // A text from before a reset comes without its grade and its clock.
  const earlier = copies
    .filter((copy) => copy.attempt !== attempt)
    .flatMap((copy) => [record ? { ...copy.draft, endsAt: null } : copy.draft, ...handedIn(copy.submission)]);

  const offers = distinctVersions([...ownDrafts, ...earlier]);
  const isSure = offers.length === 0 || (offers.length === 1 && ownDrafts.some(({ text }) => offers[0]?.text === text));
  const clocks = ownDrafts.flatMap(({ endsAt }) => endsAt ?? []);
  return {
    attempt,
    ...standing(record, own),
    offers,
    earlier: offers.filter((offer) => !ownDrafts.some(({ text }) => text === offer.text)),
    draft: isSure ? (offers[0] ?? BLANK) : undefined,
    endsAt: clocks.length > 0 ? Math.min(...clocks) : null,
  };
}
