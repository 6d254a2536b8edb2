import { sigmoid } from '../maths/chance';
import { average, sum } from '../maths/numbers';
import type { OutlineModel } from './model';
import { applyHead, type Statement, type Wording } from './statements';

/** A shorter text may rightly be all courtesies. */
const FEWEST_WORDS = 40;

/** A subject can be named in this many words without a thing being said about it. */
const TOPIC_WORDS = 3;
/** A sentence says something of its own from this much new, specific wording. */
const ENOUGH_NEWS = 1.2;

/** How much a text says. `stockOdds` are the log odds that each sentence comes from a text that says nothing. */
export function substanceFeatures(statements: Statement[], stockOdds: number[], task: Wording): number[] {
  const words = statements.flatMap(({ content }) => content);
  const weights = new Map<string, number>();
  for (const { stem, specificity } of words) weights.set(stem, (weights.get(stem) ?? 0) + specificity);
  const commonest = [...weights].sort((a, b) => b[1] - a[1]).slice(0, TOPIC_WORDS);
  const seen = new Set([...task.content.map(({ stem }) => stem), ...commonest.map(([stem]) => stem)]);
  const news = statements.map(({ content }) =>
    sum(content.map(({ stem, specificity }) => (seen.has(stem) || !seen.add(stem) ? 0 : specificity))),
  );
  const wordCount = sum(statements.map((each) => each.wordCount));
  const byLength = (values: number[]): number =>
    sum(values.map((value, at) => value * (statements[at]?.wordCount ?? 0))) / Math.max(1, wordCount);
  const leastStock = stockOdds.toSorted((a, b) => a - b).slice(0, Math.ceil(stockOdds.length / 3));
  return [
    Math.log((sum(news) + 1) / (weights.size + 1)),
    Math.log1p(sum(news)),
    3 * byLength(news.map((each) => Math.min(1, each / ENOUGH_NEWS) ** 2)),
    5 * average(words.map(({ specificity }) => specificity)),
    3 * byLength(stockOdds.map(sigmoid)),
    average(leastStock) / 2,
    Number(task.content.length > 0),
  ];
}

/** Whether a text is made of stock phrases, and says next to nothing of its subject. */
export function isThin(statements: Statement[], task: Wording, model: Pick<OutlineModel, 'stock' | 'thin'>): boolean {
  if (sum(statements.map(({ wordCount }) => wordCount)) < FEWEST_WORDS) return false;
  const stockOdds = statements.map(({ reading }) => applyHead(model.stock, reading.vector));
  return applyHead(model.thin, substanceFeatures(statements, stockOdds, task)) > 0;
}
