import type { Role } from '../assessment-parts';
import { cue } from './cues';
import { likeliest, type Weighed } from './essay-roles';

type Finder = (sentences: Weighed[]) => Weighed | undefined;
type Among = (sentences: Weighed[]) => Weighed[];

const LIKELY_EXAMPLE = 0.3;

const anywhere: Among = (sentences) => sentences;
const atStart: Among = (sentences) => sentences.slice(0, 4);
const afterStart: Among = (sentences) => sentences.slice(1);
const atEnd: Among = (sentences) => sentences.slice(1).slice(-4);
const fromEnd: Among = (sentences) => sentences.toReversed();

/** The first sentence with the first of these cues that any has, so the surest cue goes first. */
function finder(among: Among, ...sources: string[]): Finder {
  const cues = sources.map(cue);
  return (sentences) => {
    const candidates = among(sentences);
    return cues.map((wanted) => candidates.find(({ flat }) => wanted.test(flat))).find(Boolean);
  };
}

/** A story or a review nearly always begins with this part, whatever its words. */
function orFirst(find: Finder): Finder {
  return (sentences) => find(sentences) ?? sentences.find(({ cues }) => !cues.has('asks'));
}

const WE = `(?:i|we)(?:'d|'m|'re)?(?: (?:would|wouldn't|am|are|do|don't|can|cannot|can't|not|also|just|therefore|[a-z]+ly)){0,3}`;
const ADVISES = `${WE} (?:recc?omm?end|suggest|propose|advi[sc]e|urge)|my (?:recomm?endation|suggestion|advice)s?|
  (?:is|are|highly) (?:recommended|suggested|proposed|advisable)`;
const WORKS = `film|movie|book|novel|story|series|show|programme|program|play|musical|concert|album|song|game|app|website|
  restaurant|caf[eé]|hotel|museum|exhibition|festival|shop|course|phone`;

