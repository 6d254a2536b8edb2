import { singleTags, TAGS, type Tagger } from '../../engine/grammar/tags';
import { readCache, writeCache } from '../disk-cache';
import { sourceStamp } from '../stamps';

const FILE = `tags-${sourceStamp('engine/grammar/tags.ts')}`;
const FIRST_LETTER = 48;

let shared: Tagger | undefined;

/** Tagging is most of the cost of reading the corpora, so tags are kept on disk, one letter a token. */
export function cachedTagger(): Tagger {
  if (shared) return shared;
  const known = readCache<Map<string, string>>(FILE) ?? new Map<string, string>();
  const sizeAtStart = known.size;
  process.once('exit', () => {
    if (known.size > sizeAtStart) writeCache(FILE, known);
  });
  shared = (tokens) => {
    const key = tokens.map((token) => token.text).join(' ');
    const letters =
      known.get(key) ?? String.fromCharCode(...singleTags(tokens).map((tag) => FIRST_LETTER + TAGS.indexOf(tag)));
    known.set(key, letters);
    return Array.from(letters, (letter) => TAGS[letter.charCodeAt(0) - FIRST_LETTER]!);
  };
  return shared;
}
