// Checks the figures in a chart's description against its data. It does not check what each is said to be a figure of.
import type { AssessInput, ChartData, FigureFinding } from '../assessment-parts';
import { cue } from '../outline/cues';
import type { Sentence } from '../text/sentences';
import { spanOf } from '../text/span';
import { derivedFrom, type Derivation } from './chart-values';

const NUMBER_WORDS =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const SCALES: Record<string, number> = {
  hundred: 100,
  thousand: 1e3,
  k: 1e3,
  million: 1e6,
  m: 1e6,
  billion: 1e9,
  bn: 1e9,
};
const [FIRST_YEAR, LAST_YEAR] = [1800, 2100];
/** How far the data may be from a figure that is given as rough, and from a round one that is not. */
const [ROUGH, BOUNDED, ROUND] = [0.12, 0.25, 0.05];

const PERCENT = cue('^(?:%|per ?cent|percentage)');
/** A count of something that the chart does not count. */
const OTHER_THING =
  cue(`^(?:- )?(?:\\S+ )?(?:years?|year-olds?|months?|weeks?|days?|decades?|hours?|minutes?|times|fold|km|kilometres|miles|o'clock|[ap]\\.?m\\.?|
  groups?|categories|kinds|types|ways|lines|bars|parts|words)|^(?:in|out of) (?:every )?(?:\\d+|${NUMBER_WORDS.join('|')})`);
const NOT_A_FIGURE = cue('(?:figure|fig\\.?|chart|graph|table|task|aged?|ages|out of|(?:\\d+|one|two) in)$');
const ROUGHLY = cue('(?:about|around|roughly|approximately|nearly|almost|some|close to|near|circa|~)(?: a)?$');
const OVER = cue('(?:over|above|more than|at least|exceed\\w*|beyond|past)$');
const UNDER = cue('(?:under|below|less than|fewer than|at most|up to|short of)$');
const OF_THE_WRITER = cue('^(?:i|my|we|our)(?! (?:can|could) see| see| think| notice)');

/** The words that let a figure be one that is worked out from the data: before it, after it, or anywhere in its sentence. */
const DERIVATIONS: Record<Exclude<Derivation, 'value' | 'total'>, (words: Surroundings) => boolean> = {
  change: ({ before, after, flat }) =>
    /\b(?:by|(?:increase|rise|growth|gain|fall|drop|decrease|decline|loss|reduction|lead|jump) of|gain\w*|los[te]\w*|add\w*|up|down|rose|fell|grew|dropped|increased|decreased)(?: [a-z]+){0,2}$/.test(
      before.replace(/\b(?:to|from|at)\b/g, '.'),
    ) ||
    /^(?:\S+ ){0,3}(?:more|less|fewer|higher|lower|extra|above|below|ahead|behind|apart|points?|increase|rise|fall|drop|decrease)\b/.test(
      after,
    ) ||
    /\b(?:differ\w*|gap|margin)\b/.test(flat),
  sum: ({ flat, isAlone }) =>
    /\b(?:total\w*|together|combined|altogether|in all|both|either|between them|rest|remain(?:ing|der)|others?|not|\w+n't)\b/.test(
      flat,
    ) ||
    (isAlone && /\b(?:and|or)\b/.test(flat)),
  average: ({ flat }) => /\b(?:averag\w*|mean)\b/.test(flat),
  share: () => true,
};

interface Surroundings {
  before: string;
  after: string;
  flat: string;
  /** No other figure shares its sentence. */
  isAlone: boolean;
}

interface Written {
  value: number;
  /** The value of its last digit. */
  step: number;
  isInWords: boolean;
}

/** "1,200" and "1.200" may be thousands or decimals, so each gives both readings. */
function readingsOf(word: string): Written[] {
  const [tens = '', units = ''] = word.split('-');
  if (TENS.includes(tens) || NUMBER_WORDS.includes(word)) {
    const value = TENS.includes(tens)
      ? 20 + 10 * TENS.indexOf(tens) + Math.max(0, NUMBER_WORDS.indexOf(units))
      : NUMBER_WORDS.indexOf(word);
    return [{ value, step: 1, isInWords: true }];
  }
  const [, digits, suffix = ''] = /^(\d+(?:[.,]\d+)*)(k|m|bn)?$/.exec(word) ?? [];
  if (!digits) return [];
  const scale = SCALES[suffix] ?? 1;
  const [, whole = '', fraction = ''] = /^(.*?)(?:[.,](\d+))?$/.exec(digits) ?? [];
  const decimal = {
    value: scale * Number(`${whole.replace(/\D/g, '')}.${fraction}0`),
    step: scale * 10 ** -fraction.length,
    isInWords: false,
  };
  const grouped = { value: scale * Number(digits.replace(/\D/g, '')), step: scale, isInWords: false };
  return fraction.length === 3 ? [grouped, decimal] : [decimal];
}

