export function wordsIn(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** A list of words as one test in a pattern. */
export function anyOf(list: string): string {
  return wordsIn(list).join('|');
}

/** As `anyOf`, for every form of each word. */
export function anyFormOf(list: string): string {
  return `~${wordsIn(list).join('|~')}`;
}

/** Function words, by class. None of them counts as a noun or an adjective. */
export const GRAMMAR_WORDS: Record<string, string> = {
  subject: 'i you he she it we they',
  object: 'me you him her it us them',
  reflexive: 'myself yourself himself herself itself ourselves yourselves themselves',
  possessive: 'my your his her its our their',
  determiner: 'a an the this that these those my your his her its our their some any no every each another',
  quantity: 'many much few several both all most more less fewer least enough either neither none such other',
  somebody: 'everyone everybody someone somebody anyone anybody nobody',
  something: 'everything something anything nothing',
  somewhere: 'here there home abroad everywhere somewhere anywhere nowhere outside inside upstairs downstairs',
  be: "am is are was were isn't aren't wasn't weren't",
  'subject-be': "i'm you're he's she's it's we're they're",
  have: "have has had haven't hasn't hadn't",
  'subject-have': "i've you've we've they've",
  do: "do does did don't doesn't didn't",
  modal: `can could will would shall should may might must cannot can't couldn't won't wouldn't shouldn't mustn't`,
  'subject-modal': "i'll you'll he'll she'll it'll we'll they'll",
  'subject-would': "i'd you'd he'd she'd we'd they'd",
  wh: 'what where when why how who which whose whom',
  preposition: `about above across after against along among around as at before behind below beside between by despite
    during for from in into near of off on onto over per since through throughout to towards toward under until till upon
    with within without than`,
  particle: 'up down out away back off',
  linker: 'and or but so because although though if unless when while whereas whether nor',
  frequency:
    'always never often usually sometimes also really just still already even normally rarely seldom ever only',
  degree: 'very so too really quite extremely rather',
  negative: `not never cannot can't couldn't won't wouldn't shouldn't mustn't don't doesn't didn't haven't hasn't hadn't
    isn't aren't wasn't weren't`,
  'other-grammar':
    'be been being then now today tomorrow yesterday tonight ago again yet else please yes mine yours hers ours theirs',
};

const MONTHS = 'january february march april may june july august september october november december';
const DAYS = 'monday tuesday wednesday thursday friday saturday sunday';

/** Each uncountable noun stands once, under what is certain of it. */
const UNCOUNTABLE_NOUNS = {
  always: `advice information homework housework furniture luggage baggage equipment evidence research progress traffic
    weather money music software rubbish jewellery scenery feedback luck bread`,
  // "A good knowledge of French" is right.
  neverPlural: `knowledge pollution garbage jewelry machinery stuff electricity clothing spaghetti sunshine laughter rice
    milk slang`,
  neverWithA: 'news fun',
  usually: `vocabulary health happiness water transport accommodation tourism nature patience courage safety poverty
    unemployment violence entertainment`,
};
export const NEVER_PLURAL = `${UNCOUNTABLE_NOUNS.always} ${UNCOUNTABLE_NOUNS.neverPlural}`;

export const WORD_CLASSES: Record<string, string> = {
  stop: '. ! ? ...',
  question: '?',
  exclamation: '!',
  open: '(',
  close: ')',
  end: '. ! ? ... , ; : )',
  /** What a clause may follow. */
  start: '" ; : because although though if unless when while whereas but',
  number: `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety`,
  nationality: `english french german spanish italian chinese japanese arabic hindi urdu latin mandarin cantonese
    swahili hebrew persian welsh catalan european asian african`,
  month: MONTHS,
  day: DAYS,
  periods: 'seconds minutes hours days nights weeks months years decades centuries ages',
  period: 'minute hour day night week weekend month year decade century',
  time: `morning afternoon evening night day week weekend month year time summer winter spring autumn term moment ${DAYS}`,
  title: 'mr mrs ms miss dr mr. mrs. ms. dr. prof. professor sir madam',
  person: `mother father mum mom dad brother sister son daughter wife husband uncle aunt cousin grandmother grandfather
    grandma grandpa granny friend boyfriend girlfriend teacher student boss neighbour neighbor classmate colleague baby
    child boy girl man woman person doctor dog cat parent grandparent kid pupil tourist teenager driver customer
    nurse engineer lawyer dentist pilot waiter waitress farmer singer actor actress artist writer player manager`,
  subordinator: 'because when if although though while whereas unless since as once whenever after before until',
  certainty: 'probably definitely certainly actually',
  uncountable: Object.values(UNCOUNTABLE_NOUNS).join(' '),
  'never-with-a': `${UNCOUNTABLE_NOUNS.always} ${UNCOUNTABLE_NOUNS.neverWithA}`,
};

/** Everyday words that the tagger's list has as nouns too, or lacks, though after a subject they are verbs. */
export const EVERYDAY_VERBS = `like love hate want need live work play study go come make take get give know think say
  tell speak talk walk run swim cook help look watch read write drive eat drink sleep teach learn buy sell pay use wear
  visit travel start finish begin end stay leave arrive sing dance listen feel seem find keep try call ask answer wash
  clean open close cost meet see hear mean hope wish enjoy prefer believe understand remember forget spend bring send
  wait win lose sit stand wake ride fly draw paint smoke rain snow change move miss happen agree decide grow carry show
  taste smell sound worry cry laugh smile shout fall break catch build choose become belong depend have do practise`;

export const EVERYDAY_ADJECTIVES = `afraid alone asleep awake ill sick hungry thirsty tired late early ready sure sorry
  interesting boring exciting amazing expensive cheap famous important difficult easy beautiful delicious comfortable
  dangerous popular crowded friendly kind clever intelligent busy free old young new big small good bad hot cold warm`;

/** The tagger's list has these only as verbs. */
export const ALSO_NOUNS = `transport boat message stock garden discount cycle sort release reserve quote exit slide cage
  nail spice chill bulk use lodge arrest insult patrol blast bundle snowboard jog discipline`;
