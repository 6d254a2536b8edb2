import { expect, test } from 'vitest';
import { parseAddress } from './address';

test('an address is a screen, a path and a query', () => {
  const { screen, path, query } = parseAddress('#/teacher/class/7%20B/?sort=name&note=why?');
  expect([screen, path]).toEqual(['teacher', ['class', '7 B']]);
  expect(Object.fromEntries(query)).toEqual({ sort: 'name', note: 'why?' });
});

test('an empty or cut address still parses', () => {
  expect(parseAddress('').screen).toBe('');
  expect(parseAddress('#/drafts/%E0%A4').path).toEqual(['%E0%A4']);
});