function isNear({ value, step }: Written, datum: number, before: string): boolean {
  const gap = Math.abs(datum) - value;
  if (Math.abs(gap) <= step / 2 + 1e-9) return true;
  if (OVER.test(before) && gap > 0) return gap <= BOUNDED * value;
  if (UNDER.test(before) && gap < 0) return -gap <= BOUNDED * value;
  if (ROUGHLY.test(before)) return Math.abs(gap) <= Math.max(step, ROUGH * value);
  return value % 5 === 0 && Math.abs(gap) <= ROUND * value;
}

/** Every number in the words, however they are joined: "16–29" holds two. */
function numbersIn(lines: string[]): Set<number> {
  const words = lines.flatMap((line) => line.toLowerCase().match(/\d+(?:[.,]\d+)*/g) ?? []);
  return new Set(words.flatMap(readingsOf).map(({ value }) => value));
}

function scaleOf({ title, unit }: ChartData): number {
  return (
    SCALES[/thousand|million|billion/.exec(`${unit} ${title}`.toLowerCase().replace('000s', 'thousand'))?.[0] ?? ''] ??
    1
  );
}

/** In text order. Years, ages, counts of the chart's parts and the task's own numbers are not figures. */
export function figuresIn(
  { prompt = '', points = [] }: AssessInput,
  chart: ChartData,
  sentences: Sentence[],
): FigureFinding[] {
  const named = numbersIn([
    prompt,
    ...points,
    chart.title,
    chart.unit,
    ...chart.labels,
    ...chart.series.map(({ name }) => name),
  ]);
  const [derived, scale, unit] = [derivedFrom(chart), scaleOf(chart), chart.unit.toLowerCase()];
  const isInPercent = /%|per ?cent/.test(`${unit} ${chart.title.toLowerCase()}`);
  const parts = Math.max(chart.labels.length, chart.series.length);

  return sentences.flatMap((sentence) => {
    const words = sentence.tokens.map(({ text }) => text.toLowerCase());
    const flat = words.join(' ');
    const figures = sentence.tokens.flatMap((token, at) => {
      const times = SCALES[words[at + 1] ?? ''] ?? 1;
      const readings = readingsOf(token.text.toLowerCase()).map((each) => ({
        ...each,
        value: each.value * times,
        step: each.step * times,
      }));
      const [first] = readings;
      if (!first) return [];
      const [before, after] = [
        words
          .slice(Math.max(0, at - 5), at)
          .join(' ')
          .replace(/ ?[£$€]$/, ''),
        words.slice(at + 1, at + 6).join(' '),
      ];
      const isPercent = PERCENT.test(after);
      const hasUnit = isPercent || unit.split(/\W+/)[0] === words[at + 1];
      const isYear = /^\d{4}$/.test(token.text) && first.value >= FIRST_YEAR && first.value <= LAST_YEAR;
      const isSomethingElse =
        isYear ||
        first.isInWords ||
        first.value <= parts ||
        named.has(first.value) ||
        OTHER_THING.test(after) ||
        NOT_A_FIGURE.test(before) ||
        OF_THE_WRITER.test(flat);
      // "twenty five" and "two hundred and ten" are not read.
      const isPartOfNumber = first.isInWords && /(?:ty|hundred|thousand|point)(?: and)?$/.test(before);
      return (isSomethingElse && !hasUnit) || isPartOfNumber ? [] : { token, readings, before, after, isPercent };
    });
    return figures.map(({ token, readings, before, after, isPercent }) => {
      const surroundings = { before, after, flat, isAlone: figures.length === 1 };
      const isInChart = derived.some(({ kind, value, isRelative }) => {
        if (isRelative && !isPercent) return false;
        if (!isRelative && isPercent && !isInPercent && kind !== 'change') return false;
        const scaled = isRelative ? [value] : [value, value * scale];
        const isClose = readings.some((each) => scaled.some((datum) => isNear(each, datum, before)));
        return isClose && (kind === 'value' || kind === 'total' || DERIVATIONS[kind](surroundings));
      });
      return { ...spanOf(token), isInChart, sentence: spanOf(sentence) };
    });
  });
}
