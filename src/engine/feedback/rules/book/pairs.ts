import { memoised } from '../../../memoised';
import { startsLower, startsUpper } from '../../../text/casing';
import { SAID, wordsOf, type Sentence } from '../../../text/sentences';
import { countsAsWord, type Token } from '../../../text/tokens';
import { replacing } from '../retyping';
import type { Retyping, TypingRule } from '../rule';

interface Mark {
  token: Token;
  slot: number;
  sentence: Sentence;
  /** The next sentence of the same paragraph. */
  following: Sentence | undefined;
}

/** The token at which the hint is given, and the hint. */
type Repair = [Token, Retyping] | undefined;

const SPEECH_TAG = new RegExp(`^((\\w+ ){1,3}(${SAID}|told|thought|called)\\b|${SAID} \\w)`);
const LEADS_TO_SPEECH = new RegExp(`^([,:]|${SAID})$`);
const CLOSING: Record<string, string> = { '“': '”', '‘': '’' };
const NEW_CLAUSE = /^(, (but|so|and|which|because)|(and|but|so) (I|we|he|she|they|it))$/;
const STOP = /^[.!?]+$/;
const IN_TITLE = /^(of|the|and)$/;
/** After a quotation mark, these open a speech and not a title. */
const OPENS_SPEECH = /^(I|It|We|You|He|She|They|The|This|My|No|Yes|Oh|Dear|What|Why|How|Where|Who|Do|Please)\b/;
const PAST = /^(\w+[^e]ed|was|were|had|went|ran|came|left|took|saw|got|sat|began|fell|did|didn't)$/;
const LONGEST_ASIDE = 12;
/** With fewer words before it, a bracket probably closes before the sentence's verb, and we cannot tell where. */
const FEWEST_BEFORE_BRACKET = 3;

const isTagAt = (tokens: Token[], slot: number): boolean =>
  SPEECH_TAG.test(wordsOf({ tokens: tokens.slice(slot, slot + 5) }).join(' '));

/** The hint takes in the word before, so that it is easy to see. */
function closedAfter(tokens: Token[], slot: number, mark: string, text: string): Repair {
  const [word, last] = [tokens.slice(0, slot + 1).findLast(countsAsWord), tokens[slot]];
  if (!word || !last) return undefined;
  const next = tokens[slot + 1];
  const end = next?.kind === 'punctuation' && next.gapBefore === 'none' ? next.end : last.end;
  return [
    word,
    replacing({ start: word.start, end }, text.slice(word.start, last.end) + mark + text.slice(last.end, end)),
  ];
}

function closedQuotation({ token, slot, sentence: { tokens }, following }: Mark, text: string): Repair {
  const mark = CLOSING[text.charAt(token.start)] ?? token.text;
  const last = tokens.length - 1;
  if (slot > 0 && !LEADS_TO_SPEECH.test(tokens[slot - 1]?.text ?? '')) {
    let end = slot;
    while (startsUpper(tokens[end + 1]?.text ?? '') || (end > slot && IN_TITLE.test(tokens[end + 1]?.text ?? '')))
      end++;
    while (end > slot && startsLower(tokens[end]?.text ?? '')) end--;
    const isSpeech =
      OPENS_SPEECH.test(tokens[slot + 1]?.text ?? '') && (end === slot + 1 || tokens[slot + 1]?.text !== 'The');
    if (isSpeech) return following ? undefined : closedAfter(tokens, last, mark, text);
    if (end > slot) return closedAfter(tokens, end, mark, text);
    return last - slot <= 3 ? closedAfter(tokens, tokens.findLastIndex(countsAsWord), mark, text) : undefined;
  }
  const comma = tokens.findLastIndex((each, at) => at > slot && each.text === ',' && isTagAt(tokens, at + 1));
  if (slot === 0 && comma > 0) return closedAfter(tokens, comma, mark, text);
  // After a question, "she asked" has been taken for a sentence of its own.
  const [stop, tag] = [tokens[last], following?.tokens[0]];
  if (following && stop && tag && startsLower(tag.text) && isTagAt(following.tokens, 0))
    return [tag, replacing({ start: stop.end, end: tag.end }, mark + text.slice(stop.end, tag.end))];
  // The speech may go on, unless the next sentence is back in the story's past.
  const isPast = (some: Token[]): boolean => some.some((each) => PAST.test(each.text));
  const hasEnded =
    !following ||
    (!startsLower(tag?.text ?? '') && isPast(following.tokens.slice(0, 4)) && !isPast(tokens.slice(slot)));
  return hasEnded ? closedAfter(tokens, last, mark, text) : undefined;
}

function openedQuotation({ token, slot, sentence: { tokens } }: Mark, text: string): Repair {
  if (tokens.some((each, at) => each.text === ',' && tokens[at + 1]?.text === ',')) return undefined;
  if (!/^[,.!?]$/.test(tokens[slot - 1]?.text ?? '')) return undefined;
  const lead = tokens.findIndex(
    (each, at) => at < slot - 2 && /^[,:]$/.test(each.text) && LEADS_TO_SPEECH.test(tokens[at - 1]?.text ?? ''),
  );
  const first = isTagAt(tokens, slot + 1) ? tokens[0] : lead > 0 ? tokens[lead + 1] : undefined;
  return (
    first && [
      first,
      replacing(first, (text.charAt(token.start) === '”' ? '“' : '"') + text.slice(first.start, first.end)),
    ]
  );
}

function closedBracket({ slot, sentence: { tokens } }: Mark, text: string): Repair {
  const [first, last] = [tokens[slot + 1], tokens.length - 1];
  if (!first || !countsAsWord(first) || /^[:;=]$/.test(tokens[slot - 1]?.text ?? '')) return undefined;
  if (slot === 0) return STOP.test(tokens[last]?.text ?? '') ? closedAfter(tokens, last, ')', text) : undefined;
  const turn = tokens.findIndex((each, at) => at > slot + 1 && NEW_CLAUSE.test(`${each.text} ${tokens[at + 1]?.text}`));
  if ((turn > 0 ? turn : last) - slot > LONGEST_ASIDE) return undefined;
  if (slot >= FEWEST_BEFORE_BRACKET)
    return closedAfter(tokens, turn > 0 ? turn - 1 : tokens.findLastIndex(countsAsWord), ')', text);
  // "My brother (aged ten is tall": the aside ends before the sentence's verb.
  const from = slot + (/^(who|which|he|she|it|they)$/.test(first.text) ? 3 : 2);
  const verb = tokens.findIndex(
    (each, at) =>
      at >= from &&
      /^(is|are|was|were|has|have|had|will|can|came|went|(like|love|live|work|play)[sd]?)$/.test(each.text),
  );
  return verb > 0 ? closedAfter(tokens, verb - 1, ')', text) : undefined;
}

function marksIn(sentences: Sentence[], wanted: RegExp): Mark[] {
  return sentences.flatMap((sentence, index) => {
    const following = sentences[index + 1]?.paragraph === sentence.paragraph ? sentences[index + 1] : undefined;
    return sentence.tokens.flatMap((token, slot) =>
      wanted.test(token.text) ? { token, slot, sentence, following } : [],
    );
  });
}

function opens({ token, slot, sentence: { tokens } }: Mark): boolean {
  const next = tokens[slot + 1];
  return (slot === 0 || token.gapBefore !== 'none') && next?.gapBefore === 'none' && countsAsWord(next);
}

function closes({ token, slot, sentence: { tokens } }: Mark): boolean {
  const next = tokens[slot + 1];
  return slot > 0 && token.gapBefore === 'none' && !(next?.gapBefore === 'none' && countsAsWord(next));
}

function unpairedQuotes(sentences: Sentence[], text: string): Repair[] {
  const marks = marksIn(sentences, /^"$/);
  const counts = new Map<number, number>();
  for (const { sentence } of marks) counts.set(sentence.paragraph, (counts.get(sentence.paragraph) ?? 0) + 1);
  // The other half of the pair may be typed as '' or ,, or '.
  const mixed = new Set(marksIn(sentences, /^['<>]$/).map(({ sentence }) => sentence.paragraph));
  return marks.map((mark, at) => {
    const [before, after, { paragraph }] = [marks[at - 1], marks[at + 1], mark.sentence];
    if ((counts.get(paragraph) ?? 0) % 2 === 0 || mixed.has(paragraph)) return undefined;
    // A long quotation opens again at each paragraph, and closes only once.
    const goesOn =
      after?.slot === 0 &&
      after.sentence.paragraph === paragraph + 1 &&
      !mark.sentence.tokens.some((_, slot, all) => slot > mark.slot && isTagAt(all, slot));
    if (opens(mark)) return (!after || opens(after)) && !goesOn ? closedQuotation(mark, text) : undefined;
    return closes(mark) && (!before || closes(before)) ? openedQuotation(mark, text) : undefined;
  });
}

/** A single mark may be an apostrophe, so it counts only where it is the text's last and plainly opens a speech. */
function unclosedSingleQuote(sentences: Sentence[], text: string): Repair {
  const marks = marksIn(sentences, /^['"]$/);
  const last = marks.at(-1);
  if (last?.token.text !== "'" || marks.length % 2 === 0 || !opens(last)) return undefined;
  const { tokens } = last.sentence;
  const isTagged =
    last.slot === 0
      ? tokens.some((_, at) => at > 1 && isTagAt(tokens, at))
      : /^[,:]$/.test(tokens[last.slot - 1]?.text ?? '');
  return isTagged && startsUpper(tokens[last.slot + 1]?.text ?? '') ? closedQuotation(last, text) : undefined;
}

function unclosedBrackets(sentences: Sentence[], text: string): Repair[] {
  const open: Mark[] = [];
  for (const mark of marksIn(sentences, /^[()\]]$/)) {
    if (mark.token.text === '(') open.push(mark);
    else open.pop();
  }
  return open.map((mark) => closedBracket(mark, text));
}

const repairsFor = memoised((sentences: Sentence[]) => {
  let repairs: Map<Token, Retyping> | undefined;
  return (text: string) =>
    (repairs ??= new Map(
      [
        ...unpairedQuotes(sentences, text),
        unclosedSingleQuote(sentences, text),
        ...unclosedBrackets(sentences, text),
      ].filter((each) => each !== undefined),
    ));
});

export const PAIRS: TypingRule[] = [
  {
    id: 'unpaired-mark',
    type: 'punctuation',
    point: 'marks-in-pairs',
    check: ({ token, sentences }, { text }) => repairsFor(sentences)(text).get(token),
    becomes: [
      'Dad said, "It is [late. → late."]',
      '“Sit [down, → down,”] the teacher said.',
      '"Who is there?[ she → " she] asked.',
      '[Sit → "Sit] down," said the teacher.',
      "Dad said, 'It is [late. → late.']",
      'It was near (just a [mile → mile)] and we walked.',
      'We read "Animal [Farm → Farm"] in class.',
      'I have two pets (a cat and a [dog. → dog).]',
      'My aunt (a [nurse → nurse)] lives here.',
    ],
    silent: [
      '"It is late. We must go," she said.',
      'She said, "I am ill. I need a doctor.',
      'The screen is 15" wide.',
      'I was sad :( but then we left.',
      'She said, "We began in May.\n\n"Then we stopped."',
      'We left early (it was cold. Very cold).',
    ],
  },
];
