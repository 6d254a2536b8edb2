import { LEVELS, type Level } from '../../../../engine/scales';

export interface Exam {
  id: string;
  /** A trade mark of its publisher, which stays as it is in every language. */
  name: string;
  scale: 'cambridge' | 'ielts';
  /** The scores that the publisher pairs with each level, as far as this exam reports them. */
  ranges: Partial<Record<Level, [low: number, high: number]>>;
}

export const EXAMS: Exam[] = [
  { id: 'key', name: 'A2 Key', scale: 'cambridge', ranges: { A1: [100, 119], A2: [120, 139], B1: [140, 150] } },
  {
    id: 'preliminary',
    name: 'B1 Preliminary',
    scale: 'cambridge',
    ranges: { A2: [120, 139], B1: [140, 159], B2: [160, 170] },
  },
  { id: 'first', name: 'B2 First', scale: 'cambridge', ranges: { B1: [140, 159], B2: [160, 179], C1: [180, 190] } },
  {
    id: 'advanced',
    name: 'C1 Advanced',
    scale: 'cambridge',
    ranges: { B2: [160, 179], C1: [180, 199], C2: [200, 210] },
  },
  { id: 'ielts', name: 'IELTS', scale: 'ielts', ranges: { B1: [4, 5], B2: [5.5, 6.5], C1: [7, 8], C2: [8.5, 9] } },
];

export type Estimate = { low: number; high: number } | { below: number };

/** A level above the exam's reach gets its top range, as a candidate would. */
export function estimateOn({ ranges }: Exam, level: Level): Estimate {
  const reached = LEVELS.slice(0, LEVELS.indexOf(level) + 1).findLast((each) => ranges[each]);
  const [low, high] = (reached && ranges[reached]) ?? [];
  if (low !== undefined && high !== undefined) return { low, high };
  return { below: Math.min(...Object.values(ranges).flat()) };
}
