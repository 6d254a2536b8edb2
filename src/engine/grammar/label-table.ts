const numbers = new Map<string, number>();
const setsByLabel = new Map<string, number[]>();

/** The number of a set of labels that is written "a|b|c". Patterns that test for the same set share it. */
export function labelSet(written: string): number {
  const known = numbers.get(written);
  if (known !== undefined) return known;
  const number = numbers.size;
  numbers.set(written, number);
  for (const label of written.split('|')) {
    if (!setsByLabel.get(label)?.push(number)) setsByLabel.set(label, [number]);
  }
  return number;
}

/** Which sets each token of a sentence belongs to, worked out once so that a pattern's every test is one look-up. */
export class LabelTable {
  readonly length: number;
  private readonly width = numbers.size;
  /** A row for each token, and a last row for the whole sentence. */
  private readonly cells: Uint8Array;

  /** Only patterns that already exist can be matched against it, so make them when their module loads. */
  constructor(tokens: string[][]) {
    this.length = tokens.length;
    this.cells = new Uint8Array((this.length + 1) * this.width);
    const anywhere = this.length * this.width;
    tokens.forEach((labels, at) => {
      for (const label of labels) {
        for (const set of setsByLabel.get(label) ?? [])
          this.cells[at * this.width + set] = this.cells[anywhere + set] = 1;
      }
    });
  }

  has(at: number, set: number): boolean {
    return this.cells[at * this.width + set] === 1;
  }

  hasAnywhere(set: number): boolean {
    return this.has(this.length, set);
  }
}
