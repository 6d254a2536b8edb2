import { memoised } from '../memoised';

export const LONGEST_WORD = 24;
const SOUND_ALIKES = ['aeiouy', 'ckq', 'csz', 'gj', 'mn', 'bpv', 'dt', 'fv', 'vw', 'lr', 'xs', 'ts'];
// A plain edit costs 1, and the slips that learners often make cost less.
const [DOUBLING_COST, VOWEL_COST, ALIKE_COST, SWAP_COST, FIRST_LETTER_COST] = [0.4, 0.75, 0.7, 0.65, 0.4];

const ROUNDING = 0.001;

const LETTERS = 128;
const SUBSTITUTION = new Float32Array(LETTERS * LETTERS).fill(1);
for (const group of SOUND_ALIKES) {
  for (const a of group) for (const b of group) SUBSTITUTION[a.charCodeAt(0) * LETTERS + b.charCodeAt(0)] = ALIKE_COST;
}

/** The cost of a letter that one spelling has and the other lacks. */
function gapCost(word: string, at: number): number {
  if (word[at] === word[at - 1] || word[at] === "'") return DOUBLING_COST;
  return ('aeiouh'.includes(word[at]!) ? VOWEL_COST : 1) + (at === 0 ? FIRST_LETTER_COST : 0);
}

/** The first word after `from` that does not begin with `prefix`. */
function skipPrefix(words: string[], from: number, prefix: string): number {
  let [low, step] = [from, 1];
  while (words[low + step]?.startsWith(prefix)) [low, step] = [low + step, step * 2];
  for (; step >= 1; step >>= 1) if (words[low + step]?.startsWith(prefix)) low += step;
  return low + 1;
}

/** A bit for each of the letters a to z that a word has. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) {
    const letter = word.charCodeAt(at) - 97;
    if (letter >= 0 && letter < 26) letters |= 1 << letter;
  }
  return letters;
}

const lettersOfEach = memoised((words: string[]) => Int32Array.from(words, lettersOf));

function countOfBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Leaves out only words that cannot be near enough: each letter that just one of the two has costs an edit. */
function withinReach(words: string[], typed: string, extra: number[], limit: number): string[] {
  const [own, all] = [lettersOf(typed), lettersOfEach(words)];
  const edits = Math.floor(limit / ALIKE_COST + ROUNDING);
  const shortest = typed.length - edits - extra.filter((cost) => cost < ALIKE_COST).length;
  const kept: string[] = [];
  for (let index = 0; index < all.length; index++) {
    const letters = all[index]!;
    if (countOfBits(own & ~letters) > edits || countOfBits(letters & ~own) > edits) continue;
    if (words[index]!.length >= shortest) kept.push(words[index]!);
  }
  return kept;
}

/** Walks the sorted words as a trie, with one row of edit distances for each letter of the current word. */
export function nearWords(sorted: string[], typed: string, limit: number): Map<string, number> {
  const found = new Map<string, number>();
  const extra = Array.from(typed, (_, at) => gapCost(typed, at));
  const words = withinReach(sorted, typed, extra, limit);
  const rows = Array.from({ length: 2 * LONGEST_WORD + 2 }, () => new Float32Array(typed.length + 1));
  extra.forEach((cost, at) => (rows[0]![at + 1] = rows[0]![at]! + cost));
  let known = '';
  for (let index = 0; index < words.length;) {
    const word = words[index]!;
    let depth = 0;
    while (depth < known.length && known[depth] === word[depth]) depth++;
    let isHopeless = false;
    for (; depth < word.length && !isHopeless; depth++) {
      const [above, row, missing, letter] = [
        rows[depth]!,
        rows[depth + 1]!,
        gapCost(word, depth),
        word.charCodeAt(depth),
      ];
      let least = (row[0] = above[0]! + missing);
      for (let at = 0; at < typed.length; at++) {
        const typedLetter = typed.charCodeAt(at);
        const change =
          letter === typedLetter
            ? 0
            : (SUBSTITUTION[letter * LETTERS + typedLetter] ?? 1) + (depth === 0 ? FIRST_LETTER_COST : 0);
        let cost = Math.min(above[at]! + change, above[at + 1]! + missing, row[at]! + extra[at]!);
        if (depth > 0 && letter === typed.charCodeAt(at - 1) && typedLetter === word.charCodeAt(depth - 1)) {
          cost = Math.min(cost, rows[depth - 1]![at - 1]! + SWAP_COST);
        }
        row[at + 1] = cost;
        if (cost < least) least = cost;
      }
      isHopeless = least > limit;
    }
    known = word.slice(0, depth);
    if (!isHopeless && rows[depth]![typed.length]! <= limit) found.set(word, rows[depth]![typed.length]!);
    index = isHopeless ? skipPrefix(words, index, known) : index + 1;
  }
  return found;
}
