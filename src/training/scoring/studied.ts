import { withPlainEndMarks } from '../../engine/scoring/end-marks';
import type { Examined, Topics } from '../../engine/scoring/examiner';
import type { Studied } from '../../engine/scoring/sentence-embeddings';
import type { Signals } from '../../engine/scoring/signals';
import { splitSentences, wordsOf, type Sentence } from '../../engine/text/sentences';
import { readSplitCached } from '../encoder/cached-readings';
import { scoringParts } from './parts';

export type Signalled<Text> = Text & { signals: Signals };

const known = new Map<string, Pick<Studied, 'reading' | 'analysis'>>();

const keyOf = (sentence: Sentence): string => wordsOf(sentence).join('\n');

/** A variant of a text that was studied earlier costs only its changes. */
async function studySplit(texts: Sentence[][]): Promise<Studied[][]> {
  const { extractor } = await scoringParts();
  const wanted = texts.map((sentences) => {
    const unread = sentences.filter((sentence) => !known.has(keyOf(sentence)));
    return unread.length < sentences.length / 2 ? unread : sentences;
  });
  for (const sentences of await readSplitCached(wanted.filter(({ length }) => length > 0))) {
    for (const sentence of extractor.analyse(sentences)) known.set(keyOf(sentence), sentence);
  }
  return texts.map((sentences) =>
    sentences.map((sentence) => {
      const { reading, analysis } = known.get(keyOf(sentence))!;
      return { ...sentence, reading, analysis };
    }),
  );
}

/** Each text's sentences, read and parsed. */
export function study(texts: readonly { text: string }[]): Promise<Studied[][]> {
  return studySplit(texts.map(({ text }) => splitSentences(text)));
}

export interface Answer {
  text: string;
  prompt?: string;
}

/** What the product's own examiner makes of each text. */
export async function examineAll(answers: Answer[], topics: Topics): Promise<Examined[]> {
  const { examiner } = await scoringParts();
  const tasks = await study(answers.map(({ prompt = '' }) => ({ text: prompt })));
  const plain = (await study(answers)).map((sentences) => sentences.map(withPlainEndMarks));
  return (await studySplit(plain)).map((sentences, at) =>
    examiner.examine(sentences, { all: tasks[at]!, sentences: tasks[at]! }, topics),
  );
}

/** Leaves out the few texts that get no level. */
export async function withSignals<Text extends Answer>(texts: Text[], topics: Topics): Promise<Signalled<Text>[]> {
  const examined = await examineAll(texts, topics);
  return texts.flatMap((text, at) => {
    const signals = examined[at]!.evidence?.signals;
    return signals ? { ...text, signals } : [];
  });
}
