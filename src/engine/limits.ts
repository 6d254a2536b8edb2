import { MAX_CHARACTERS, MAX_TOKENS, MAX_WORDS, type Limit } from './assessment-parts';
import { countsAsWord, eachToken } from './text/tokens';

/** The limit that a text is past, if any. It reads no further than it must. */
export function exceededLimit(text: string): Limit | null {
  if (text.length > MAX_CHARACTERS) return 'characters';
  if (text.length <= MAX_WORDS) return null;
  let [words, tokens] = [0, 0];
  for (const token of eachToken(text)) {
    if (countsAsWord(token) && ++words > MAX_WORDS) return 'words';
    if (++tokens > MAX_TOKENS) return 'tokens';
  }
  return null;
}