/** How each part of a text that is not an essay is found. A letter's and a report's ideas go by paragraph instead. */
export const FINDERS: Record<Exclude<Role, 'position' | 'idea' | 'reason'>, Finder> = {
  purpose: finder(
    atStart,
    `${WE} (?:writ+e?ing|write|contacting|applying)|(?:reason|purpose) (?:for|of|why) (?:this|my|writing)|
      (?:like|want|wanted|wish|going|have) to (?:[a-z]+ly )?(?:apply|complain|tell|ask|invite|inform|thank|answer|reply|express|explain|let you)`,
    `(?:saw|seen|read|about|regarding) (?:your|the|an?) (?:[a-z]+ )?(?:ad|advert|advertisement|article|letter|notice)|${WE} interested in|
      with reference to|(?:sorry|glad|happy|pleased|delighted|great|good) (?:to (?:hear|know|learn|tell)|that|, but)|[a-z]+ news|congratulations|
      ${WE}(?: was| were)?(?: very)? (?:disappointed|unhappy|pleased|delighted)|like to (?:say )?thank`,
    `would you like|do you (?:want|fancy)|you (?:asked|wanted to know)|guess what|(?:some|good|great|big) news|i(?:'ll| will) tell you|
      in (?:reply|response|answer) to|(?:am|i'm) sorry (?:that )?i can(?:'t|not)`,
    `${WE} (?:like|want|need|wish) (?:to|some|a)|(?:can|could) you|thanks? (?:you )?(?:[a-z]+ much )?for (?:the|your|inviting)`,
    `your (?:[a-z]+ )?(?:letter|e-?mail|message)|you want(?:ed)? to hear|(?:won't|wouldn't|never) (?:believe|guess)`,
  ),
  request: finder(
    fromEnd,
    `(?:could|can|would|will) you|if you (?:could|would)|(?:like|want|expect|ask) you to|please (?!do not|don't|accept|feel free)[a-z]+|
      (?:like|want|expect|demand|ask|asking|request|insist)(?: [a-z]+){0,8} (?:refund|money back|replacement|compensation)`,
    `let me know|${WE} (?:like|want) to (?:know|ask)|hope (?:that )?you (?:will|can|could|would)|hesitate to|feel free|contact me|
      (?:look|looking) forward (?:to|for)|(?:happy|glad|available|able) (?:to attend|to come|for an interview)|(?:hope|wait|waiting) (?:to )?(?:hear[a-z]*|for your)|(?:a|your) (?:[a-z]+ )?(?:reply|answer)`,
  ),
  farewell: finder(
    atEnd,
    `hope|write (?:to )?(?:me|back|soon)|let me know|tell me|(?:can't|cannot) wait|forward to (?:hear|see|meet|your)[a-z]*|hearing from you|see you|miss you|(?:what|how) about you|
      take care|keep in touch|why don't we|shall we|say (?:hello|hi)|(?:love|regards) to|good luck|have to go|call me`,
    `you(?: [^ ]+)* \\?$`,
    `(?:let'?s|we (?:can|could|will)|thanks? (?:you )?again)(?: [^ ]+)* !$`,
  ),
  setting: orFirst(
    finder(
      (sentences) => sentences.slice(0, 3),
      `ago|once upon|one (?:[a-z]+ )?(?:day|morning|afternoon|evening|night)|last (?:[a-z]+day|week|weekend|month|year|summer|winter|night)|
      when (?:i|he|she|we) (?:was|were)|it was (?:a|an|the|late|early|[a-z]+day)|there (?:was|were|lived)|lived|yesterday|o'clock|that (?:day|morning|night)`,
      `(?:was|were|went|sat|stood|arrived|walked)(?: [a-z]+){0,3} (?:in|at|on|to) (?:the|a|my|his|her|our)`,
    ),
  ),
  event: finder(
    afterStart,
    `sudd?enl?ly|all of a sudden|at that (?:very )?moment|just then|to (?:my|his|her|our|their) (?:surprise|horror)|unfortunately`,
    `reali[sz]ed|discovered|noticed|found out|one (?:day|night)|the (?:next|following) (?:day|morning)`,
    `(?:but|however|when|then)(?: [^ ]+){0,6} (?:[a-z]{3,}ed|saw|heard|told|came|fell|lost|broke|couldn't|didn't)`,
    'saw|heard|found|fell|broke|ran|jumped|shouted|screamed|appeared|disappeared|decided|opened|grabbed|took',
  ),
  feeling: finder(
    anywhere,
    `felt|(?:un)?happy|sad|angry|furious|afraid|scared|frightened|terrified|nervous|worried|anxious|excited|surprised|shocked|amazed|
      upset|ashamed|embarr?ass?(?:ed|ment)|proud|relieved|disappointed|lonely|glad|delighted|jealous|guilty|panic(?:ked)?|cry|cried|crying|tears|trembling|
      smiled?|laugh(?:ed|ing)?|shaking|shook|heart|couldn't believe|could not believe|relief|fear|hated|loved`,
  ),
  ending: (sentences) =>
    finder(atEnd, 'in the end|at last|finally|eventually|since (?:then|that)|from (?:then|that day)')(sentences) ??
    atEnd(sentences).at(-1),
  subject: orFirst(finder((sentences) => sentences.slice(0, 3), WORKS)),
  judgement: finder(
    (sentences) => sentences.filter(({ cues }) => !cues.has('asks')),
    `(?:liked?|loved?|enjoyed|hated|disliked) (?:the|it|most|about|how)|(?:best|worst|only) (?:thing|part|problem)|
      strengths?|weakness(?:es)?|downside|drawback|flaws?|shortcomings?|credit|compelling|magnificent(?:ly)?|excellent|brilliant|
      wonderful|fantastic|amazing|superb|delicious|beautiful|funny|exciting|gripping|moving|friendly|impressive|boring|dull|slow|
      disappointing|terrible|awful|poor|rude|expensive|predictable`,
    '(?:is|are|was|were) (?:[a-z]+ )?(?:good|great|bad|nice|interesting)',
  ),
  example: (sentences) =>
    finder(
      afterStart,
      'for (?:example|instance)|(?:one|the|a) (?:[a-z]+ )?(?:scene|moment|chapter)|such as',
    )(sentences) ?? likeliest(sentences, 'example', LIKELY_EXAMPLE),
  recommendation: finder(
    fromEnd,
    `${ADVISES}|(?:well|is|it's|not|isn't|definitely|really) worth|(?:don't|do not) (?:miss|bother|waste)|a must|
      (?:you|everyone|everybody) (?:[a-z]+ly )?(?:should|must|have to)(?: not| [a-z]+ly)? (?:see|watch|read|try|visit|go|buy|play|avoid)|
      you(?:'ll| will) (?:love|enjoy|like|not regret)`,
    `(?:^|, |so )(?:go|try|watch|read|buy|download|avoid|give it|book|visit)|look elsewhere|(?:perfect|ideal|great|good|not) for|
      (?:will|would|won't|wouldn't) (?:[a-z]+ )?(?:love|enjoy|like|go (?:there|back|again))|(?:anyone|those|people) who`,
  ),
  aim: finder(
    atStart,
    `(?:aim|purpose|goal|objective) of (?:this|the|my)|in this (?:report|proposal)|this (?:report|proposal) (?:is|will|[a-z]+s)|(?:report|proposal) (?:to|about|on)|
      ${WE} writ+ing|asked to|as requested|${WE} (?:like|want) to (?:suggest|propose)`,
  ),
  suggestion: finder(fromEnd, ADVISES, `should|ought to|would be (?:a good idea|better|best|wise)|we could`),
  topic: finder(
    atStart,
    `(?:chart|graph|table|diagram|figure)s?(?: [a-z]+){0,2} (?:shows?|traces?|charts?|illustrates?|compares?|gives?|presents?|describes?|tracks?|depicts?|about)`,
  ),
  overview: finder(
    afterStart,
    `overall|in general|generally|on the whole|in (?:summary|short|conclusion)|to sum up|at (?:first|a) glance|it is (?:clear|evident) that|
      the (?:main|general|biggest|most striking|clearest) (?:trend|pattern|feature|change|difference)`,
  ),
  figure: finder(afterStart, `(?!(?:19|20)\\d\\d(?![^ ]))\\d[\\d.,]*%?|per ?cent|half|a (?:third|quarter|fifth)`),
  comparison: finder(
    afterStart,
    `than|compared (?:to|with)|whereas|(?:in|by) (?:contrast|comparison)|twice|as (?:many|much|high) as`,
    'while|[a-z]+fold|doubled|halved|overtook|the (?:most|least|same|highest|lowest|largest|smallest|biggest)',
  ),
};
