import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { TaskSchema } from '../../storage/task';
import { readEmbedOptions } from '../embed-address';
import { SITE_LIST } from '../site';
import { makePackage } from './package';

const SITE = ['assets/Page-a1B2c3D4.js', 'index.html', 'licences.txt', 'scorm/launcher.css', 'scorm/launcher.js'];
const read = async (path) => strToU8(path === SITE_LIST ? JSON.stringify(SITE) : path);

async function opened(options) {
  const files = unzipSync(await makePackage({ task: null, standard: '1.2', ...options }, read));
  const finder = (name, xmlMode) => (tag) =>
    DomUtils.getElementsByTagName(tag, parseDocument(strFromU8(files[name]), { xmlMode }));
  return { files, inManifest: finder('imsmanifest.xml', true), inPage: finder('index.html', false) };
}

test.each([
  ['1.2', '1.2', 'adlcp:scormtype'],
  ['2004', '2004 3rd Edition', 'adlcp:scormType'],
])('a %s manifest is at the root and lists every file by its exact name', async (standard, version, type) => {
  const { files, inManifest } = await opened({ standard });
  expect(['imsmanifest.xml', ...inManifest('file').map(({ attribs }) => attribs.href)]).toEqual(Object.keys(files));
  expect(strFromU8(files['site/assets/Page-a1B2c3D4.js'])).toBe('assets/Page-a1B2c3D4.js');
  expect(DomUtils.textContent(inManifest('schemaversion'))).toBe(version);
  expect(inManifest('resource')[0].attribs).toMatchObject({ [type]: 'sco', href: 'index.html' });
});

test.each([
  [{}, true, 'licences.txt'],
  [{ withReader: true }, false, 'licences.txt'],
  [{ hosted: 'https://school.example/' }, false, 'scorm/licences.txt'],
])(
  'a package made with %o offers only a reader that it has, and has the notices of what it holds',
  async (options, isOff, notices) => {
    const { files } = await opened(options);
    expect(strFromU8(files['index.html']).includes('reader=off')).toBe(isOff);
    expect(strFromU8(files['licences.txt'])).toBe(notices);
  },
);

test('markup in a task stays text in the manifest and the launch page', async () => {
  const pieces = ['</title>', '</script>', '<script>', '<!--', ']]>', '&amp;', '"', "'", '\0', '\x1b', '\ud800', 'é🙂'];
  const markup = fc.array(fc.constantFrom(...pieces)).map((chosen) => `a${chosen.join('')}z`);
  const property = fc.asyncProperty(markup, async (title) => {
    const task = v.parse(TaskSchema, { id: title, title, prompt: title });
    const { inManifest, inPage } = await opened({ task, hosted: 'https://school.example/' });
    const shown = ['\0', '\x1b', '\ud800'].reduce((text, forbidden) => text.replaceAll(forbidden, ''), title);
    const titles = [...inManifest('title'), ...inPage('title')].map((element) => DomUtils.textContent(element));
    expect(titles).toEqual([shown, shown, shown]);
    expect(inManifest('manifest')[0].attribs.identifier).toMatch(/^[\w-]+$/);
    expect(inPage('script')).toHaveLength(2);
    const { frame } = JSON.parse(DomUtils.textContent(inPage('script')[0]));
    expect(readEmbedOptions(new URLSearchParams(frame.split('?')[1]))).toEqual({ task, save: 'off', handin: 'host' });
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
