// What a worksheet or a word processor puts on a page for a text to be written along.
import { leadsOn } from './line-ends';
import type { Span } from './span';

/** Far longer than the dots of someone who trails off. "…" is three of them. */
const DOTTED = /[._…](?: ?[._…]){5,}/g;
const SHORTEST = { alone: 16, besideWords: 30 };
const LINE_NUMBER = /^[ \t]{0,8}(\d{1,4})(?:[ \t\u00a0]+|$)/gm;
const FEWEST_LINE_NUMBERS = 3;
const WIDEST_LINE = 130;

/** Lines that were left unfilled, wholly or in part. */
export function dottedLinesIn(text: string): Span[] {
  return [...text.matchAll(DOTTED)].flatMap(({ 0: dots, index: start }) => {
    const end = start + dots.length;
    const [before, after] = [text.slice(Math.max(0, start - 9), start), text.slice(end, end + 9)];
    const isAlone = /(^|[\n\r])\s*$/.test(before) && /^\s*([\n\r]|$)/.test(after);
    if (dots.replaceAll('…', '...').length < (isAlone ? SHORTEST.alone : SHORTEST.besideWords)) return [];
    // The first dot may be the writer's full stop. Between two words, it keeps them apart.
    const [word] = /[\p{L}\p{N}]+$/u.exec(before) ?? [];
    const goesOn = /^\s+\p{Ll}/u.test(after) || (leadsOn(word ?? '') && /^[ \t]*\r?\n?[ \t]*\p{L}/u.test(after));
    const isStop = dots.startsWith('.') && !goesOn;
    const keepsFirst = word !== undefined && (isStop || /^\S/.test(after));
    return { start: keepsFirst ? start + 1 : start, end };
  });
}

interface Numbered extends Span {
  value: number;
}

/** Those of `numbers` that count every line, or every fifth or tenth. Empty lines may be counted or not. */
function countingBy(step: number, numbers: Numbered[], text: string): Numbered[] {
  const counting: Numbered[] = [];
  for (const number of numbers) {
    const last = counting.at(-1);
    const next = last?.value === 1 && step > 1 ? step : (last?.value ?? 0) + step;
    if (number.value === next || (!last && number.value === 1)) counting.push(number);
  }
  const isInStep = counting.every(({ start, value }, index) => {
    const last = counting[index - 1];
    if (!last) return true;
    const lines = text
      .slice(last.start, start)
      .split(/\r\n|[\n\r]/)
      .slice(0, -1);
    const counts = [lines.length, lines.filter((line) => line.trim() !== '').length];
    // Numbered paragraphs are longer than a line.
    return counts.includes(value - last.value) && lines.every(({ length }) => length <= WIDEST_LINE);
  });
  // A list's items may be numbered in the same way, but they are not most of the text.
  const counted = (counting.at(-1)?.end ?? 0) - (counting[0]?.start ?? 0);
  return counting.length >= FEWEST_LINE_NUMBERS && isInStep && counted > text.length / 2 ? counting : [];
}

/** Bare numbers that open lines and count them. */
export function lineNumbersIn(text: string): Span[] {
  const numbers = [...text.matchAll(LINE_NUMBER)].map(({ 0: typed, 1: digits, index: start }) => ({
    start,
    end: start + typed.length,
    value: Number(digits),
  }));
  return [1, 5, 10].map((step) => countingBy(step, numbers, text)).find(({ length }) => length > 0) ?? [];
}
