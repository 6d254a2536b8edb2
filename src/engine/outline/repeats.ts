import { sum } from '../maths/numbers';
import { placeOf, type Advice } from '../teaching/advice/advice';
import { cue } from './cues';
import { likeness, type Statement } from './statements';

/** A conclusion may say the opening again, so only this many sentences before, in the same paragraph, are compared. */
const REACH = 3;
const [LEAST_STEMS, LEAST_LIKENESS, MOST_NEW_SHARE, MOST_NEWS] = [3, 0.8, 0.26, 0.5];
const DENIES = cue(`not|no|never|without|cannot|[a-z]+n't|dont|cant|wont|less`);

function repeats(later: Statement, earlier: Statement): boolean {
  const said = new Set(earlier.content.map(({ stem }) => stem));
  const fresh = later.content.filter(({ stem }) => !said.has(stem));
  return (
    later.paragraph === earlier.paragraph &&
    new Set(later.content.map(({ stem }) => stem)).size >= LEAST_STEMS &&
    fresh.length <= MOST_NEW_SHARE * later.content.length &&
    sum(fresh.map(({ specificity }) => specificity)) <= MOST_NEWS &&
    later.particulars <= earlier.particulars &&
    DENIES.test(later.flat) === DENIES.test(earlier.flat) &&
    ![later, earlier].some(({ cues, isVerse }) => isVerse || cues.has('asks') || cues.has('others')) &&
    likeness(later.meaning, earlier.meaning) >= LEAST_LIKENESS
  );
}

/** The first sentence that adds nothing to one shortly before it. Its places are the two sentences. */
export function repeatAdvice(statements: Statement[]): Advice[] {
  for (const [at, later] of statements.entries()) {
    const earlier = statements.slice(Math.max(0, at - REACH), at).findLast((each) => repeats(later, each));
    if (!earlier) continue;
    const places = [earlier, later].map((sentence) => placeOf({ ...sentence, sentence }));
    return [{ type: 'style', note: 'said-again', values: {}, places }];
  }
  return [];
}
