import { wordsIn } from '../grammar/word-lists';
import { shareOn, type Offered, type Wanted } from './profiles';

/** The stems of words that speak of a point, or of how much there is to say on it, and add nothing to it. */
const EMPTY_STEMS = new Set(
  wordsIn(`say said tell told describe explain discuss write wrote written talk speak mention outline compare consider comment give ask want
  know think like need go going let wonder answer question task point topic subject issue matter thing something anything everything
  essay letter email message report now next first firstly second secondly third finally also too then here later soon more much many
  lot lots some several few very really quite little bit other another different various important interesting main course well have has had
  be is are was were do does did`).map((word) => word.slice(0, 6)),
);
/** A point that is this much of an act, such as thanking, is made by saying so. */
const LEAST_ACT = 0.3;

export function actShare({ demands }: Wanted): number {
  return shareOn(demands, 'thanks', 'sorry', 'praise', 'invite', 'accept', 'refuse', 'offer', 'ask', 'recommend');
}

/** Whether the sentence only gives the point's words back. No weighing can then make it an answer. */
export function isEcho(point: Wanted, sentence: Offered): boolean {
  const own = sentence.content.filter(({ stem }) => !EMPTY_STEMS.has(stem) && !point.stems.has(stem));
  if (sentence.announces) return own.every(({ stem }) => point.taskStems.has(stem));
  const mayUseItsWords =
    point.offersChoice || actShare(point) >= LEAST_ACT || shareOn(point.cues, 'request', 'opinion') > 0;
  return own.length === 0 && !mayUseItsWords;
}
