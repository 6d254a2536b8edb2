import { LIMITS } from './limits';
import { Refusal, type Cause } from './problems';

/** What is left of a limit. It is spent before the work that it bounds. */
export class Allowance {
  constructor(
    private left: number,
    private readonly cause: Cause,
    private readonly within?: Allowance,
  ) {}

  /** Once it has refused, it always does, so a library that swallows the refusal gains nothing. */
  spend(amount: number): void {
    this.left -= amount;
    if (this.left < 0) throw new Refusal(this.cause);
    this.within?.spend(amount);
  }

  /** For one file, whose bytes count toward this allowance too. */
  partFor(kind: keyof typeof LIMITS.unpackedBytes): Allowance {
    return new Allowance(LIMITS.unpackedBytes[kind], `${kind}-too-big`, this);
  }
}

export type Upload = Record<keyof typeof LIMITS.upload, Allowance>;

export function newUpload(): Upload {
  const { bytes, cells, rows } = LIMITS.upload;
  return {
    bytes: new Allowance(bytes, 'upload-too-big'),
    cells: new Allowance(cells, 'too-many-cells'),
    rows: new Allowance(rows, 'too-many-answers'),
  };
}
