// How often an examiner agrees with the exercises that practice makes from learners' own sentences.
// npx tsx bench/practice.ts CORPORA_FOLDER [--list]
import '../src/node/relaxed-simd';
import { testEngine } from '../src/engine/testing/engine';
import { contains } from '../src/engine/text/span';
import { summarise } from '../src/storage/result';
import { writeFigures } from '../src/training/docs';
import { readWriteAndImprove } from '../src/training/corpora/write-and-improve';
import { withFixes, wordingOf } from '../src/ui/shared/feedback/wording';
import { textOf } from '../src/ui/shared/feedback/context';
import { slotOf } from '../src/ui/screens/practice/own-exercises';
import { findRepair } from '../src/ui/screens/practice/repair';

const [folder = '', list] = process.argv.slice(2);
const engine = await testEngine();
const plain = (words: string): string => ` ${wordingOf(words.replace(/[,.!;]/g, ' ')).join('')} `;
const tally = { essays: 0, hinted: 0, exercises: 0, placeAgreed: 0, wholeAgreed: 0 };

for (const { text, edits = [] } of readWriteAndImprove(folder, 'dev')) {
  const { wrongSentences, hints } = summarise(engine.assess({ text }));
  tally.essays++;
  for (const sentence of wrongSentences) {
    const seen = hints
      .filter((hint) => contains(sentence, hint))
      .map((hint) => ({ ...hint, start: hint.start - sentence.start, end: hint.end - sentence.start }));
    tally.hinted++;
    const mistake = { writingId: '', sentence: textOf(text, sentence), hints: seen };
    const repair = await findRepair(mistake, async (part) => engine.assess({ text: part }));
    if (!repair) continue;
    const corrections = edits
      .filter((edit) => contains(sentence, edit))
      .map(({ start, end, correction }) => ({
        start: start - sentence.start,
        end: end - sentence.start,
        fix: start === end ? ` ${correction ?? ''} ` : correction,
      }));
    const examiners = plain(withFixes(mistake.sentence, corrections)).toLowerCase();
    const has = (words: string): boolean => examiners.includes(plain(words).toLowerCase());
    const { before, right, after } = slotOf(repair);
    const [last, next] = [/\S*\s*$/.exec(before)?.[0] ?? '', /^\S*\s*\S*/.exec(after)?.[0] ?? ''];
    const isAgreed = has(last + right) || has(right + next);
    tally.exercises++;
    tally.placeAgreed += Number(isAgreed);
    tally.wholeAgreed += Number(has(repair.right));
    if (list && !has(repair.right))
      console.log(
        isAgreed ? 'rest' : 'PLACE',
        repair.hint.point?.id,
        repair.hint.confidence?.toFixed(2),
        `\n  ${repair.wrong}\n  ${repair.right}\n ${examiners}`,
      );
  }
}
const share = (count: number): string => `${count} (${Math.round((100 * count) / tally.exercises)}%)`;
const table = [
  '| Essays | Sentences with hints | Became an exercise | The examiner has that fix | The examiner has the whole answer |',
  '| --- | --- | --- | --- | --- |',
  `| ${tally.essays} | ${tally.hinted} | ${tally.exercises} | ${share(tally.placeAgreed)} | ${share(tally.wholeAgreed)} |`,
];
console.log(writeFigures('docs/teaching.md', 'practice', table.join('\n')));
