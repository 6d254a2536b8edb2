import { TAGS } from '../grammar/tags';
import { isPunctuation, type Word } from '../grammar/tagged-words';

/** The contents of word-order.bin. */
export interface WordOrderTable {
  /** Each of these is a class of its own; any other word's class is its tag. */
  commonWords: string[];
  /** For each pair of classes, ten times the log of how much oftener one follows the other than by chance. */
  affinities: number[];
}

/** Tells sentences, however faulty, from words in no order. */
export class WordOrder {
  readonly classes: number;
  private readonly places: Map<string, number>;

  constructor(private readonly table: WordOrderTable) {
    this.places = new Map(table.commonWords.map((form, place) => [form, TAGS.length + place]));
    this.classes = TAGS.length + table.commonWords.length;
  }

  /** Each neighbouring pair's place in the table. Punctuation travels with the word before it, so that pair is left out. */
  pairsIn(words: Word[]): number[] {
    const classes = words.map(({ form, tag }) => this.places.get(form) ?? TAGS.indexOf(tag));
    return words.flatMap((word, at) =>
      at === 0 || isPunctuation(word) ? [] : classes[at - 1]! * this.classes + classes[at]!,
    );
  }

  /** Above 0 on average for English, and below 0 for shuffled English. */
  affinitiesIn(words: Word[]): number[] {
    return this.pairsIn(words).map((pair) => this.table.affinities[pair]! / 10);
  }
}
