import { expect, it } from 'vitest';
import type { ChartData } from '../assessment';
import { testEngine } from '../testing/engine';
import { splitSentences } from '../text/sentences';
import { figuresIn } from './chart-figures';

const TRAVEL: ChartData = {
  title: 'How people travelled to work',
  unit: '%',
  labels: ['2000', '2010', '2020'],
  series: [
    { name: 'Car', values: [61, 52, 34] },
    { name: 'Bus', values: [23, 27, 38] },
    { name: 'Bicycle', values: [16, 21, 28] },
  ],
};
const VISITS: ChartData = {
  title: 'Visits to a museum, in thousands',
  unit: 'visits',
  labels: ['Under 18', '18–64', '65 and over'],
  series: [{ name: 'Visits', values: [240, 1480, 412.5] }],
};

function strays(text: string, chart: ChartData): string[] {
  const figures = figuresIn({ text }, chart, splitSentences(text));
  return figures.filter(({ isInChart }) => !isInChart).map(({ start, end }) => text.slice(start, end));
}

it.each([
  ['Car use fell from 61% in 2000 to 34% in 2020.', TRAVEL],
  ['About 60 per cent drove, and just over 20% took the bus.', TRAVEL],
  ['Nearly 40% took the bus.', TRAVEL],
  ['Car use fell by 9 points, and the gap was 45% at first.', TRAVEL],
  ['Car use fell 44%.', TRAVEL],
  ['Buses and bicycles together made up 66%.', TRAVEL],
  ['Buses averaged 29%.', TRAVEL],
  ['Figure 7 shows 3 ways of travelling over a 20-year period, and nothing after 2021.', TRAVEL],
  ['Cycling was 1.75 times as common, or 3 in 10 people.', TRAVEL],
  ['I travel 9 km on bus 45.', TRAVEL],
  ['Sixty-one per cent drove.', TRAVEL],
  ['Adults aged 18 to 64 made 1,480,000 visits, or almost 1.5 million.', VISITS],
  ['The oldest made 412,5 thousand visits and adults 1.480.', VISITS],
  ['Children made 11% of the visits.', VISITS],
  ['There were over 2 million visits.', VISITS],
])('lets a true figure pass: %s', (text, chart) => expect(strays(text, chart)).toEqual([]));

it.each([
  ['Car use fell from 85% in 2000 to 45% in 2020.', TRAVEL, ['85', '45']],
  ['Only 3% cycled, and 23% took the bus.', TRAVEL, ['3']],
  ['Cycling rose to 9%.', TRAVEL, ['9']],
  ['Bus use rose by 70 points.', TRAVEL, ['70']],
  ['Ninety per cent drove.', TRAVEL, ['Ninety']],
  ['Adults made about 900,000 visits.', VISITS, ['900,000']],
  ['Children made 40% of the visits.', VISITS, ['40']],
])('points out an invented one: %s', (text, chart, expected) => expect(strays(text, chart)).toEqual(expected));

it('gives a description with every figure invented no figure of the chart’s, and no part for one', async () => {
  const text = `The chart shows how people travelled to work between 2000 and 2020.

Overall, cars became less popular, while buses and bicycles became more popular over the whole period.

In 2000, 88% of people went by car, but this fell to 73% in 2020. Bus use rose from 7% to 12%, and cycling reached 47% at the end.`;
  const { figures, sentences } = (await testEngine()).preview({
    text,
    chart: TRAVEL,
    genre: 'chart',
    prompt: 'Describe the chart.',
  });
  expect(figures!.map(({ start, end, isInChart }) => [text.slice(start, end), isInChart])).toEqual(
    ['88', '73', '7', '12', '47'].map((figure) => [figure, false]),
  );
  expect(sentences.map(({ role }) => role)).not.toContain('figure');
});
