import { startsUpper, withCapitalsOf } from '../../text/casing';
import { overlaps, overlapsAnyOf, spanOf, type Span } from '../../text/span';
import type { Advice } from './advice';
import { findAll, pattern, wordsIn, type Line, type Match } from './lines';

const MOST_NOTES = 6;
const OVERUSED_TIMES = 3;

/** The phrase ends here, so its last noun is not describing another: "a big city" but not "a big city park". */
const ENDS = `(?= [,.!?;:]|$| (?:and|but|or|in|on|at|of|for|to|with|from|about|between|that|which|who|where|when|because|like|is|are|was|were|has|have|can|will|i|we|you|they)\\b)`;
const before = (nouns: string): string => `(?= (?:${nouns})${ENDS})`;

/**
 * Words that are worth changing wherever they stand, each only in the company where its replacements keep the meaning.
 * A thesaurus would offer more, and be wrong more often.
 */
const PLAIN: Record<string, string> = {
  'very (?:big|large)(?! (?:brother|sister|day))': 'huge, enormous',
  'very small(?! (?:child|kid|boy|girl|business))(?<!(?:i|he|she|we|they|you) (?:was|were) very small)': 'tiny',
  "very good(?! (?:friend|time|mood|looking|to|with|of|reason|chance|boy|girl|person|people))(?<!(?:feel|feels|felt|am|i'm) very good)":
    'excellent, outstanding',
  'very bad(?! (?:boy|girl|at))': 'terrible, awful',
  'very tired(?! of)': 'exhausted',
  'very interesting': 'fascinating, intriguing',
  "very important(?! (?:person|people|man|woman|day|(?:to|for) (?:me|us|him|her|them)))(?<= (?:is|are|was|were|it's) very important)":
    'essential, vital',
  'very happy(?= (?:to|that|with|about)\\b)': 'delighted, thrilled',
  'very angry': 'furious',
  'very (?:scared|frightened)': 'terrified',
  'very surprised': 'amazed, astonished',
  'very funny': 'hilarious',
  'very beautiful(?! (?:person|people|time|day|experience|story|moment|memor))': 'stunning, gorgeous',
  'very dirty': 'filthy',
  'very tasty': 'delicious',
  'very crowded': 'packed',
  [`big${before('problems?|mistakes?')}`]: 'serious, major',
  [`big${before('differences?|changes?|impact|effects?|influence|increase|advantages?|improvements?')}`]:
    'significant, major',
  [`big${before('numbers?|amounts?')}`]: 'large, considerable',
  [`good(?= ways? (?:to|of) )`]: 'effective, useful',
  [`good${before('opportunity|opportunities')}`]: 'valuable',
  [`good${before('examples?')}(?<!sets? a good|be a good)(?= \\w+ of\\b)`]: 'clear',
  [`(?:good|nice)${before('food|meals?|dinner|lunch|cakes?|pizzas?')}(?<=(?:ate|had|cooked|serves?|served|made) (?:an? |some )?(?:good|nice))`]:
    'delicious, tasty',
  [`(?:good|nice)${before('weather')}`]: 'fine, pleasant',
  [`nice${before('people|person|teachers?|staff|neighbou?rs?')}`]: 'friendly, kind',
  [`nice${before('places?|town|village|park|day|evening|walk|atmosphere')}(?<!have a nice)`]: 'pleasant, lovely',
  [`bad${before('effects?|impact|influence|consequences')}`]: 'harmful, negative',
  [`bad${before('quality|service|results|conditions')}`]: 'poor',
  [`important${before('role|factors?')}`]: 'key, significant',
  [`get(?= (?:more |some )?(?:experience|confidence|knowledge)${ENDS})`]: 'gain',
  [`get(?= (?:more |some )?(?:information|permission)${ENDS})`]: 'obtain',
  [`got(?= (?:an?|your|the) (?:letter|e-?mail|message|invitation|reply)${ENDS})(?<=\\b(?:i|we|he|she|they) got)`]:
    'received',
  'went up(?= (?:by|from|to) \\d)': 'rose, increased',
  'went down(?= (?:by|from|to) \\d)': 'fell, decreased',
};

