import { strToU8 } from 'fflate';
import { pack, type PackedFormat } from '../storage/packed';
import { FEEDBACK_FILE, type Feedback } from './feedback-file';
import { HAND_IN_FILE, type HandIn } from './hand-in';
import DICTIONARY from './link-dictionary.json' with { type: 'json' };
import type { FileFormat } from './shared-file';

/** Google Classroom takes 2,024 characters, and some mail programs and messengers cut a link at about as many. */
export const SAFE_LINK_LENGTH = 2000;
const MAX_JSON_BYTES = 100_000;

/** Common English and our own JSON. Every link that has been sent depends on these bytes, so never change them. */
const dictionary = strToU8(DICTIONARY.join(''));

/** A link holds what its file holds, under the same version. */
const codeFor = <T>({ version, schema }: FileFormat<T>): PackedFormat<T> => ({
  version,
  schema,
  dictionary,
  maxJsonBytes: MAX_JSON_BYTES,
});

export const HAND_IN_CODE = codeFor(HAND_IN_FILE);
export const FEEDBACK_CODE = codeFor(FEEDBACK_FILE);

/** Undefined for a value so large that its link would be refused. */
function linkTo<T>(site: string, letter: string, format: PackedFormat<T>, value: T): string | undefined {
  if (JSON.stringify(value).length > format.maxJsonBytes) return undefined;
  return new URL(`#/task?${letter}=${pack(format, value)}`, site).href;
}

export const isSafeLength = (link: string | undefined): link is string =>
  link !== undefined && link.length <= SAFE_LINK_LENGTH;

/**
 * With every draft if that fits, or else with the first, which deflate stores as its changes from the answer.
 * Undefined if that is still too long.
 */
export function handInLink(site: string, handIn: HandIn): { link: string; drafts: number } | undefined {
  for (const drafts of [handIn.drafts, handIn.drafts.slice(0, 1)]) {
    const link = linkTo(site, 'h', HAND_IN_CODE, { ...handIn, drafts });
    if (isSafeLength(link)) return { link, drafts: drafts.length };
  }
  return undefined;
}

/** Nothing is left out of it, so it may be longer than is safe. */
export const feedbackLink = (site: string, feedback: Feedback): string | undefined =>
  linkTo(site, 'f', FEEDBACK_CODE, feedback);
