import { strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { makePortable, PORTABLE_CODE } from './portable';
import { listSite, modelNameOf, SITE_LIST } from './site';

const SITE = ['assets/encoder-a1B2c3D4.bin', 'assets/reader-0-a1-2c3_4.bin', 'assets/reader-a1B2c3D4.js'];
const FILES = { [SITE_LIST]: JSON.stringify(SITE), [PORTABLE_CODE]: '<body></body>' };
const read = async (path) => strToU8(FILES[path] ?? path);

test('each of the site’s models has its name in the models folder', () => {
  expect(SITE.map(modelNameOf)).toEqual(['encoder.bin', 'reader/reader-0.bin', undefined]);
});

test('a copy of the site has the large reader only if it is asked for', async () => {
  expect(await listSite(read)).toEqual([SITE[0], SITE[2]]);
  expect(await listSite(read, { withReader: true })).toEqual(SITE);
  expect(strFromU8(await makePortable(read))).not.toContain('reader');
  expect(strFromU8(await makePortable(read, { withReader: true }))).toContain('data-reader="reader/reader-0.bin"');
});
