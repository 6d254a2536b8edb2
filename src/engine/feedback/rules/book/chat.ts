import { CHAT_SPELLINGS } from '../../../lexicon/chat-spellings';
import { capitalise } from '../../../text/casing';
import { replacing } from '../retyping';
import type { Place, TypingRule } from '../rule';

const SPELLINGS = Object.entries(CHAT_SPELLINGS).map(
  ([source, words]) => [new RegExp(`^(?:${source})$`), words] as const,
);
const ANY = new RegExp(`^(?:u|r|ur|cos|${Object.keys(CHAT_SPELLINGS).join('|')})$`);
const AFTER_YOU_ARE = /^(an?|the|my|so|not|very|really|too|always|right|welcome|here|late|\w{2,}ing)$/;

function inFull(word: string, { previous, next }: Place): string | undefined {
  const [before, after] = [previous?.text.toLowerCase() ?? '', next?.text.toLowerCase() ?? ''];
  if (word === 'u') return next?.gapBefore === 'none' && !/^[.,!?]$/.test(after) ? undefined : 'you';
  if (word === 'r') return [before, after].some((other) => /^(u|you|we|they)$/.test(other)) ? 'are' : undefined;
  if (word === 'ur') return AFTER_YOU_ARE.test(after) ? "you're" : 'your';
  if (word === 'cos') return /^(i|you|he|she|it|we|they|my|there)\b/.test(after) ? 'because' : undefined;
  // "Wat" is often a slip for "want".
  if (word === 'wat' && /^(to|an?)$/.test(after)) return undefined;
  return SPELLINGS.find(([spelling]) => spelling.test(word))?.[1];
}

export const CHAT: TypingRule[] = [
  {
    id: 'chat-spelling',
    type: 'register',
    check(place, { ownWords }) {
      const { token, next, opensSentence, isSheltered } = place;
      const word = token.text.toLowerCase();
      if (!ANY.test(word) || isSheltered || ownWords.has(word)) return;
      // With a capital it may be a name: Wat Pho, seat B4.
      const isName =
        token.text !== word && (!opensSentence || /.[A-Z]|\d/.test(token.text) || /^[A-Z][a-z]/.test(next?.text ?? ''));
      const words = isName ? undefined : inFull(word, place);
      return words ? replacing(token, opensSentence ? capitalise(words) : words) : undefined;
    },
    becomes: ['See [u → you] [2moro → tomorrow].', '[Soz → Sorry], I was [l8 → late].', 'I like [ur → your] bag.'],
    silent: ['We saw Wat Pho from seat B4.', 'The letter u follows q.'],
  },
];
