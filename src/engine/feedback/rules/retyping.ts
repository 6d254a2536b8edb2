import type { Span } from '../../text/span';
import type { Retyping } from './rule';

export function replacing({ start, end }: Span, replacement: string): Retyping {
  return { start, end, action: 'replace', replacement };
}

/** A sticky pattern, and what its match should have been: undefined if it is right after all. */
export type Respelling = [pattern: RegExp, fix: (...groups: string[]) => string | undefined];

/** The first of these that fits the text at `start`. */
export function retypedAt(text: string, start: number, respellings: Respelling[]): Retyping | undefined {
  for (const [pattern, fix] of respellings) {
    pattern.lastIndex = start;
    const match = pattern.exec(text);
    const replacement = match ? fix(...match.slice(1)) : undefined;
    if (match && replacement !== undefined) return replacing({ start, end: start + match[0].length }, replacement);
  }
  return undefined;
}
