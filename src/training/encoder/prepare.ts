import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHANGES, itemsOf, RESPELL, UNKNOWN, type Edit } from '../../engine/encoder/edits';
import { encoderInput } from '../../engine/encoder/input';
import { END_PIECE, START_PIECE, WordPiece } from '../../engine/encoder/wordpiece';
import { HINT_TYPES, type HintType } from '../../engine/hint-types';
import type { Lexicon } from '../../engine/lexicon/lexicon';
import { LEVELS, TRAITS } from '../../engine/scales';
import { PARITY_TEXT } from '../../engine/testing/parity-texts';
import { isShouted } from '../../engine/text/casing';
import { splitSentences, wordsOf } from '../../engine/text/sentences';
import { overlaps } from '../../engine/text/span';
import { tokenise, type Token } from '../../engine/text/tokens';
import { readEllipse } from '../corpora/ellipse';
import { correctedText, type Essay, type GoldEdit } from '../corpora/essay';
import { readFce } from '../corpora/fce';
import { readCorrected } from '../corpora/learners';
import { readCola, readOneStop, readProse } from '../corpora/native';
import { isHeldOut, readWordLevels } from '../corpora/word-levels';
import { readWriteAndImprove } from '../corpora/write-and-improve';
import { progress } from '../report';
import { labelSentences } from './edit-labels';
import { editNumbering, extendEdits } from './vocabularies';
import { WordNumbers } from './word-numbers';
import { soundAlikeSlips, wordSlips } from './word-slips';

type Source = Partial<Essay> & { text: string; acceptable?: boolean };

