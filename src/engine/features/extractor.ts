import type { Lexicon } from '../lexicon/lexicon';
import { readModel, type ModelSource } from '../model-files';
import { Parser } from '../parser/parser';
import { RecentCache } from '../recent-cache';
import { wordsOf, type Sentence } from '../text/sentences';
import { analyse, type Analysis } from './analysis';
import { BloomFilter, type Background } from './background';
import { measure, type CreditedSentence } from './measures';
import { countFeatures, type TextFeatures } from './space';
import { singleTags, type Tagger } from '../grammar/tags';

/** In characters: a little more than the longest text allowed. An entry's fixed cost is counted too. */
const CACHE_CAPACITY = 150_000;
const CACHE_ENTRY_COST = 20;

export type Analysed<Of extends Sentence = Sentence> = Of & { analysis: Analysis };

/** From sentences to the linear scorer's features, for the product and for training alike. */
export class Extractor {
  readonly cache = new RecentCache<Analysis>(CACHE_CAPACITY, (key) => key.length + CACHE_ENTRY_COST);

  constructor(
    private readonly lexicon: Lexicon,
    private readonly tagger: Tagger,
    private readonly parser: Parser,
    private readonly background: Background,
  ) {}

  analyse<Of extends Sentence>(sentences: Of[]): Analysed<Of>[] {
    return sentences.map((sentence) => ({
      ...sentence,
      analysis: this.cache.remember(wordsOf(sentence).join('\n'), () =>
        analyse(sentence.tokens, this.lexicon, this.tagger, this.parser),
      ),
    }));
  }

  featuresOf(sentences: CreditedSentence[], background = this.background): TextFeatures {
    return countFeatures(sentences, measure(sentences, background));
  }
}

export async function loadExtractor(
  source: ModelSource,
  lexicon: Lexicon | Promise<Lexicon>,
  tagger = singleTags,
): Promise<Extractor> {
  const [words, parser, background] = await Promise.all([
    lexicon,
    readModel(source, 'parser.bin'),
    readModel(source, 'background.bin'),
  ]);
  return new Extractor(words, tagger, new Parser(parser), new BloomFilter(background));
}
