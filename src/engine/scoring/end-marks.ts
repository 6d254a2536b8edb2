import type { Sentence } from '../text/sentences';
import { countsAsWord, type Token } from '../text/tokens';

const END_MARK = /^(\.+|[!?])$/;

const HELPER = "(am|is|are|was|were|do|does|did|have|has|can|could|will|would|shall|should|may|ca|wo)(n't)?";
const PRONOUN = '(i|you|he|she|it|we|they|there)';
const CLAUSE_START = '(^|[,:;"(-] )((and|but|so|or|then) )?';
const QUESTION = new RegExp(
  [
    // "Do it" is an order, and "Should you need help" a condition.
    `${CLAUSE_START}(?!(do|don't|have) it |should you )${HELPER} ${PRONOUN}\\b`,
    `^(is|are|was|were|does|did|has|can|could|will|would|should)(n't)? (?!be |you )`,
    `^((and|but|so) )?(which|who)('s| ${HELPER})\\b`,
    `${CLAUSE_START}(?!what('s| is) (more|worse))(what|why|how|where|when)('s| about| if| not| ${HELPER})\\b`,
    `${CLAUSE_START}(what|which|how)( \\w+){1,6} ${HELPER} ${PRONOUN}\\b`,
    `^(why|(and|guess) (you|what)) ?$`,
  ].join('|'),
);

function isQuestion(tokens: Token[]): boolean {
  return QUESTION.test(tokens.map(({ text }) => text.toLowerCase()).join(' '));
}

/**
 * The sentence as the scorer reads it. Each run of end marks becomes the one mark that the words call for, so the marks
 * that were typed cannot change a score. A sentence that needs no change is returned itself.
 */
export function withPlainEndMarks(sentence: Sentence): Sentence {
  const lastWord = sentence.tokens.findLastIndex(countsAsWord);
  const tokens: Token[] = [];
  let from = 0;
  sentence.tokens.forEach((token, at) => {
    const isPause = at < lastWord && token.text.startsWith('..');
    if (!END_MARK.test(token.text) || isPause) return void tokens.push(token);
    if (END_MARK.test(tokens.at(-1)?.text ?? '')) return;
    // Before the last word it closes speech, as in: "Stop!" she said.
    const text = isQuestion(tokens.slice(from)) ? '?' : at < lastWord ? '!' : '.';
    from = tokens.push(text === token.text ? token : { ...token, text });
  });
  return sentence.tokens.every((token, at) => token === tokens[at]) ? sentence : { ...sentence, tokens };
}
