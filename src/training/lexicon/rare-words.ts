import { readFileSync } from 'node:fs';
import wordList from 'word-list';
import { BloomFilter } from '../../engine/features/background';
import { intendedForm } from '../../engine/lexicon/inflection';
import { loadLexicon } from '../../engine/lexicon/lexicon';
import { intendedNegative } from '../../engine/lexicon/negatives';
import { hashText } from '../../engine/maths/hashing';
import { readCorrected } from '../corpora/learners';
import { committedModels, writeModel } from '../models-folder';

/** A longer word is seldom near another by chance, so it draws no fix anyway. */
const [SHORTEST, LONGEST] = [3, 11];
/** A word that examiners corrected this often is a learner's slip, whatever else it may be. */
const OFTEN = 2;

/** Real words that the lexicon lacks, such as those of other countries' English. A plural is found by its singular. */
export async function buildRareWords(corpora: string): Promise<void> {
  const lexicon = await loadLexicon(committedModels);
  const corrected = new Map<string, number>();
  for (const { text, edits = [] } of readCorrected(corpora, 'train')) {
    for (const word of edits.map(({ start, end }) => text.slice(start, end).toLowerCase()))
      corrected.set(word, (corrected.get(word) ?? 0) + 1);
  }
  const listed = new Set(readFileSync(wordList, 'utf8').split('\n'));
  const isRare = (word: string): boolean =>
    word.length >= SHORTEST &&
    word.length <= LONGEST &&
    !lexicon.find(word) &&
    !(word.endsWith('s') && listed.has(word.slice(0, -1))) &&
    (corrected.get(word) ?? 0) < OFTEN &&
    !intendedForm(lexicon, word) &&
    !intendedNegative(lexicon, word);
  writeModel('rare-words.bin', BloomFilter.of([...listed].filter(isRare).map(hashText)).bytes);
}
