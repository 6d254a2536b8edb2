import { backgroundGrams, BloomFilter, type Background } from '../../engine/features/background';
import { formsOf } from '../../engine/grammar/tagged-words';
import type { Lexicon } from '../../engine/lexicon/lexicon';
import { hashText } from '../../engine/maths/hashing';
import { splitSentences } from '../../engine/text/sentences';
import { correctedText, writerOf } from '../corpora/essay';
import { readEwtSentences, readOneStop } from '../corpora/native';
import { readWriteAndImprove } from '../corpora/write-and-improve';

/** An n-gram from one source alone may be a slip, and such n-grams would fill most of the file. */
const FEWEST_SOURCES = 2;

/**
 * Edited prose, web text and corrected Write & Improve essays. FCE is left out: its few prompts would make answers to
 * them look more fluent than answers to any other.
 */
export class BackgroundCorpus {
  private readonly byWriter = new Map<string, Set<number>>();
  private readonly sources = new Map<number, number>();

  constructor(corpora: string, lexicon: Lexicon) {
    const add = (text: string, own = new Set<number>()): Set<number> => {
      for (const { tokens } of splitSentences(text)) {
        for (const gram of backgroundGrams(formsOf(tokens, lexicon).map(hashText))) {
          if (!own.has(gram)) this.sources.set(gram, (this.sources.get(gram) ?? 0) + 1);
          own.add(gram);
        }
      }
      return own;
    };
    for (const text of [...readOneStop(corpora, 'train'), ...readEwtSentences(corpora, 'train')]) add(text);
    for (const essay of readWriteAndImprove(corpora, 'train')) {
      this.byWriter.set(writerOf(essay), add(correctedText(essay), this.byWriter.get(writerOf(essay))));
    }
  }

  /** As it would be without this writer, whose training essays must look as they would to a stranger's model. */
  without(writer: string): Background {
    const own = this.byWriter.get(writer);
    return { has: (gram) => (this.sources.get(gram) ?? 0) - Number(own?.has(gram) ?? false) >= FEWEST_SOURCES };
  }

  filter(): BloomFilter {
    return BloomFilter.of([...this.sources.keys()].filter((gram) => this.sources.get(gram)! >= FEWEST_SOURCES));
  }
}
