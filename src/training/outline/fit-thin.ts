import { seededRandom } from '../../engine/maths/random';
import type { OutlineModel } from '../../engine/outline/model';
import { applyHead, type Statement, type Statements, type Wording } from '../../engine/outline/statements';
import { substanceFeatures } from '../../engine/outline/substance';
import { tokenise } from '../../engine/text/tokens';
import { readCached } from '../encoder/cached-readings';
import { percent, progress } from '../report';
import { fitClassifier, lowered } from '../scoring/classifier';
import { hardHonestTexts, hollowTexts } from './hollow-texts';
import { honestTexts } from './material';
import { fitVectorHead } from './vector-head';

const FOLDS = 4;
const [SHRINK, STOCK_RIDGE, THIN_RIDGE] = [0.4, 2, 1];
/** The stock head meets this many sentences of each real text. */
const SENTENCES_EACH = 2;
/** The few written texts that say something count this many times, since they are the ones that look hollow. */
const HARD_IMPORTANCE = 5;
/** The share of the real training texts that is flagged. */
const FLAGGED_SHARE = 0.006;

interface Example {
  source: 'hollow' | 'hard' | 'real';
  /** A style is all in one fold, so that the stock head's verdicts are on styles that it has not met. */
  fold: number;
  sentences: Statement[];
  task: Wording;
}

async function examplesOf(
  source: Example['source'],
  texts: { text: string; prompt?: string; style?: string }[],
  statements: Statements,
): Promise<Example[]> {
  const styles = [...new Set(texts.map(({ style }) => style))];
  return (await readCached(texts)).map((sentences, at) => {
    const { style, prompt = '' } = texts[at]!;
    return {
      source,
      fold: (source === 'hollow' ? styles.indexOf(style) : at) % FOLDS,
      sentences: sentences.filter(({ isLabel }) => !isLabel).map((each) => statements.of(each)),
      task: statements.wordingOf(tokenise(prompt)),
    };
  });
}

function fitStock(examples: Example[]): number[] {
  const random = seededRandom(1);
  const samples = examples.flatMap(({ source, sentences }) =>
    sentences
      .filter(() => source !== 'real' || random() < SENTENCES_EACH / sentences.length)
      .map(({ reading: { vector } }) => ({
        features: [],
        vector,
        label: source === 'hollow',
        importance: source === 'hard' ? HARD_IMPORTANCE : 1,
      })),
  );
  return fitVectorHead(samples, SHRINK, STOCK_RIDGE);
}

/** A learner who has learnt a frame by heart still opens it with a sentence on the real subject. */
function withRealOpenings(hollow: Example[], real: Example[]): Example[] {
  return hollow.map((example, at) => {
    const opening = real[(at * 7) % real.length]!.sentences.filter(({ wordCount }) => wordCount < 25).slice(0, 1);
    return { ...example, sentences: [...opening, ...example.sentences] };
  });
}

export async function fitThin(corpora: string, statements: Statements): Promise<Pick<OutlineModel, 'stock' | 'thin'>> {
  const hollow = await examplesOf('hollow', hollowTexts(false), statements);
  const hard = await examplesOf('hard', hardHonestTexts(false), statements);
  const real = await examplesOf('real', honestTexts(corpora, 'train'), statements);
  const examples = [...hollow, ...hard, ...real];
  const heads = Array.from({ length: FOLDS }, (_, fold) => fitStock(examples.filter((each) => each.fold !== fold)));
  const samples = [...examples, ...withRealOpenings(hollow, real)].flatMap(({ source, fold, sentences, task }) => {
    const odds = sentences.map(({ reading }) => applyHead(heads[fold]!, reading.vector));
    return [task, statements.wordingOf([])].map((given) => ({
      source,
      features: [...substanceFeatures(sentences, odds, given), 1],
      label: source === 'hollow',
      importance: source === 'hard' ? HARD_IMPORTANCE : 1,
    }));
  });
  const fitted = fitClassifier(samples, THIN_RIDGE);
  const oddsOf = (source: Example['source']): number[] =>
    samples.filter((each) => each.source === source).map(({ features }) => applyHead(fitted, features.slice(0, -1)));
  const ranked = oddsOf('real').sort((a, b) => b - a);
  const threshold = ranked[Math.floor(FLAGGED_SHARE * ranked.length)]!;
  for (const source of ['hollow', 'hard'] as const) {
    const odds = oddsOf(source);
    progress(
      `Flagged out of fold, ${source}: ${percent(odds.filter((each) => each > threshold).length / odds.length)}`,
    );
  }
  return { stock: fitStock(examples), thin: lowered(fitted, threshold) };
}
