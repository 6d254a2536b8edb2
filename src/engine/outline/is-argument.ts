// A task that names no genre is stored as an essay, and free writing has no task. Neither writer owes an opinion.
import type { TextKind } from '../teaching/advice/genre';
import { cue } from './cues';
import { positionsIn, type Weighed } from './essay-roles';
import type { Statement, Wording } from './statements';

const ASKS_OPINION =
  cue(`agree|disagree|should|whether|opinions?|views?|argue|arguing|arguments?|discuss|discussing|evaluates?|
  essay|extent|better|best|prefer|outweigh|you think|more important`);
const GREETS = cue('^(?:dear|hi|hello|hey)');
const RECOUNTS =
  cue(`(?:i|we|he|she|they) (?:[a-z]+ly )?(?:[a-z]{2,}[a-df-z]ed|saw|took|ate|swam|met|felt|ran|bought|found)|yesterday|
  one (?:day|morning|night)|last (?:week|weekend|summer|year|month)`);
/** With this share of its sentences in the past, a text tells a story. */
const NARRATIVE_SHARE = 0.5;
/** Where nobody asked for a position, it must be this likely, or say "should". */
const UNASKED_POSITION = 0.6;

/** Whether a text is a letter or a story, as far as its own words show. */
export function isTelling(statements: Statement[]): boolean {
  const past = statements.filter(({ cues, flat }) => cues.has('past') || RECOUNTS.test(flat)).length;
  const argues = statements.some(({ cues }) => cues.has('concludes') || cues.has('agrees'));
  return GREETS.test(statements[0]?.flat ?? '') || (!argues && past >= NARRATIVE_SHARE * statements.length);
}

/** Whether a text is to be outlined as an argument. `all` has its greeting and copied sentences too. */
export function isArgument(own: Weighed[], all: Statement[], task: Wording, kind: TextKind | null): boolean {
  const isTold = isTelling(all);
  // "What was your best holiday?" has a word of opinion too, so only an essay's task outweighs a story.
  if (ASKS_OPINION.test(task.flat) && (!isTold || (kind === 'essay' && !task.cues.has('past')))) return true;
  if (kind === 'essay' && task.flat === '') return true;
  if (isTold) return false;
  if (kind !== 'article' && task.flat.includes('?')) return true;
  return positionsIn(own).some(({ chances, cues }) => chances.position >= UNASKED_POSITION || cues.has('should'));
}
