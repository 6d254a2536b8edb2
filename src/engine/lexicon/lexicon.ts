import { readModelText, type ModelSource } from '../model-files';
import { RecentCache } from '../recent-cache';
import { LEVELS, type Level } from '../scales';

export type Variety = 'both' | 'british' | 'american';

export interface LexiconEntry {
  /** As the dictionary prints it: "London", "table". The lower-case form wins where both exist. */
  spelling: string;
  variety: Variety;
  /** log2(1 + count) in the training text. */
  commonness: number;
  /** Accepted when a learner writes it, but never suggested or praised, since it is offensive or obscure. */
  withheld: boolean;
  /** The lowest level of the headwords that it may be a form of, if the word lists have one. */
  level: Level | undefined;
}

const VARIETIES: Variety[] = ['both', 'british', 'american'];
const RADIX = 36;
const [CACHED_WORDS, LONGEST_CACHED] = [10_000, 40];

/**
 * lexicon.bin, from entries in the order of their lower-case spellings. Four lines have a digit for each word: its
 * variety (plus 3 if withheld), its commonness, its level from 1, and how many letters it shares with the word before.
 * Then the rest of each spelling has a line.
 */
export function formatLexicon(entries: LexiconEntry[]): string {
  const shared = entries.map(({ spelling }, at) => {
    const before = entries[at - 1]?.spelling ?? '';
    return Math.max(
      0,
      spelling.split('').findIndex((letter, index) => letter !== before[index]),
    );
  });
  const columns = [
    entries.map(({ variety, withheld }) => VARIETIES.indexOf(variety) + (withheld ? VARIETIES.length : 0)),
    entries.map(({ commonness }) => commonness),
    entries.map(({ level }) => (level ? LEVELS.indexOf(level) + 1 : 0)),
    shared,
  ];
  return [
    ...columns.map((column) => column.map((value) => value.toString(RADIX)).join('')),
    ...entries.map(({ spelling }, at) => spelling.slice(shared[at])),
  ].join('\n');
}

function digitsOf(line: string): Uint8Array {
  const digits = new Uint8Array(line.length);
  for (let at = 0; at < line.length; at++) digits[at] = parseInt(line.charAt(at), RADIX);
  return digits;
}

/** Every British and American word form, looked up without regard to capitals. */
export class Lexicon {
  /** The words that are not withheld: lower-case and sorted, so that a search can share work between neighbours. */
  readonly offered: string[];
  private readonly words: string[];
  private readonly spellings: string[];
  private readonly codes: Uint8Array;
  private readonly counts: Uint8Array;
  private readonly levels: Uint8Array;
  private readonly places = new RecentCache<number>(CACHED_WORDS);

  constructor(file: string) {
    const [codes = '', counts = '', levels = '', shared = '', ...endings] = file.split('\n');
    [this.codes, this.counts, this.levels] = [digitsOf(codes), digitsOf(counts), digitsOf(levels)];
    const kept = digitsOf(shared);
    let spelling = '';
    this.spellings = endings.map((ending, at) => (spelling = spelling.slice(0, kept[at]) + ending));
    this.words = this.spellings.map((each) => each.toLowerCase());
    this.offered = this.words.filter((_, at) => this.codes[at]! < VARIETIES.length);
  }

  find(word: string): LexiconEntry | undefined {
    const at = this.indexOf(word);
    if (at < 0) return undefined;
    const code = this.codes[at]!;
    return {
      spelling: this.spellings[at]!,
      variety: VARIETIES[code % VARIETIES.length]!,
      commonness: this.counts[at]!,
      withheld: code >= VARIETIES.length,
      level: LEVELS[this.levels[at]! - 1],
    };
  }

  /** Also true of a possessive, and of a hyphenated compound of known words. */
  knows(word: string): boolean {
    if (this.indexOf(word) >= 0) return true;
    const parts = word.replace(/'s$|\.$/i, '').split(/[-.]/);
    return parts.every((part) => /\d/.test(part) || this.indexOf(part) >= 0);
  }

  commonness(word: string): number {
    return this.counts[this.indexOf(word)] ?? -1;
  }

  atLeastAsCommon(commonness: number): string[] {
    return this.words.filter((_, at) => this.counts[at]! >= commonness);
  }

  private indexOf(word: string): number {
    return word.length > LONGEST_CACHED ? this.search(word) : this.places.remember(word, () => this.search(word));
  }

  private search(word: string): number {
    const key = word.toLowerCase();
    let [low, high] = [0, this.words.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.words[middle]! < key) low = middle + 1;
      else high = middle;
    }
    return this.words[low] === key ? low : -1;
  }
}

export async function loadLexicon(source: ModelSource): Promise<Lexicon> {
  return new Lexicon(await readModelText(source, 'lexicon.bin'));
}