/** Words that are good in themselves, by the word that is counted. They draw a note only when they are repeated. */
const OVERUSED: [word: string, where: string, replacements: string][] = [
  [
    'very',
    'very(?! different)(?= (?:[a-z]+(?:ful|ive|ous|ant|ent|ble|ing|lar)|difficult|hard|easy|busy|kind|cheap|hot|cold|happy|friendly)\\b)',
    'extremely',
  ],
  [
    'really',
    'really(?= (?:[a-z]+(?:ful|ive|ous|ant|ble)|difficult|hard|easy|busy|interesting|boring)\\b)',
    'extremely, truly',
  ],
  ['i think', 'i think(?= (?:that )?(?:it|we|they|people|the|this|there|you|everyone) )', 'I believe, I feel'],
  [
    'a lot of',
    `a lot of(?= (?:people|things|friends|students|children|places|problems|cars|countries|activities|animals|books|ways|reasons)${ENDS})`,
    'many',
  ],
  ['for example', 'for example', 'for instance'],
  ['also', '^also(?= ,)', 'in addition, what is more'],
  ['but', '^but(?= (?:i|we|it|they|the|there|he|she|this|some|you) )', 'however,'],
  ['so', "^so(?= (?:i|we|he|she|they) (?:had|decided|could|couldn't|went|was|were)\\b)", 'as a result,'],
  [
    'beautiful',
    `beautiful${before('places?|views?|beach|beaches|city|town|village|park|garden|scenery')}`,
    'lovely, attractive',
  ],
  [
    'like',
    '(?<=^i |^i really |^we )like(?= (?:playing|reading|watching|swimming|cooking|listening|walking|going)\\b)',
    'enjoy',
  ],
];

const listOf = (replacements: string): string[] => replacements.split(/, (?=\w)/);
const PLAIN_PATTERNS = Object.entries(PLAIN).map(([where, replacements]) => ({ where: pattern(where), replacements }));
const OVERUSED_PATTERNS = OVERUSED.map(([word, where, replacements]) => ({
  word: pattern(word),
  where: pattern(where),
  replacements,
}));

/** "Not very good" is not "not excellent", and "so big a problem" cannot become "so major". */
function isSafe({ left, tokens, line }: Match): boolean {
  const isNegative = /(n't|\b(not|never|no|nothing|nobody|cannot|hardly))( [^ ,]+){0,4}$/.test(left);
  const isModified =
    /\b(very|so|too|really|quite|how|as|more|most|less|pretty|extremely|rather|such|not a|what)( an?)?$/.test(left);
  const isTitle = line.isLabel || (left !== '' && tokens.some(({ text }) => text !== 'I' && startsUpper(text)));
  return !isNegative && !isModified && !isTitle && !line.flat.includes('"');
}

/** Takes in an "a" or "an" before the words, since the replacement may need the other. */
function noteOn(match: Match, replacements: string, note: Advice['note'], values: Advice['values']): Advice {
  const article = /(^| )an?$/.test(match.left)
    ? match.line.tokens.findLast(({ end }) => end <= match.start)
    : undefined;
  const model = (article ?? match.tokens[0])?.text ?? '';
  const suggestions = listOf(replacements).map((words) =>
    withCapitalsOf(model, article ? `${/^[aeiou]/.test(words) ? 'an' : 'a'} ${words}` : words),
  );
  return {
    ...spanOf(match),
    start: article?.start ?? match.start,
    sentence: spanOf(match.line),
    type: 'vocabulary',
    note,
    values,
    suggestions,
  };
}

/** At most one note for each word, and none where a hint already questions the words or their neighbours. */
export function exactWordAdvice(lines: Line[], hints: Span[]): Advice[] {
  const notes: Advice[] = [];
  const isQuestioned = overlapsAnyOf(hints);
  const usable = (where: RegExp): Match[] =>
    findAll(lines, where).filter((match) => {
      const reach = { start: match.start - 3, end: match.end + 2 };
      return isSafe(match) && !isQuestioned(reach) && !notes.some((note) => overlaps(note, match));
    });
  for (const { where, replacements } of PLAIN_PATTERNS) {
    const [match] = usable(where);
    if (match) notes.push(noteOn(match, replacements, 'plain-word', { words: wordsIn(match) }));
  }
  for (const { word, where, replacements } of OVERUSED_PATTERNS) {
    const count = findAll(lines, word).length;
    const match = count >= OVERUSED_TIMES ? usable(where).at(-1) : undefined;
    if (match) notes.push(noteOn(match, replacements, 'overused-word', { words: wordsIn(match), count }));
  }
  return notes.slice(0, MOST_NOTES);
}
