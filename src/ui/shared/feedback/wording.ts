import { replaceSpan, type Span } from '../../../engine/text/span';
import { tokenise } from '../../../engine/text/tokens';
import type { StoredHint } from '../../../storage/result';

/** A text's tokens without keyboard habits, such as curly quotes or double spaces. A missing space is kept. */
export function wordingOf(text: string): string[] {
  return tokenise(text).flatMap(({ text: token, gapBefore }, index) =>
    index > 0 && gapBefore !== 'none' ? [' ', token] : [token],
  );
}

export function hasWording(text: string, sought: string): boolean {
  const [all, part] = [wordingOf(text), wordingOf(sought)];
  return all.some((_, at) => part.every((token, index) => all[at + index] === token));
}

/** The text with the best fix of each hint that has one. The hints are in text order. */
export function withFixes(text: string, hints: (Span & Pick<StoredHint, 'fix'>)[]): string {
  return hints.reduceRight((mended, hint) => (hint.fix === null ? mended : replaceSpan(mended, hint, hint.fix)), text);
}
