import type { Opinion } from '../encoder/reading';
import { passagesOf } from '../reader/passages';
import type { Context, Checked } from './finding';
import { check, type RuledSentence } from './findings';
import { withReaders, type ErrorModel } from './verdict';

/** Work that stops to ask the reader for its opinions of one passage. */
export type AskingReader<Result> = Generator<string[][], Result, Opinion[]>;

/** Both models read a passage, and read it again with fixes applied. Only the small one tries rival fixes, for an eighth of the cost. */
export function* checkPassage(
  passage: RuledSentence[],
  context: Context,
  encoder: ErrorModel,
): AskingReader<Checked[]> {
  const asking = check(passage, context, encoder);
  let step = asking.next();
  while (!step.done) {
    const [sentences, opinions]: [string[][], Opinion[]] = [step.value, []];
    for (const bounds of passagesOf(sentences)) opinions.push(...(yield sentences.slice(...bounds)));
    step = asking.next(encoder(sentences).map((verdict, at) => withReaders(verdict, opinions[at] ?? verdict)));
  }
  return step.value;
}
