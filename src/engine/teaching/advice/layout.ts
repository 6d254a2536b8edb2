import { Pattern } from '../../grammar/pattern';
import { sum } from '../../maths/numbers';
import { countsAsWord } from '../../text/tokens';
import { placeOf, type Advice } from './advice';
import type { TextKind } from './genre';
import { find, type Found, type LabelledSentence } from './places';

/** An address or a subject may come before the greeting, and a name or a P.S. after the sign-off. */
const SENTENCES_AT_EACH_END = 6;
const MOST_WORDS_IN_ONE_PARAGRAPH = 120;
const MOST_TITLE_WORDS = 12;

const NAMELESS = `(dear the? hiring? sir|sirs|madam|madame|editor|manager|director|principal|organiser|organizer /
  to whom it may concern)`;
const TITLED = 'dear @title&!sir|madam';
const NAMELESS_GREETING = new Pattern(`^ [${NAMELESS}]`);
const TITLED_GREETING = new Pattern(`^ [${TITLED}]`);
const GREETING = new Pattern(
  `^ [(my? dear|dearest / hi|hiya|hey|hello / good morning|afternoon|evening) (@name|guys|everyone|there|friend|friends)*]`,
);

const SINCERELY = 'yours|your sincerely|sincerly';
const FAITHFULLY = 'yours|your faithfully|faithfuly';
const SINCERE_CLOSE = new Pattern(`[${SINCERELY}]`);
const FAITHFUL_CLOSE = new Pattern(`[${FAITHFULLY}]`);
/** At most a name follows a sign-off. */
const NAME_ONLY = '(@mark|from+ _? _? _? _? / @name*) $';
const FORMAL_CLOSE = new Pattern(
  `[(sincerely|sincerly|faithfully|faithfuly|regards yours? / yours truly / best|kind|warm wishes / ^ yours|respectfully)] ${NAME_ONLY}`,
);
const FRIENDLY_CLOSE = new Pattern(
  `(^ / ,|and) [((lots of / with|much / all my)? love you? / cheers|bye|goodbye|bye-bye|hugs|kisses|xoxo|thanks (for now)? /
    take care / all the best / see you|u soon|later|there|then|tomorrow? / your best? friend / write|talk back? soon)] ${NAME_ONLY}`,
);

export function startsFormally(sentences: LabelledSentence[]): boolean {
  const head = sentences.slice(0, SENTENCES_AT_EACH_END);
  return [NAMELESS_GREETING, TITLED_GREETING].some((pattern) => find(head, pattern).length > 0);
}

function ask(note: Advice['note'], found: Found[] = [], values: Advice['values'] = {}): Advice {
  return { type: 'genre', note, values, places: found.slice(-1).map((each) => placeOf(each)) };
}

function letterQuestions(sentences: LabelledSentence[], isFormal: boolean): (Advice | false)[] {
  const [head, tail] = [sentences.slice(0, SENTENCES_AT_EACH_END), sentences.slice(1).slice(-SENTENCES_AT_EACH_END)];
  const [greetings, friendly] = [find(head, GREETING).slice(0, 1), find(tail, FRIENDLY_CLOSE)];
  const endsFormally = find(tail, FORMAL_CLOSE).length > 0;
  if (!isFormal) {
    return [greetings.length === 0 && ask('greeting'), !endsFormally && friendly.length === 0 && ask('sign-off')];
  }
  const swapped = [
    ...(find(head, NAMELESS_GREETING).length > 0 ? find(tail, SINCERE_CLOSE) : []),
    ...(find(head, TITLED_GREETING).length > 0 ? find(tail, FAITHFUL_CLOSE) : []),
  ];
  return [
    !startsFormally(sentences) && ask('formal-greeting', greetings),
    swapped.length > 0 ? ask('matching-sign-off', swapped) : !endsFormally && ask('formal-sign-off', friendly),
  ];
}

function wordsIn({ tokens }: LabelledSentence): number {
  return tokens.filter(countsAsWord).length;
}

/**
 * Questions about the layout of this kind of text. Finding a part only spares the learner its question: a phrase does
 * not prove that a part is there, so nothing is ticked.
 */
export function layoutAdvice(sentences: LabelledSentence[], kind: TextKind | null): Advice[] {
  const [first, second] = sentences;
  if (!first) return [];
  const prose = sentences.filter(({ isLabel }) => !isLabel);
  const count = sum(prose.map(wordsIn));
  const isOneParagraph = prose[0]?.paragraph === prose.at(-1)?.paragraph && count > MOST_WORDS_IN_ONE_PARAGRAPH;
  const hasTitle = first.paragraph !== second?.paragraph && wordsIn(first) <= MOST_TITLE_WORDS;
  const hasHeadings = sentences.filter(({ isHeading }) => isHeading).length > 1;
  const isLetter = kind === 'message' || kind === 'friendly-letter' || kind === 'formal-letter';
  return [
    isOneParagraph && ask('one-paragraph', [], { count }),
    ...(isLetter ? letterQuestions(sentences, kind === 'formal-letter') : []),
    (kind === 'article' || kind === 'review') && !hasTitle && ask('title'),
    (kind === 'report' || kind === 'proposal') && !hasHeadings && ask('headings'),
  ].filter((advice) => advice !== false);
}
