import { RESPELL, type Edit } from '../../engine/encoder/edits';
import type { HintType } from '../../engine/hint-types';
import { FORMS, inflect } from '../../engine/lexicon/inflection';
import type { Lexicon } from '../../engine/lexicon/lexicon';
import { soundAlikesOf } from '../../engine/lexicon/sound-alikes';
import { seededRandom } from '../../engine/maths/random';
import type { WordNumbers } from './word-numbers';

/** A slip that a word can suffer anywhere. Its kind or its edit is absent where only the sentence could tell. */
export interface WordSlip {
  right: string;
  wrong: string;
  type?: HintType;
  edit?: Edit;
}

const [LEAST_FOR_FORMS, LEAST_FOR_SPELLING, MISSPELLINGS] = [5, 20, 5];
const SHORTEST = 4;
/** A word is written as one that sounds like it at most this often, and adds at most this share to that one's uses. */
const [SOUND_ALIKE_RATE, SOUND_ALIKE_SHARE] = [0.08, 0.25];
/** In a pass over all the text. Without it, nearly all such slips would be of a few grammar words. */
const MOST_OF_ONE_SLIP = 200;
/** Other words this short are mostly grammar words, whose "forms" are different words. */
const SHORT_WITH_FORMS = /^(go|do|did|eat|ate|get|got|run|ran|see|saw|buy|day|say)$/;

function wrongForms(right: string, lexicon: Lexicon): WordSlip[] {
  if (right.length < SHORTEST && !SHORT_WITH_FORMS.test(right)) return [];
  const base = inflect(lexicon, right, 'base') ?? right;
  const forms = FORMS.flatMap((form) => inflect(lexicon, right, form) ?? []).filter(
    (form) => lexicon.commonness(form) > 1,
  );
  if (inflect(lexicon, base, 'past') === right && !right.endsWith('ed')) forms.push(`${base.replace(/e$/, '')}ed`);
  return [...new Set(forms)].flatMap((wrong) => {
    const form = FORMS.find((each) => inflect(lexicon, wrong, each) === right);
    if (wrong === right || !form) return [];
    // An "-s" is a noun's or a verb's.
    return { right, wrong, edit: right.endsWith('s') || wrong.endsWith('s') ? undefined : `$${form}` };
  });
}

function misspelt(word: string, random: () => number): string {
  const pick = <Item>(items: ArrayLike<Item>): Item => items[Math.floor(random() * items.length)]!;
  const at = 1 + Math.floor(random() * (word.length - 2));
  const [before, letter, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
  if (random() < 0.2) return before + after.charAt(0) + letter + after.slice(1);
  return before + pick(['', letter + letter, /[aeiou]/.test(letter) ? pick('aeiou') : letter + pick('aeh')]) + after;
}

export function wordSlips(numbers: WordNumbers, lexicon: Lexicon): WordSlip[] {
  const random = seededRandom(1);
  return numbers.words().flatMap((right) => {
    const count = numbers.count(right);
    if (count < LEAST_FOR_FORMS || !/^[a-z]{2,}$/.test(right) || !lexicon.find(right)) return [];
    const tries = right.length >= SHORTEST && count >= LEAST_FOR_SPELLING ? MISSPELLINGS : 0;
    const spellings = [...new Set(Array.from({ length: tries }, () => misspelt(right, random)))]
      .filter((wrong) => !lexicon.knows(wrong))
      .map((wrong): WordSlip => ({ right, wrong, type: 'spelling', edit: RESPELL }));
    return [...wrongForms(right, lexicon), ...spellings];
  });
}

/** The right word, the wrong one and the slip's rate. */
export function soundAlikeSlips(numbers: WordNumbers): [string, string, number][] {
  return numbers.words().flatMap((right) =>
    (right === right.toLowerCase() ? soundAlikesOf(right) : []).map((wrong): [string, string, number] => {
      const times = Math.min(SOUND_ALIKE_SHARE * numbers.count(wrong), MOST_OF_ONE_SLIP);
      return [right, wrong, Math.min(SOUND_ALIKE_RATE, times / numbers.count(right))];
    }),
  );
}