/** The label of what is not known, and so not trained on. */
const NONE = -1;
const MARKUP = /[*#[\]_|]/;
const WHOLE_SENTENCE = /^["'(]? ?\p{Lu}.*[.?!"',]$/u;

/** The examiner's words for one wrong token, so that its slip can be made again in other text. */
function rightWords(edit: Edit, tokens: Token[], slot: number, gold: GoldEdit[], lexicon: Lexicon): string[] | null {
  const token = tokens[slot];
  if (edit === RESPELL)
    return tokenise(gold.find((each) => token && overlaps(token, each))?.correction ?? '').map(({ text }) => text);
  const site = { word: token?.text ?? '', previous: tokens[slot - 1]?.text, next: tokens[slot + 1]?.text };
  const words = itemsOf(edit).map((item) => (CHANGES.has(item) ? CHANGES.get(item)?.(site, lexicon) : item));
  return words.every((word) => word !== undefined) && !words.includes(UNKNOWN) ? words.filter(Boolean) : null;
}

/** One stream of word numbers, in which END closes a sentence and START a text. No sentence comes twice. */
function streamOf(texts: string[], numbers: WordNumbers, isFit: (sentence: string) => boolean): Uint32Array {
  const stream: number[] = [];
  const seen = new Set<string>();
  for (const text of texts) {
    for (const words of splitSentences(text).map(wordsOf)) {
      const joined = words.join(' ');
      if (seen.has(joined) || isShouted(words) || MARKUP.test(joined) || !isFit(joined)) continue;
      seen.add(joined);
      stream.push(...words.map((word) => numbers.of(word)), WordNumbers.END);
    }
    stream.push(WordNumbers.START);
  }
  return new Uint32Array(stream);
}

/** Writes every word and label that models/training/corpus.py reads into `work`. words.json is written last. */
export function prepareEncoderData(
  corpora: string,
  work: string,
  lexicon: Lexicon,
  { pieces, edits: ownEdits }: { pieces: string[]; edits: Edit[] },
): void {
  const marked = readCorrected(corpora, 'train');
  const seen = marked.flatMap(({ text, edits = [] }) =>
    labelSentences(text, splitSentences(text), edits, lexicon).flat(),
  );
  const edits = extendEdits(
    ownEdits,
    seen.flatMap((label) => label?.edit ?? []),
    lexicon,
  );
  const [editId, numbers] = [editNumbering(edits), new WordNumbers()];
  const numbered = (words: string[]): number[] => words.map((word) => numbers.of(word));
  const kindId = (type?: HintType | null): number => (type ? HINT_TYPES.indexOf(type) : NONE);

  function labelled({ text, edits: gold, cefr, exam, traits, acceptable }: Source): unknown {
    const sentences = splitSentences(text);
    const labels = gold && labelSentences(text, sentences, gold, lexicon);
    return {
      scores: [cefr, exam, ...TRAITS.map((_, index) => traits?.[index])],
      sentences: sentences.map((sentence, index) => ({
        words: numbered(wordsOf(sentence)),
        shouted: isShouted(wordsOf(sentence)),
        acceptable,
        errors: labels?.[index]?.flatMap((label, slot) => {
          if (!label) return [];
          const right = rightWords(label.edit, sentence.tokens, slot, gold ?? [], lexicon);
          return [[slot, kindId(label.type), editId(label.edit), right && numbered(right)]];
        }),
      })),
    };
  }

  function write(name: string, sources: Source[]): void {
    progress(`Preparing ${name}: ${sources.length} texts`);
    writeFileSync(join(work, `${name}.json`), JSON.stringify(sources.map(labelled)));
  }

  for (const split of ['train', 'dev'] as const) {
    write(`fce.${split}`, readFce(corpora, split));
    write(`wi.${split}`, readWriteAndImprove(corpora, split));
    write(`cola.${split}`, readCola(corpora, split));
  }
  write('ellipse.train', readEllipse(corpora, 'train'));
  // Running text shows few advanced words, so the level head also meets each headword alone.
  write(
    'headwords',
    [...readWordLevels(corpora).keys()].map((text) => ({ text })),
  );
  write('parity-text', [{ text: PARITY_TEXT }]);

  const [textbooks, everyday] = [readProse(corpora, 'textbooks'), readProse(corpora, 'everyday')];
  const prose = { corrected: marked.map(correctedText), news: readOneStop(corpora, 'train'), textbooks, everyday };
  for (const [name, texts] of Object.entries(prose)) {
    progress(`Preparing ${name}: ${texts.length} texts`);
    const isFit = (sentence: string): boolean => name === 'corrected' || WHOLE_SENTENCE.test(sentence);
    writeFileSync(join(work, `${name}.u32`), streamOf(texts, numbers, isFit));
  }

  const soundAlikes = soundAlikeSlips(numbers).map(([right, wrong, rate]) => [...numbered([right, wrong]), rate]);
  const slips = wordSlips(numbers, lexicon).map(({ right, wrong, type, edit }) => [
    ...numbered([right, wrong]),
    kindId(type),
    edit === undefined ? NONE : editId(edit),
  ]);
  // Only Elks's experiment reads this, to give marks. It comes after the slips, which go by the words' counts.
  write(
    'fce.test',
    readFce(corpora, 'test').map(({ text }) => ({ text })),
  );
  // The spoiler also drops apostrophes and capitals.
  numbered(numbers.words().flatMap((word) => (/^[A-Za-z]+'[a-z]+$/.test(word) ? word.replace("'", '') : [])));
  numbered(numbers.words().map((word) => word.toLowerCase()));

  const wordPiece = new WordPiece(pieces);
  const words = numbers.words().map((word) => {
    // A second word keeps one in capitals from passing as a shouted sentence.
    const { ids, shapes, slots } = encoderInput([word, 'and'], wordPiece, lexicon);
    const level = isHeldOut(word) ? undefined : lexicon.find(word)?.level;
    return [
      word,
      ids.slice(1, slots[1]),
      shapes[1],
      level ? LEVELS.indexOf(level) : NONE,
      numbers.of(word.toLowerCase()),
    ];
  });
  const edges = [
    ['<s>', [START_PIECE], 0, NONE, WordNumbers.START],
    ['</s>', [END_PIECE], 0, NONE, WordNumbers.END],
  ];
  const table = { words: [...edges, ...words], slips, soundAlikes, kinds: HINT_TYPES, pieces, edits };
  writeFileSync(join(work, 'words.json'), JSON.stringify(table));
}
