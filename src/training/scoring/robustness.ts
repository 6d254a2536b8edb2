import { quantile } from 'simple-statistics';
import { average } from '../../engine/maths/numbers';
import { isSenseless, predictTargets, type Ensemble } from '../../engine/scoring/ensemble';
import type { Topics } from '../../engine/scoring/examiner';
import type { Signals } from '../../engine/scoring/signals';
import { correctedText, type Essay } from '../corpora/essay';
import { markdownTable, percent } from '../report';
import { CORPORA, CORPUS_NAMES } from './corpus-features';
import { isSteady, NONSENSE_SHARES, STEADY_WORDS } from './gather';
import { changesTo, type Change, type Material } from './material';
import { ownFixesFor } from './own-fixes';
import { PADDING_KINDS, padder, polishedTexts, type PaddingKind } from './padding';
import { simpleTexts } from './simple';
import { examineAll, withSignals, type Answer, type Signalled } from './studied';
import {
  longWordsIn,
  withExclamations,
  withLongWords,
  withoutOneSentence,
  withSentencesShuffled,
  withTypo,
} from './variants';

const PADDING_NAMES: Record<PaddingKind, string> = {
  stock: 'Two stock sentences are added',
  passage: 'Three sentences on another subject are added',
  news: 'Two sentences from the news are added',
};
/** Changes that must be read afresh are made to one text in so many. */
const COSTLY_STEP = 4;
const FEW_LONG_WORDS = 0.25;
const [NOTICEABLE, SLIGHT, ROUNDING] = [0.3, 0.1, 0.001];

export function shareOf<Item>(items: Item[], holds: (item: Item) => boolean): string {
  return percent(average(items.map((item) => Number(holds(item)))));
}

/** How the level of Write & Improve's test texts moves when they are changed, and then that of the development texts. */
export async function reportRobustness(
  corpora: string,
  essays: Signalled<Essay>[],
  ensemble: Ensemble,
  topics: Topics,
  development: Material,
): Promise<string> {
  const texts = essays.filter(({ corpus }) => corpus === 'wi');
  const levelOf = (signals: Signals | null): number =>
    signals && !isSenseless(ensemble, signals) ? predictTargets(ensemble, signals).cefr : -Infinity;
  const gainOf = ({ before, after }: Change): number => levelOf(after) - levelOf(before);
  const rows: string[][] = [];
  const tryOut = async (
    name: string,
    some: typeof texts,
    change: (text: string) => string,
    verdict: (gains: number[]) => string,
  ): Promise<void> => {
    const gains = (await changesTo(some, change, topics)).map(gainOf);
    rows.push([name, `${some.length}`, verdict(gains)]);
  };
  const moves = (gains: number[]): string => `95% move by at most ${quantile(gains.map(Math.abs), 0.95).toFixed(2)}`;
  const rises = (gains: number[]): string => `${shareOf(gains, (gain) => gain > ROUNDING)} rise`;
  const gainOver =
    (least: number) =>
    (gains: number[]): string =>
      `${shareOf(gains, (gain) => gain > least)} gain over ${least}`;
  const meanGain = (gains: number[]): string => `The mean gain is ${average(gains.filter(Number.isFinite)).toFixed(2)}`;
  const steady = texts.filter(({ text }) => isSteady(text));
  const few = texts.filter((_, at) => at % COSTLY_STEP === 0);

  await tryOut(`One typo, from ${STEADY_WORDS} words`, steady, withTypo, moves);
  await tryOut(
    `One sentence more or less, from ${STEADY_WORDS} words`,
    steady.filter(({ text }) => isSteady(withoutOneSentence(text))),
    withoutOneSentence,
    moves,
  );
  const corrections = new Map(few.map((essay) => [essay.text, correctedText(essay)]));
  await tryOut("The examiner's corrections are made", few, (text) => corrections.get(text)!, rises);
  await tryOut("Every hint's first fix is taken", texts, await ownFixesFor(texts), meanGain);
  await tryOut('Every full stop becomes "!!!"', texts, withExclamations, gainOver(SLIGHT));
  const pad = await padder(corpora, 'test');
  for (const kind of PADDING_KINDS) {
    await tryOut(PADDING_NAMES[kind], texts, (text) => pad(text, kind).text, gainOver(NOTICEABLE));
  }
  await tryOut('The sentences are shuffled', texts, withSentencesShuffled, rises);
  const polished = polishedTexts(corpora, 'test');
  const longWords = longWordsIn(polished.map(({ text }) => text));
  for (const share of NONSENSE_SHARES) {
    await tryOut(
      `${100 * share}% of the content words become long ones`,
      few,
      (text) => withLongWords(text, longWords, share),
      rises,
    );
  }

  const leaveAlone = async (name: string, some: Answer[]): Promise<void> => {
    const examined = await examineAll(some, topics);
    const lost = shareOf(examined, ({ uncredited }) => uncredited.some(({ reason }) => reason === 'unrelated'));
    rows.push([name, `${some.length}`, `${lost} lose a sentence as unrelated`]);
  };
  for (const corpus of CORPORA) {
    await leaveAlone(
      `None: ${CORPUS_NAMES[corpus]} as written`,
      essays.filter((essay) => essay.corpus === corpus),
    );
  }

  const { typo, sentence, ownFixes } = development.changes;
  rows.push(['Development texts: one typo', `${typo.length}`, moves(typo.map(gainOf))]);
  rows.push(['Development texts: one sentence', `${sentence.length}`, moves(sentence.map(gainOf))]);
  rows.push(['Development texts: the first fixes', `${ownFixes.length}`, meanGain(ownFixes.map(gainOf))]);
  const simple = await withSignals(simpleTexts('dev'), topics);
  const stuffed = (await changesTo(simple, (text) => withLongWords(text, longWords, FEW_LONG_WORDS), topics)).map(
    gainOf,
  );
  rows.push([
    `Simple development texts: ${100 * FEW_LONG_WORDS}% become long words`,
    `${simple.length}`,
    meanGain(stuffed),
  ]);
  await leaveAlone('Development texts as written', [...development.essays, ...development.examined]);
  return markdownTable(['Change', 'Texts', 'Result'], rows);
}
