import { startBackend } from '../backend';
import type { Lexicon } from '../lexicon/lexicon';
import { readModel, release, type ModelSource } from '../model-files';
import { wordsOf, type Sentence } from '../text/sentences';
import { Heads } from './heads';
import { encoderInput, type EncoderInput } from './input';
import { Network } from './network';
import { readingCache, type Reading, type ReadSentence } from './reading';
import { Weights } from './weights';
import { WordPiece } from './wordpiece';

/** Enough rows for the matrix products to run at full speed, and few enough to stay in the processor's cache. */
const PIECES_A_PASS = 192;

function keyOf(words: string[]): string {
  return words.join('\n');
}

export class Encoder {
  readonly cache = readingCache<Reading>();
  private readonly wordPiece: WordPiece;
  private readonly network: Network;
  private readonly heads: Heads;

  constructor(
    weights: Weights,
    private readonly lexicon: Lexicon,
  ) {
    this.wordPiece = new WordPiece(weights.settings.pieces);
    this.network = new Network(weights);
    this.heads = new Heads(weights);
  }

  read(sentences: Sentence[]): ReadSentence[] {
    const readings = this.readWords(sentences.map(wordsOf));
    return sentences.map((sentence, index) => ({ ...sentence, reading: readings[index]! }));
  }

  hasRead(sentence: Sentence): boolean {
    return this.cache.get(keyOf(wordsOf(sentence))) !== undefined;
  }

  /** Each list is one sentence's tokens. Only those not in the cache are computed. */
  readWords(sentences: string[][]): Reading[] {
    const keys = sentences.map(keyOf);
    const readings = new Map(keys.map((key) => [key, this.cache.get(key)]));
    const waiting = new Map<string, EncoderInput>();
    let pieces = 0;
    keys.forEach((key, index) => {
      if (!readings.get(key) && !waiting.has(key)) {
        const input = encoderInput(sentences[index]!, this.wordPiece, this.lexicon);
        waiting.set(key, input);
        pieces += input.ids.length;
      }
      if (pieces >= PIECES_A_PASS || (pieces > 0 && index === keys.length - 1)) {
        this.pass(waiting, readings);
        waiting.clear();
        pieces = 0;
      }
    });
    return keys.map((key) => readings.get(key)!);
  }

  /** The word's meaning out of context: the sum of its pieces' embeddings. */
  wordVector(word: string): Float32Array {
    const vector = new Float32Array(this.network.width);
    for (const id of this.wordPiece.encode(word)) this.network.pieces.addRow(id, vector, 0);
    return vector;
  }

  private pass(inputs: Map<string, EncoderInput>, into: Map<string, Reading | undefined>): void {
    const { width } = this.network;
    const states = this.network.states([...inputs.values()]);
    let offset = 0;
    for (const [key, { ids, slots }] of inputs) {
      const reading = this.heads.read(states.subarray(offset, (offset += ids.length * width)), slots, width);
      this.cache.set(key, reading);
      into.set(key, reading);
    }
  }
}

export async function loadEncoder(source: ModelSource, lexicon: Lexicon | Promise<Lexicon>): Promise<Encoder> {
  const [file, words] = await Promise.all([readModel(source, 'encoder.bin'), lexicon, startBackend()]);
  const encoder = new Encoder(new Weights(file), words);
  release(file);
  return encoder;
}
