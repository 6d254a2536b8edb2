import type { Lexicon } from './lexicon';

const PREFIXES = ['un', 'in', 'im', 'il', 'ir', 'dis'];
const PREFIX = new RegExp(`^(${PREFIXES.join('|')})(?=[a-z]{4})`);

/** The real word after a negative prefix: "polite" for "unpolite". */
export function withoutNegative(lexicon: Lexicon, word: string): string | undefined {
  const stem = word.replace(PREFIX, '');
  return stem !== word && lexicon.find(stem) ? stem : undefined;
}

/** The real word that a wrong negative prefix was aiming at: "impolite" for "unpolite". */
export function intendedNegative(lexicon: Lexicon, word: string): string | undefined {
  const stem = withoutNegative(lexicon, word);
  return stem && PREFIXES.map((prefix) => prefix + stem).find((other) => lexicon.find(other));
}
