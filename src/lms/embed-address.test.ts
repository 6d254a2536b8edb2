import { expect, test } from 'vitest';
import { embedAddress, readEmbedOptions, siteAddress } from './embed-address';

const read = (query) => readEmbedOptions(new URLSearchParams(query));

test('with no options the frame is free writing, and shares nothing', () => {
  expect(embedAddress('https://school.example/', { task: null })).toBe('https://school.example/#/embed');
  expect(read('')).toEqual({ task: null });
});

test('the documented options are read, and an origin may be typed as any address of its site', () => {
  const query = 'help=no-fixes&reader=off&theme=dark&save=off&origin=https://School.example:443/course/&later=option';
  expect(read(query)).toEqual({
    task: null,
    help: 'no-fixes',
    reader: 'off',
    theme: 'dark',
    save: 'off',
    origin: 'https://school.example',
  });
});

test.each([
  ['origin=*', 'origin'],
  ['origin=null', 'origin'],
  ['origin=https://*.example', 'origin'],
  ['origin=file:///page.html', 'origin'],
  ['help=nofixes', 'help'],
  ['reader=no', 'reader'],
  ['task=1.cut', 'task'],
  ['task=99.later.code', 'newer-task'],
])('%s is refused', (query, problem) => {
  expect(read(query)).toEqual({ problem });
});

test.each([
  [' https://school.example/redraft ', 'https://school.example/redraft/'],
  ['https://school.example/redraft/index.html?x=1#/teacher', 'https://school.example/redraft/index.html'],
  ['https://school.example', 'https://school.example/'],
  ['school.example', undefined],
  ['javascript:alert(1)', undefined],
])('the hosted copy at "%s" is %s', (typed, site) => {
  expect(siteAddress(typed)).toBe(site);
});
