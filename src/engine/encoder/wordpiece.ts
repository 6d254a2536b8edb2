export const [UNKNOWN_PIECE, START_PIECE, END_PIECE] = [0, 1, 2];

const LONGEST_WORD = 100;
const LONGEST_PIECE = 20;
const PART = /[^\p{P}!-/:-@[-`{-~\s]+|\S/gu;

/** BERT's uncased WordPiece, applied to one of our tokens. The vocabulary starts with [UNK], [CLS] and [SEP]. */
export class WordPiece {
  private readonly ids: Map<string, number>;

  constructor(pieces: readonly string[]) {
    this.ids = new Map(pieces.map((piece, id) => [piece, id]));
  }

  encode(token: string): number[] {
    if (token.length > LONGEST_WORD) return [UNKNOWN_PIECE];
    const plain = token
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{Mn}/gu, '');
    const ids = (plain.match(PART) ?? []).flatMap((part) => this.encodePart(part));
    return ids.length > 0 ? ids : [UNKNOWN_PIECE];
  }

  private encodePart(part: string): number[] {
    const ids: number[] = [];
    for (let start = 0; start < part.length;) {
      let end = Math.min(part.length, start + LONGEST_PIECE);
      let id: number | undefined;
      while (end > start && (id = this.ids.get((start > 0 ? '##' : '') + part.slice(start, end))) === undefined) end--;
      if (id === undefined) return [UNKNOWN_PIECE];
      ids.push(id);
      start = end;
    }
    return ids;
  }
}
