import type { Guess } from '../encoder/reading';
import { inflect } from '../lexicon/inflection';
import type { Context, Finding } from './finding';
import type { HintType } from '../hint-types';

const LEAST_CHANCE = 0.1;

/** What a hint does, with the words before and after its likeliest fix. Both are empty if it has none. */
interface Change {
  action: Finding['action'];
  before: string[];
  after: string[];
}

type Spelling = Pick<Context, 'lexicon' | 'speller'>;

/** The kinds that would contradict the change, and the kind to give if the encoder offers no other. */
function boundsOf({ action, before, after }: Change, { lexicon, speller }: Spelling): [HintType[], HintType] {
  if (action === 'insert')
    return [['unneeded-word', 'spelling', 'capitals', 'word-order', 'word-choice', 'word-form'], 'missing-word'];
  if (action === 'delete') return [['missing-word', 'spelling', 'capitals'], 'unneeded-word'];
  const never: HintType[] = ['missing-word', 'unneeded-word'];
  const [word, fix] = [before.join(' ').toLowerCase(), after.join(' ').toLowerCase()];
  if (before.length !== 1 || after.length !== 1) return [never, 'word-choice'];
  // "usefull" is the right word, spelt wrongly.
  if (!lexicon.knows(word) && speller.respell(word).some(({ spelling, distance }) => spelling === fix && distance <= 1))
    return [[...never, 'word-form', 'word-choice'], 'spelling'];
  // "go" and "goes" are in the same tense.
  if (word === inflect(lexicon, word, 'base') && fix === inflect(lexicon, word, 's'))
    return [[...never, 'verb-tense'], 'agreement'];
  return [never, 'word-choice'];
}

/** The encoder's likeliest kind that agrees with the change: a gap is never an unneeded word, nor a comma an article. */
export function kindOf(guesses: Guess<HintType>[], change: Change, spelling: Spelling): HintType {
  const touched = [...change.before, ...change.after];
  if (touched.length > 0 && touched.every((word) => /^\p{P}+$/u.test(word))) return 'punctuation';
  const [never, otherwise] = boundsOf(change, spelling);
  return guesses.find(({ label, chance }) => chance > LEAST_CHANCE && !never.includes(label))?.label ?? otherwise;
}
