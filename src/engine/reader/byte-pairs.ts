/** RoBERTa merges bytes only within these runs. */
const RUN = /'(?:s|t|re|ve|m|ll|d)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+/gu;

const isPrintable = (byte: number): boolean => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const UNPRINTABLE = BYTES.filter((byte) => !isPrintable(byte));
/** The vocabulary writes each byte as one visible character. */
const BYTE_LETTERS = BYTES.map((byte) =>
  String.fromCharCode(isPrintable(byte) ? byte : 256 + UNPRINTABLE.indexOf(byte)),
);

/** Byte-pair encoding. The pieces are listed in the order in which they merge, so it needs no table of merges. */
export class BytePairs {
  private readonly ids: Map<string, number>;
  private readonly utf8 = new TextEncoder();

  constructor(pieces: readonly string[]) {
    this.ids = new Map(pieces.map((piece, id) => [piece, id]));
  }

  encode(text: string): number[] {
    return (text.match(RUN) ?? []).flatMap((run) => this.encodeRun(run));
  }

  private encodeRun(run: string): number[] {
    const pieces = Array.from(this.utf8.encode(run), (byte) => BYTE_LETTERS[byte] ?? '');
    const idOf = (piece: string): number => this.ids.get(piece) ?? Infinity;
    for (;;) {
      const merged = pieces.slice(1).map((piece, at) => idOf(`${pieces[at]}${piece}`));
      const first = Math.min(...merged);
      if (first === Infinity) return pieces.map(idOf);
      const at = merged.indexOf(first);
      pieces.splice(at, 2, pieces.slice(at, at + 2).join(''));
    }
  }
}
