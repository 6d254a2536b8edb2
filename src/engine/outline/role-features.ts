import { addInto, average, sum, unit } from '../maths/numbers';
import { CUES, type Cue } from './cues';
import { likeness, type Statement, type Wording } from './statements';

const ALL_CUES = Object.keys(CUES) as Cue[];
const CUES_BEFORE: Cue[] = ['example', 'first', 'next', 'concludes', 'asks', 'others', 'recalls', 'view', 'agrees'];
const CUES_AFTER: Cue[] = ['example', 'first', 'next', 'pointsBack', 'because'];
export const STANCES: Cue[] = ['view', 'thinks', 'agrees'];
/** An essay's two ends are compared, this many sentences from each. */
const END_SENTENCES = 4;
/** A position is echoed elsewhere, so a sentence is compared with this many that are most like it. */
const ECHOES = 3;
/** In a longer text, only this many sentences at each end are searched for echoes. */
const ECHO_REACH = 20;

function has(statement: Statement | undefined, ...cues: Cue[]): boolean {
  return cues.some((name) => statement?.cues.has(name));
}

function themeOf(statements: Statement[]): Float32Array {
  const total = new Float32Array(Math.max(0, ...statements.map(({ meaning }) => meaning.length)));
  for (const { meaning } of statements) if (meaning.length > 0) addInto(total, meaning);
  return unit(total);
}

/** Each value, and how far it is below the best of them. */
function againstBest(values: number[]): number[][] {
  const [best, mean] = [Math.max(...values), average(values)];
  return values.map((value) => [2 * (value - mean), Number(value === best && best > 0)]);
}

/** For each sentence of running text: where it stands, its cues and its neighbours', and what it is like. */
export function roleFeatures(statements: Statement[], task: Wording): number[][] {
  const [theme, asked] = [themeOf(statements), new Set(task.content.map(({ stem }) => stem))];
  const stems = statements.map(({ content }) => new Set(content.map(({ stem }) => stem)));
  const uses = new Map<string, number>();
  for (const stem of stems.flatMap((each) => [...each])) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const count = statements.length;
  const [opening, closing] = [statements.slice(0, END_SENTENCES), statements.slice(-END_SENTENCES)];
  const ends = statements.filter((_, at) => at < ECHO_REACH || at >= count - ECHO_REACH);
  const compared = [
    statements.map(({ meaning }) => likeness(meaning, task.meaning)),
    stems.map((own) => [...own].filter((stem) => asked.has(stem)).length / Math.max(1, asked.size)),
    statements.map(({ meaning }) => likeness(meaning, theme)),
    stems.map((own) => sum([...own].map((stem) => (uses.get(stem) ?? 1) - 1)) / count / Math.sqrt(own.size + 1)),
    statements.map((own, at) => {
      const far = (2 * at < count ? closing : opening).filter((other) => other !== own);
      return Math.max(0, ...far.map(({ meaning }) => likeness(meaning, own.meaning)));
    }),
    statements.map((own) => {
      const likenesses = ends.filter((other) => other !== own).map(({ meaning }) => likeness(meaning, own.meaning));
      return average(likenesses.sort((a, b) => b - a).slice(0, ECHOES));
    }),
  ].map(againstBest);
  const [firstParagraph, lastParagraph] = [statements[0]?.paragraph, statements.at(-1)?.paragraph];
  const isDivided = firstParagraph !== lastParagraph;
  const firstStance = statements.findIndex((each) => has(each, ...STANCES));
  const lastStance = statements.findLastIndex((each) => has(each, ...STANCES));
  const stanceCount = statements.filter((each) => has(each, ...STANCES)).length;
  const conclusion = statements.findLastIndex((each) => has(each, 'concludes'));
  const firstPoint = statements.findIndex((each) => has(each, 'first'));

  return statements.map((own, at) => {
    const [before, after] = [statements[at - 1], statements[at + 1]];
    const [opens, closes] = [before?.paragraph !== own.paragraph, after?.paragraph !== own.paragraph];
    const [isInFirst, isInLast] = [firstParagraph, lastParagraph].map((each) => isDivided && own.paragraph === each);
    const isInMiddle = isDivided && !isInFirst && !isInLast;
    const isStance = has(own, ...STANCES);
    const [isAtEnd, concludes] = [at < END_SENTENCES - 1 || at > count - END_SENTENCES, has(own, 'concludes')];
    const place = [
      ...[at === 0, at === 1, at === count - 1, at === count - 2, isInFirst, isInLast, isInMiddle, opens, closes],
      ...[isInFirst && closes, isInLast && opens, isInMiddle && opens, isInMiddle && opens && !closes],
      !opens && statements[at - 2]?.paragraph !== own.paragraph,
      ...[isStance && isInFirst, isStance && isInLast, isStance && isInMiddle, at === firstStance, at === lastStance],
      ...[firstStance < 0 && at === 0, firstStance < 0 && isInLast, conclusion >= 0 && at > conclusion],
      ...[at < firstPoint, has(own, 'therefore', 'concludes') && isInLast, has(own, 'turns') && isInFirst],
      ...[own.wordCount < 6, own.particulars > 0, stanceCount > 0, firstStance >= 0 && at > firstStance],
      ...[isStance && concludes, isStance && has(own, 'should'), isAtEnd && has(own, 'should')],
    ];
    const cues = [
      ...ALL_CUES.map((name) => has(own, name)),
      ...CUES_BEFORE.map((name) => has(before, name) && !opens),
      ...CUES_AFTER.map((name) => has(after, name)),
    ];
    // "I think" or "in conclusion" marks the position only in a sentence on the essay's subject.
    const onSubject = [isStance, isAtEnd, concludes].flatMap((is) =>
      compared.map((values) => (is ? (values[at]?.[0] ?? 0) : 0)),
    );
    const fresh = own.content.filter(({ stem }) => uses.get(stem) === 1 && !asked.has(stem));
    return [
      ...[...place, ...cues].map(Number),
      ...compared.flatMap((values) => values[at] ?? []),
      ...onSubject,
      ...[isStance ? 1 / stanceCount : 0, 1 / (at + 1), 1 / (count - at)],
      ...[before, after].map((other) => (other ? likeness(other.meaning, own.meaning) : 0)),
      Math.abs((2 * at) / Math.max(1, count - 1) - 1),
      Math.log(count) / 2,
      Math.log1p(own.wordCount),
      average(own.content.map(({ specificity }) => specificity)),
      Math.log1p(sum(fresh.map(({ specificity }) => specificity))),
    ];
  });
}
