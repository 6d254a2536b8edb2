import { TAGS } from '../grammar/tags';
import type { Word } from '../grammar/tagged-words';
import { hashText, mix } from '../maths/hashing';

export const SHIFT = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const MOVES = 3;

const NONE = -1;

/** Each cue's hash is mixed with its place in the list, so that equal values of different cues stay apart. */
function numbered(cues: number[]): number[] {
  return cues.map((cue, place) => mix(mix(place, cue), place));
}

function both(a: number, b: number, c = 0, d = 0): number {
  return mix(mix(mix(a, b), c), d);
}

/** An arc-hybrid parse in progress. The root stands after the last word. */
export class ParseState {
  readonly stack: number[] = [];
  readonly heads: number[];
  next = 0;
  private readonly tags: number[];
  private readonly endings: number[];
  private readonly leftmost: number[];
  private readonly rightmost: number[];
  private readonly innerLeft: number[];

  constructor(private readonly words: Word[]) {
    const unset = (): number[] => words.map(() => NONE);
    [this.heads, this.leftmost, this.rightmost, this.innerLeft] = [unset(), unset(), unset(), unset()];
    this.tags = words.map((word) => TAGS.indexOf(word.tag) + 1);
    this.endings = words.map((word) => hashText(word.form.slice(-2)));
  }

  get isDone(): boolean {
    return this.next === this.words.length && this.stack.length === 0;
  }

  allows(move: number): boolean {
    const hasNext = this.next < this.words.length;
    if (move === SHIFT) return hasNext;
    if (move === RIGHT) return this.stack.length > 1;
    return hasNext ? this.stack.length > 0 : this.stack.length === 1;
  }

  apply(move: number): void {
    if (move === SHIFT) {
      this.stack.push(this.next++);
      return;
    }
    const dependent = this.stack.pop()!;
    const head = move === LEFT ? this.next : this.stack.at(-1)!;
    this.heads[dependent] = head;
    if (move === RIGHT) this.rightmost[head] = dependent;
    else if (head < this.words.length) {
      this.innerLeft[head] = this.leftmost[head]!;
      this.leftmost[head] = dependent;
    }
  }

  moveFeatures(): number[] {
    const { stack, next } = this;
    const [top, under, third] = [stack.at(-1) ?? NONE, stack.at(-2) ?? NONE, stack.at(-3) ?? NONE];
    const [topWord, topTag, nextWord, nextTag] = [this.word(top), this.tag(top), this.word(next), this.tag(next)];
    const [underWord, underTag, aheadTag] = [this.word(under), this.tag(under), this.tag(next + 1)];
    const [topLeft, topRight, nextLeft] = [this.left(top), this.right(top), this.left(next)];
    const inner = (at: number): number => this.tag(at < 0 ? NONE : (this.innerLeft[at] ?? NONE));
    return numbered([
      topWord,
      nextWord,
      underWord,
      this.word(next + 1),
      both(topWord, nextWord),
      both(topWord, nextTag),
      both(topTag, nextWord),
      both(underWord, topTag),
      both(underTag, topWord),
      both(nextWord, aheadTag),
      both(nextTag, this.word(next + 1)),
      both(this.ending(top), topTag),
      both(this.ending(next), nextTag),
      both(topTag, nextTag),
      both(underTag, topTag),
      both(underTag, topTag, nextTag),
      both(topTag, nextTag, aheadTag),
      both(nextTag, aheadTag, this.tag(next + 2)),
      both(this.tag(third), underTag, topTag),
      both(topTag, nextTag, this.tag(topLeft)),
      both(topTag, nextTag, this.tag(topRight)),
      both(topTag, nextTag, this.tag(nextLeft)),
      both(underTag, topTag, this.tag(topLeft)),
      both(underTag, topTag, this.tag(this.left(under))),
      both(underTag, topTag, this.tag(this.right(under))),
      both(topTag, this.tag(topLeft), inner(top)),
      both(nextTag, this.tag(nextLeft), inner(next)),
      both(this.tag(topLeft), this.tag(nextLeft), nextTag),
      both(this.word(topLeft), underTag),
      both(this.word(topLeft), underWord),
      both(this.word(topLeft), nextTag),
      both(this.word(nextLeft), topTag),
      both(Math.min(next - top, 6), topTag, nextTag),
      both(Math.min(top - under, 6), underTag, topTag),
    ]);
  }

  /** For naming the relation of a word to its head, once the tree is whole. */
  relationFeatures(at: number): number[] {
    const head = this.heads[at]!;
    const side = Math.sign(at - head);
    const [tag, headTag, left] = [this.tag(at), this.tag(head), this.left(at)];
    return numbered([
      both(this.word(at), side),
      both(this.word(head), side),
      both(this.ending(at), tag),
      both(tag, headTag, side),
      both(tag, Math.min(Math.abs(at - head), 5), side),
      both(this.word(left), side),
      both(this.tag(left), headTag, side),
      both(this.tag(left), this.tag(this.innerLeft[at]!), tag),
      both(this.tag(this.right(at)), tag, side),
      both(this.tag(at - 1), tag),
      both(this.tag(at + 1), tag, side),
      both(this.tag(this.left(head)), headTag, side),
    ]);
  }

  private word(at: number): number {
    return at < 0 ? 0 : (this.words[at]?.hash ?? 0);
  }

  private tag(at: number): number {
    return at < 0 ? 0 : (this.tags[at] ?? 0);
  }

  private ending(at: number): number {
    return at < 0 ? 0 : (this.endings[at] ?? 0);
  }

  private left(at: number): number {
    return at < 0 ? NONE : (this.leftmost[at] ?? NONE);
  }

  private right(at: number): number {
    return at < 0 ? NONE : (this.rightmost[at] ?? NONE);
  }
}
