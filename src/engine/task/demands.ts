// What a point can ask for. An answer seldom repeats a point's "why" or "apologise": it has words like these.
import { cue } from '../outline/cues';

const MONTHS = `january|february|march|april|(?:in|of|until|\\d\\S*) may|may \\d\\S*|june|july|august|september|october|november|december`;
const NUMBERS = `\\d\\S*|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty\\S*|
  hundreds?|thousands?|millions?|half|quarter|third|dozen`;
const WOULD = `(?:i|we)(?: would|'d)`;
const PEOPLE = `mother|mum|mom|father|dad|(?:grand)?parents|brothers?|sisters?|cousins?|aunt|uncle|grand[mfp][a-z]+|wife|husband|sons?|
  daughters?|family|friends?|classmates?|colleagues?|teachers?|neighbou?rs?`;

/** The words of a point that makes this demand, and those of a sentence that meets it. The heads learn what each is worth. */
function demand(asks: string, answers: string): { asks: RegExp; answers: RegExp } {
  return { asks: cue(asks), answers: cue(answers) };
}

export const DEMANDS = {
  thanks: demand(
    'thank[a-z]*|gratitude|appreciation',
    'thanks?|grateful|(?:kind|generous|nice|sweet|thoughtful) of you|appreciated?|gratitude',
  ),
  sorry: demand(
    'sorry|apolog[a-z]+|regret|sympath[a-z]+',
    'sorry|apolog[a-z]+|forgive|excuse me|regret|my fault|pardon',
  ),
  praise: demand(
    'congratulat[a-z]+|praise|wish(?:es)?|compliment|encourage|reassure',
    `congratulations?|well done|proud of|good luck|wish you|
    best wishes|get well|(?:happy|glad|pleased) for you|hope you|don't worry`,
  ),
  invite: demand(
    'invite|to (?:come|join|visit)',
    `invit[a-z]+|(?:would|do) you (?:like|want|fancy)|(?:can|could|will|why don't) you (?:come|join)|
    (?:please|must|should|can|to) (?:come|join)|^come|join (?:me|us)|you(?:'re| are) welcome|love (?:you to|to see you|it if)|hope you can`,
  ),
  accept: demand(
    'accept|agree to|confirm|you (?:can|will) (?:come|go)',
    `yes|of course|${WOULD} (?:love|be (?:happy|glad|delighted)) to|count me in|accept|confirm|i(?: can| will|'ll) (?:come|be there)`,
  ),
  refuse: demand(
    `refuse|decline|turn down|cancel|(?:that )?you (?:cannot|can't)`,
    `can't|cannot|can not|won't|unable|afraid|unfortunately|decline|cancel|not (?:be )?able`,
  ),
  offer: demand(
    'offer(?! (?:a |some )?(?:solutions?|advice|suggestions?))|promise|(?:you|they) (?:can|could) help',
    `(?:i|we)(?: can| could| will|'ll)|shall i|let me(?! know)|allow me|
    (?:happy|glad|willing|ready) to|if you (?:like|want|need|wish)|would you like me`,
  ),
  ask: demand(
    '^ask(?! for(?! (?:some |more )?(?:information|advice|details)))(?! \\S+ (?:\\S+ )?to)|and ask|[ei]nquire|find out|questions?',
    `\\?|(?:like|want|need|love) to (?:know|ask)|wonder(?:ing|ed)?|
    (?:tell|inform|advise) (?:me|us)|let (?:me|us) know|^(?:can|could|do|does|is|are|will|would|what|how) (?:you|i|we|there|it|is|are|much|many)`,
  ),
  request: demand(
    `ask for|ask \\S+ (?:\\S+ )?to|request|demand|urge|remind|you (?:want|expect|would like|need)|should (?:do|be done|happen)|action|to do|refund`,
    `please|
    (?:can|could|would|will) you|(?:i|we)(?: would|'d)? (?:like|want|expect|need|ask|demand|insist|request|urge|trust)|grateful if|appreciate|refund|
    money back|you (?:must|should|have to|need to)|hope (?:that )?you|don't forget|make sure`,
  ),
  suggest: demand(
    `advi[cs]e|recommend[a-z]*|suggest[a-z]*|propos[a-z]+|solutions?|tips?|improve[a-z]*|measures|ways?|should|could|can (?:do|be)|
    what to|solve[d]?|reduce[d]?`,
    `should|shouldn't|(?:you|we|they|it|[a-z]+s) (?:could|can|must|might|need to)|recommend|suggest[a-z]*|advi[cs]e|propose|why not|
    why don't|(?:how|what) about|if i were|ought|let's|shall we|would (?:be|help)|good idea|solution|best (?:way|thing)|better to|^(?:try|take|bring|go|use|don't|maybe|perhaps)`,
  ),
  recommend: demand(
    'recommend[a-z]*|worth|suitable|again',
    `recomm?end[a-z]*|worth|(?:don't|not) miss|must(?:-see| see| read| try| go| visit)|should (?:see|read|try|go|visit|watch|buy)|
    (?:anyone|everyone|everybody|anybody|people|those) who|(?:perfect|ideal|suitable|great|good) for|fans?|again|avoid|waste`,
  ),
  opinion: demand(
    'conclu[a-z]+|opinions?|views?|whether|think|agree|position|verdict|evaluate|assess|comment|prefer|better',
    `(?:i|we)(?: [a-z]+ly| do| don't| do not| would|'d| am|'m)? (?:think|believe|feel|
    (?:dis)?agree|prefer|say|convinced|support|rather)|opinion|my view|conclu[a-z]+|sum up|on balance|overall|all in all|personally|(?:for|to) me|should`,
  ),
  purpose: demand(
    'why you (?:are writing|write)|purpose|aim|for writing',
    `(?:i'm|am|are) writt?ing|i write|aim|purpose|this (?:report|proposal|letter|email)|
    (?:like|wish|want) to (?:apply|complain|express|enquire)`,
  ),
  why: demand(
    'why|reasons?|causes?|justify|account for',
    `becau?se|becouse|cause[ds]?|since|so|reasons?|why|due|owing|thanks to|as (?:i|it|we|they|my|the)|
    in order to|(?:have|has|had) to|must|result of|comes? from|stems?`,
  ),
  effect: demand(
    'effects?|affect[a-z]*|consequences?|impact|results?|changed|influence[d]?|learn(?:t|ed)|lesson|taught|help(?:ed|s)? you',
    `as a result|leads? to|led to|cause[ds]?|
    makes? (?:me|us|people|it|them)|made (?:me|us)|means?|meant|therefore|consequently|affect[a-z]*|learn(?:t|ed)|taught|reali[sz]ed|since then|now i|so|helps?|helped`,
  ),
  good: demand(
    'advantages?|benefits?|good|positive|strengths?|special|pros|in favou?r|well|important|matters',
    `advantages?|benefits?|helps?|allows?|lets|enables?|saves?|
    good|great|better|best|easy|easier|cheap(?:er)?|useful|convenient|healthy|healthier|excellent|wonderful|friendly|opportunit[a-z]+|chance|free|fun`,
  ),
  bad: demand(
    `disadvantages?|problems?|wrong|bad|badly|drawbacks?|difficult[a-z]*|complain[a-z]*|negative|weakness[a-z]*|faults?|damage[d]?|dangers?|risks?|
    cons|against|dislike[d]?|(?:not|didn't|don't) (?:like|enjoy|happy)|unhappy|disappoint[a-z]*|challenges?|limitations?|issues?`,
    `disadvantages?|problems?|drawbacks?|downside|
    however|unfortunately|too|bad|worse|worst|broken?|dirty|noisy|rude|slow|late|cold|expensive|difficult|hard|boring|terrible|awful|poor|lonely|danger[a-z]*|
    damaged?|cracked|missing|wrong|lost|lose|lack|fail[a-z]*|stopped|stress[a-z]*|no|not|never|nothing|(?:did|does|was|were|is|could|would|ca)n't|cannot|instead`,
  ),
  like: demand(
    '(?<!would |is |was |be |are |were |looks |look )(?:likes?|liked)|enjoy[a-z]*|favou?rite|prefer|hobb[a-z]+|interests|interested|best|love|admire',
    `(?<!would |'d )likes?|liked|loves?|
    loved|enjoy[a-z]*|favou?rite|best|prefer|rather|adore|keen|fond|fan|hobb[a-z]+|interested|highlight`,
  ),
  feel: demand(
    'feel|feels|felt|feelings?|emotions?|react[a-z]*|mood|worried|miss',
    `feel[a-z]*|felt|happy|sad|afraid|scared|frightened|terrified|nervous|excited|angry|upset|
    proud|relieved|worried|surprised|shocked|embarrassed|disappointed|delighted|thrilled|glad|lonely|cried|tears|heart|panic|miss`,
  ),
  when: demand(
    'when|what time|time|times|how long|dates?|days?|how often|available',
    `(?:mon|tues|wednes|thurs|fri|satur|sun)days?|o'clock|[ap]\\.?m\\.?|\\d\\S*[ap]m|\\d+[.:]\\d\\d|morning|
    afternoon|evening|night|tonight|noon|week[a-z]*|months?|years?|days|hours?|minutes|summer|winter|spring|autumn|ago|tomorrow|yesterday|until|
    (?:at|by|before|after|around) (?:about )?(?:${NUMBERS})|(?:19|20)\\d\\d|${MONTHS}`,
  ),
  where: demand(
    'where|place|places|location|address|near|setting|scene|destination',
    `(?:in|at) (?:the|a|my|our|your)|near|under|behind|next to|opposite|outside|in front of|beside|close to|
    (?:go|going|went|been|moved) to|located|situated|street|road|cent(?:re|er)|north|south|east|west|village|town|city|station|park|lives? in`,
  ),
  who: demand(
    'who|whom|person|people|characters?|introduce|someone',
    `(?:my|our|his|her) (?:[a-z]+ )?(?:${PEOPLE})|with|called|named|name is|mrs?\\.?|man|woman|boy|girl|people|children|everyone|everybody`,
  ),
  how: demand(
    'how (?:to|you|they|he|she|it|we|people|your \\S+|the \\S+) (?!felt|feel)\\S+|directions|instructions|method|transport|travel|contact',
    `by (?:[a-z]+ing|bus|car|train|plane|bike|taxi|metro|phone|email)|
    on foot|take|took|bus|train|taxi|walk|drive|turn|first|then|using|use|call|phone|ring|email`,
  ),
  cost: demand(
    'costs?|prices?|how much|money|pay[a-z]*|fees?|value|budget|salary|discounts?',
    `[£$€]\\S*|euros?|pounds?|dollars?|costs?|prices?|priced|overpriced|cheap[a-z]*|expensive|
    pay[a-z]*|paid|money|fees?|afford[a-z]*|free|tax[a-z]*|discounts?|charge[ds]?|saves?|budget`,
  ),
  number: demand('how (?:many|much|old|long)|age|figures|numbers?|data|percentages?|size', `${NUMBERS}|%|per ?cent`),
  compare: demand(
    'compar[a-z]+|contrast|differ[a-z]*|similar[a-z]*|most|least|highest|lowest|weigh',
    `than|while|whereas|contrast|compared|unlike|twice|both|similar[a-z]*|differ[a-z]*|
    most|least|[a-z]{3,}est|same|more|less|fewer`,
  ),
  trend: demand(
    'trends?|overview|changes|main features|over time',
    `overall|in general|increas[a-z]+|decreas[a-z]+|rose|rises?|risen|fell|falls?|fallen|grew|grows?|dropp?[a-z]*|
    declin[a-z]+|climb[a-z]*|peak[a-z]*|(?:go|goes|went) (?:up|down)|stead[a-z]+|stable|doubled|remained|fluctuat[a-z]+`,
  ),
  plan: demand(
    'will|plans?|going to|future|intend|hope|next|would|want to',
    `will|[a-z]+'ll|going to|plan[a-z]*|intend|hope to|hoping|want to|${WOULD}|next|dream|looking forward`,
  ),
  event: demand(
    'happened|did|went|was|were|saw|had|done|news|experience|events?|story|example',
    `[a-z]{3,}ed|went|saw|had|took|got|came|made|ate|found|bought|met|told|gave|ran|fell|
    spent|won|left|heard|last|yesterday|suddenly|once`,
  ),
  ending: demand(
    'end|ends|ended|ending|finally|outcome|resolved?|finish[a-z]*',
    `in the end|finally|eventually|at last|luckily|fortunately|since then|ever since|never forget|later|after that|from that`,
  ),
  habit: demand(
    '(?:you|they|people) (?:usually )?do|every|usually|routine|typical|daily|often|spend|free time',
    `every|usually|often|always|sometimes|normally|each|(?:at|on) (?:the )?weekends?|on [a-z]+days|twice a|once a|together`,
  ),
  self: demand(
    'yourself|your (?:own )?(?:name|age|experience|skills|qualifications|background|level|qualities|studies)|experience|you (?:are|can|have)|suitable',
    `my name|^i(?:'m| am)|
    i(?: have|'ve) (?:been|[a-z]+ed|a|an|some|${NUMBERS})|i (?:can|speak|work|worked|study|studied|used to)|experience|years old|good at|myself|degree|certificate`,
  ),
  describe: demand(
    'describe|description|(?:is|was|are|were|be|looks?) like|details|about',
    `(?:it|he|she|they)(?:'s|'re| is| are| was| were| has| have| had)|there(?:'s| is| are| was| were)|
    big|small|large|tall|old|new|black|white|blue|red|green|brown|beautiful|modern|made of`,
  ),
  things: demand(
    'what|which|name|list|things|items',
    `bring|take|need|needs|buy|bought|wear|some|such as|includ[a-z]+|there (?:is|are)|, \\S+ (?:\\S+ )?and`,
  ),
  topic: demand(
    'discuss|consider|write about|talk about|mention|refer|role|examine',
    `for (?:example|instance)|first(?:ly)?|second(?:ly)?|another|moreover|in terms of|when it comes to|as for|regarding`,
  ),
};

export type Demand = keyof typeof DEMANDS;
export const DEMAND_NAMES = Object.keys(DEMANDS) as Demand[];
