import { CHAT_SPELLINGS } from '../../../lexicon/chat-spellings';
import type { Lexicon } from '../../../lexicon/lexicon';
import { withVowels } from '../../../lexicon/relatives';
import { capitalise } from '../../../text/casing';
import { replacing, retypedAt, type Respelling } from '../retyping';
import type { Place, TypingRule } from '../rule';

const SPELLINGS = Object.entries(CHAT_SPELLINGS).map(
  ([source, words]) => [new RegExp(`^(?:${source})$`), words] as const,
);
const ANY = new RegExp(`^(?:u|r|ur|cos|cud|def|prob|${Object.keys(CHAT_SPELLINGS).join('|')})$`);
const AFTER_YOU_ARE = /^(an?|the|my|so|not|very|really|too|always|right|welcome|here|late|\w{2,}ing)$/;
/** Elsewhere these are words of their own. */
const AFTER_SUBJECT: Record<string, string> = { cud: 'could', def: 'definitely', prob: 'probably' };
const SUBJECT_OR_AUXILIARY = /^((i|you|he|she|it|we|they)('\w+)?|am|is|are|was|will|would)$/;
/** The slash makes three tokens of each. */
const SLASHED: Respelling[] = [
  [/(?<!\S)[Ww]\/o(?= \p{L})/uy, () => 'without'],
  [/(?<!\S)[Ww]\/(?= \p{L})/uy, () => 'with'],
  [/(?<!\S)b\/c(?= (?:I|you|he|she|it|we|they|of|my|the)\b)/y, () => 'because'],
];
const [LEAST_DROPPED, LEAST_KNOWN] = [2, 3];

/** The speller takes an opening word with no vowels for a name. With one letter dropped, it is only a slip. */
function cutToConsonants(word: string, lexicon: Lexicon): string | undefined {
  if (lexicon.commonness(word) >= LEAST_KNOWN) return undefined;
  const [best] = withVowels(word, lexicon).sort((a, b) => lexicon.commonness(b) - lexicon.commonness(a));
  return best && best[0] === word[0] && best.length >= word.length + LEAST_DROPPED ? best : undefined;
}

function inFull(word: string, { previous, next }: Place): string | undefined {
  const [before, after] = [previous?.text.toLowerCase() ?? '', next?.text.toLowerCase() ?? ''];
  if (word === 'u') return next?.gapBefore === 'none' && !/^[.,!?]$/.test(after) ? undefined : 'you';
  if (word === 'r') return [before, after].some((other) => /^(u|you|we|they)$/.test(other)) ? 'are' : undefined;
  if (word === 'ur') return AFTER_YOU_ARE.test(after) ? "you're" : 'your';
  if (word === 'cos') return /^(i|you|he|she|it|we|they|my|there)\b/.test(after) ? 'because' : undefined;
  if (Object.hasOwn(AFTER_SUBJECT, word)) return SUBJECT_OR_AUXILIARY.test(before) ? AFTER_SUBJECT[word] : undefined;
  // "Wat" is often a slip for "want".
  if (word === 'wat' && /^(to|an?)$/.test(after)) return undefined;
  return SPELLINGS.find(([spelling]) => spelling.test(word))?.[1];
}

export const CHAT: TypingRule[] = [
  {
    id: 'chat-spelling',
    type: 'register',
    point: 'full-words',
    check(place, { text, ownWords, lexicon }) {
      const { token, next, opensSentence, isExempt } = place;
      const word = token.text.toLowerCase();
      if (isExempt || ownWords.has(word)) return;
      const slashed = next?.text === '/' ? retypedAt(text, token.start, SLASHED) : undefined;
      if (slashed) return opensSentence ? { ...slashed, replacement: capitalise(slashed.replacement) } : slashed;
      if (!ANY.test(word)) {
        const opening = place.slot === 0 && /^[A-Z][a-z]+$/.test(token.text) && cutToConsonants(word, lexicon);
        return opening ? replacing(token, capitalise(opening)) : undefined;
      }
      // With a capital it may be a name: Wat Pho, seat B4.
      const isName =
        token.text !== word && (!opensSentence || /.[A-Z]|\d/.test(token.text) || /^[A-Z][a-z]/.test(next?.text ?? ''));
      const words = isName ? undefined : inFull(word, place);
      return words ? replacing(token, opensSentence ? capitalise(words) : words) : undefined;
    },
    becomes: [
      'See [u → you] [2moro → tomorrow].',
      '[Soz → Sorry], I was [l8 → late].',
      'I like [ur → your] bag.',
      '[Thx → Thanks] for it.',
      'We [cud → could] go.',
      'I like tea [w/o → without] sugar and [w/ → with] milk.',
      '[W/o → Without] a map we got lost [b/c → because] it was dark.',
    ],
    silent: [
      'We saw Wat Pho from seat B4.',
      'The letter u follows q.',
      'Mrs Lee saw cows chew the cud.',
      'Hmm, it is late.',
      'Take the w/c ratio and answer a/b/c in turn.',
    ],
  },
];
