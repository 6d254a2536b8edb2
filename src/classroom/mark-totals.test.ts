import { expect, test } from 'vitest';
import { mixedTotalsOf, outOf } from './mark-totals';

const from = (source: string, ...marks: string[]) => marks.map((mark) => ({ text: '', mark, source }));

test.each([
  ['one set', from('A', '4', '14', 'absent')],
  ['two sets out of 10', [...from('A', '4', '9'), ...from('B', '7/10', '8')]],
  ['letters', [...from('A', 'B+'), ...from('B', 'C')]],
])('nothing is asked about %s', (_, essays) => {
  expect(mixedTotalsOf(essays)).toBeUndefined();
});

test('marks out of 10 and out of 20 are asked about, whether or not they say so', () => {
  const bare = { source: 'A', lowest: 4, highest: 9 };
  expect(mixedTotalsOf([...from('A', '4', '9'), ...from('B', '8', '17')])).toEqual({
    stated: [],
    bare: [bare, { source: 'B', lowest: 8, highest: 17 }],
  });
  expect(mixedTotalsOf([...from('A', '4', '9'), ...from('B', '14/20')])).toEqual({ stated: [20], bare: [bare] });
  expect(mixedTotalsOf(from('A', '7/10', '14/20', '85%'))).toEqual({ stated: [10, 20, 100], bare: [] });
  expect(mixedTotalsOf(from('A', '7/10', '14'))?.bare).toHaveLength(1);
});

test('the teacher’s answer puts them on one total', () => {
  const essays = [...from('A', '4,5', 'absent'), ...from('B', '14/20', '9'), ...from('C', '85%')];
  const marks = outOf(20, essays, new Map([['A', 10]])).map(({ mark }) => mark);
  expect(marks).toEqual(['9/20', 'absent', '14/20', '9/20', '17/20']);
});
