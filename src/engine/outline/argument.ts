// Questions that make a sound essay a better argument. They are for writers who have few errors left.
import { placeOf, type Advice } from '../teaching/advice/advice';
import { cue, type Cue } from './cues';
import { likeliest, type Weighed } from './essay-roles';
import { wordCountOf } from './paragraphs';
import type { Outlined } from './parts';

/** A shorter essay has room for one side only. */
const FEWEST_WORDS = 120;
const SURE_POSITION = 0.5;
const MOST_SWEEPING = 3;

const OTHER_SIDE_CUES: Cue[] = ['others', 'turns', 'concedes', 'bothSides'];
const GRANTS = cue(`however|although|though|whereas|despite|it is true|it's true|of course|granted|admit|other hand|
  disadvantages?|drawbacks?|downside|opponents|critics|s[ck]eptics|objections?|(?:you|one) (?:may|might|could) (?:say|think|argue)`);

const GROUPS = 'people|students|children|teenagers|parents|teachers|men|women|adults|tourists|politicians';
const SWEEPS =
  cue(`^(?:[a-z]+ , )?(?:(?:every(?:one|body)|no ?one|nobody) (?:knows|agrees|wants|likes|loves|hates|believes|thinks|cares|reads)|
  all (?:the )?(?:young |old )?(?:${GROUPS}) (?!should|must|need|can|who|in|of)[a-z]+|(?:young |old )?(?:${GROUPS}) (?:are |will )?(?:always|never))`);
const HEDGES: Cue[] = ['past', 'asks', 'quotes', 'others'];

function asking(note: Advice['note'], sentences: Weighed[]): Advice[] {
  const places = sentences.map((sentence) => placeOf({ ...sentence, sentence }));
  return places.length > 0 ? [{ type: 'style', note, values: {}, places }] : [];
}

export function argumentAdvice(sentences: Weighed[], roles: Outlined['roles']): Advice[] {
  const sweeping = sentences.filter(({ flat, cues }) => SWEEPS.test(flat) && !HEDGES.some((name) => cues.has(name)));
  const hasOtherSide = sentences.some(
    ({ flat, cues }) => GRANTS.test(flat) || OTHER_SIDE_CUES.some((name) => cues.has(name)),
  );
  const positions = sentences.filter(({ start }) => roles.get(start) === 'position');
  // "My favourite sport is tennis" has no other side.
  const arguable = positions.filter(({ cues }) => cues.has('should') || cues.has('agrees') || cues.has('compares'));
  const position = likeliest(arguable, 'position', SURE_POSITION);
  const isOneSided = position && !hasOtherSide && wordCountOf(sentences) >= FEWEST_WORDS;
  return [
    ...asking('sweeping-claim', sweeping.slice(0, MOST_SWEEPING)),
    ...asking('other-side', isOneSided ? [position] : []),
  ];
}
