import { sum } from '../maths/numbers';
import { placeOf, type Advice } from '../teaching/advice/advice';
import { cue, type Cue } from './cues';
import { likeness, type ContentWord, type Statement } from './statements';

/** A conclusion may say the opening again, so only this many sentences before, in the same paragraph, are compared. */
const REACH = 2;
const LEAST_SHARED_STEMS = 2;
/** The share of the later sentence that may be new, and of the earlier that may be left out. */
const [MOST_NEW, MOST_DROPPED] = [0.28, 0.4];
/** About one exact word, or two or three general ones. */
const MOST_NEW_WEIGHT = 1;
/** Between these likenesses, two words go from unrelated to synonyms. */
const [UNRELATED, SYNONYMS] = [0.2, 0.5];
/** Even a general word says something. */
const LEAST_WEIGHT = 0.35;
/** Letters enough for "healthy" and "health", or "stress" and "stressful". */
const FAMILY_LETTERS = 5;
/** A sentence that begins so has another purpose than to say something new. */
const PURPOSES: Cue[] = ['turns', 'example', 'concludes', 'therefore', 'supposes'];
const RESTATES = cue('^(?:in other words|that is to say|i mean|to put it)');

export interface Repeat {
  earlier: Statement;
  later: Statement;
}

function isSameFamily(a: ContentWord, b: ContentWord): boolean {
  return a.stem.slice(0, FAMILY_LETTERS) === b.stem.slice(0, FAMILY_LETTERS);
}

/** How much these words say that those do not: as a weight, and as a share of all that they say. */
function newsIn(words: ContentWord[], among: ContentWord[]): { weight: number; share: number } {
  const newness = (word: ContentWord): number => {
    if (among.some((other) => isSameFamily(word, other))) return 0;
    const nearest = Math.max(...among.map(({ vector }) => likeness(vector, word.vector)));
    return Math.min(1, Math.max(0, SYNONYMS - nearest) / (SYNONYMS - UNRELATED));
  };
  const weightOf = ({ specificity }: ContentWord): number => Math.max(LEAST_WEIGHT, specificity);
  const weight = sum(words.map((word) => newness(word) * weightOf(word)));
  return { weight, share: weight / sum(words.map(weightOf)) };
}

function addsNothing(later: Statement, earlier: Statement): boolean {
  const { weight, share } = newsIn(later.content, earlier.content);
  const isOld = RESTATES.test(later.flat) ? share <= MOST_DROPPED : share <= MOST_NEW && weight <= MOST_NEW_WEIGHT;
  return isOld && newsIn(earlier.content, later.content).share <= MOST_DROPPED;
}

/** "Boys like games. Girls like games." Opposites are as alike as synonyms, but they keep their place in the sentence. */
function isParallel(later: Statement, earlier: Statement): boolean {
  const isKept = (at: number): boolean => later.content[at]?.stem === earlier.content[at]?.stem;
  return later.content.some((word, at) => {
    const other = earlier.content[at];
    const isSwapped = other && !isSameFamily(word, other) && Math.min(word.specificity, other.specificity) > 0;
    return isSwapped && isKept(at - 1) && isKept(at + 1);
  });
}

function repeats(later: Statement, earlier: Statement): boolean {
  const shared = later.content.filter((word) => earlier.content.some((other) => isSameFamily(word, other)));
  return (
    later.paragraph === earlier.paragraph &&
    new Set(shared.map(({ stem }) => stem)).size >= LEAST_SHARED_STEMS &&
    later.particulars <= earlier.particulars &&
    later.cues.has('denies') === earlier.cues.has('denies') &&
    !PURPOSES.some((name) => later.cues.has(name)) &&
    ![later, earlier].some(({ cues, isVerse }) => isVerse || cues.has('asks') || cues.has('others')) &&
    !isParallel(later, earlier) &&
    addsNothing(later, earlier)
  );
}

/** The sentences that add nothing to one shortly before them. */
export function repeatsIn(statements: Statement[]): Repeat[] {
  return statements.flatMap((later, at) => {
    const earlier = statements.slice(Math.max(0, at - REACH), at).findLast((each) => repeats(later, each));
    return earlier ? { earlier, later } : [];
  });
}

/** Asks about the first repeat. Its places are the two sentences. */
export function repeatAdvice([first]: Repeat[]): Advice[] {
  if (!first) return [];
  const places = [first.earlier, first.later].map((sentence) => placeOf({ ...sentence, sentence }));
  return [{ type: 'style', note: 'said-again', values: {}, places }];
}
