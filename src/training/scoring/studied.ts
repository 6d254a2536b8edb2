import type { Examined, Topics } from '../../engine/scoring/examiner';
import type { Studied } from '../../engine/scoring/sentence-embeddings';
import type { Signals } from '../../engine/scoring/signals';
import { splitSentences, wordsOf, type Sentence } from '../../engine/text/sentences';
import { readCached } from '../encoder/cached-readings';
import { scoringParts } from './parts';

export type Signalled<Text> = Text & { signals: Signals };

const known = new Map<string, Pick<Studied, 'reading' | 'analysis'>>();

const keyOf = (sentence: Sentence): string => wordsOf(sentence).join('\n');

async function learn(texts: string[]): Promise<void> {
  const { extractor } = await scoringParts();
  for (const sentences of await readCached(texts.filter(Boolean).map((text) => ({ text })))) {
    for (const sentence of extractor.analyse(sentences)) known.set(keyOf(sentence), sentence);
  }
}

/** Each text's sentences, read and parsed. A variant of a text that was studied earlier costs only its changes. */
export async function study(texts: readonly { text: string }[]): Promise<Studied[][]> {
  const split = texts.map(({ text }) => splitSentences(text));
  const unread = (at: number): Sentence[] => split[at]!.filter((sentence) => !known.has(keyOf(sentence)));
  await learn(
    texts.map(({ text }, at) => {
      const fresh = unread(at).map(({ start, end }) => text.slice(start, end));
      return fresh.length < split[at]!.length / 2 ? fresh.join('\n\n') : text;
    }),
  );
  // Out of its place, a sentence may be split differently.
  await learn(texts.flatMap(({ text }, at) => (unread(at).length > 0 ? text : [])));
  return split.map((sentences) => sentences.map((sentence) => ({ ...known.get(keyOf(sentence))!, ...sentence })));
}

export interface Answer {
  text: string;
  prompt?: string;
}

/** What the product's own examiner makes of each text. */
export async function examineAll(answers: Answer[], topics: Topics): Promise<Examined[]> {
  const { examiner } = await scoringParts();
  const tasks = await study(answers.map(({ prompt = '' }) => ({ text: prompt })));
  return (await study(answers)).map((sentences, at) =>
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
