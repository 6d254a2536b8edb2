import type { Sentence } from '../text/sentences';
import { countsAsWord, type Token } from '../text/tokens';

const END_MARK = /^(\.+|[!?])$/;

/**
 * The sentence as the scorer reads it. A run of end marks is one mark, and an exclamation ends with a full stop, since
 * the encoder takes lively marks for fluency. A sentence that needs no change is returned itself.
 */
export function withPlainEndMarks(sentence: Sentence): Sentence {
  const lastWord = sentence.tokens.findLastIndex(countsAsWord);
  const tokens: Token[] = [];
  sentence.tokens.forEach((token, at) => {
    const last = tokens.at(-1);
    if (!END_MARK.test(token.text)) tokens.push(token);
    else if (last && END_MARK.test(last.text)) tokens[tokens.length - 1] = token.text === '?' ? token : last;
    // Before the last word it is a pause, or closes speech, as in: "Stop!" she said.
    else tokens.push(at < lastWord || /^[.?]$/.test(token.text) ? token : { ...token, text: '.' });
  });
  return sentence.tokens.every((token, at) => token === tokens[at]) ? sentence : { ...sentence, tokens };
}
