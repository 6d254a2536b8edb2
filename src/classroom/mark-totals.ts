import { numberIn, rounded, totalOf } from './marks';

export interface MarkedEssay {
  text: string;
  mark: string;
  /** The class set or the file that it is from, as the teacher knows it. */
  source: string;
}

/** One source's marks that do not say what they are out of. */
export interface BareMarks {
  source: string;
  lowest: number;
  highest: number;
}

const USUAL_TOTALS = [5, 10, 20, 30, 50, 100];

/** In a set that has "7/10" and no other total, "8" is out of 10 too. */
function totalsOf(essays: MarkedEssay[]): (number | undefined)[] {
  const stated = new Map<string, Set<number>>();
  const highest = new Map<string, number>();
  for (const { mark, source } of essays) {
    const total = totalOf(mark);
    if (total) stated.set(source, (stated.get(source) ?? new Set<number>()).add(total));
    else highest.set(source, Math.max(highest.get(source) ?? 0, numberIn(mark)?.value ?? 0));
  }
  return essays.map(({ mark, source }) => {
    const [only = -1, other] = stated.get(source) ?? [];
    return totalOf(mark) ?? (other === undefined && only >= (highest.get(source) ?? 0) ? only : undefined);
  });
}

/** Undefined where all the marks look to be out of one total. Otherwise the teacher must be asked. */
export function mixedTotalsOf(essays: MarkedEssay[]): { stated: number[]; bare: BareMarks[] } | undefined {
  const numbered = essays.filter(({ mark }) => numberIn(mark));
  const totals = totalsOf(numbered);
  const bare = new Map<string, BareMarks>();
  for (const { source, mark } of numbered.filter((_, at) => totals[at] === undefined)) {
    const value = numberIn(mark)?.value ?? 0;
    const { lowest = value, highest = value } = bare.get(source) ?? {};
    bare.set(source, { source, lowest: Math.min(lowest, value), highest: Math.max(highest, value) });
  }
  const stated = [...new Set(totals.flatMap((total) => total || []))].sort((a, b) => a - b);
  const guessed = [...bare.values()].map(({ highest }) => USUAL_TOTALS.find((total) => total >= highest));
  return new Set([...stated, ...guessed]).size > 1 ? { stated, bare: [...bare.values()] } : undefined;
}

/** Writes every numbered mark out of `total`. `given` says what each source's bare marks are out of. */
export function outOf(total: number, essays: MarkedEssay[], given: Map<string, number>): MarkedEssay[] {
  const totals = totalsOf(essays);
  return essays.map((essay, at) => {
    const [number, own] = [numberIn(essay.mark), totals[at] ?? given.get(essay.source)];
    if (!number || !own) return essay;
    return { ...essay, mark: `${rounded((number.value * total) / own)}${total === 100 ? '%' : `/${total}`}` };
  });
}
