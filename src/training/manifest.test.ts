import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { changedSince, readManifest, STEPS } from './manifest';
import { MODELS_FOLDER } from './models-folder';

it.each(Object.keys(STEPS))('the %s was fitted on the committed models', (step) => {
  expect(changedSince(step), 'Run: npm run train -- stale CORPUS_FOLDER').toEqual([]);
});

it('notices a model that was fitted on another encoder', () => {
  const manifest = readManifest();
  manifest.calibration.fittedOn['encoder.bin'] = 'another';
  expect(changedSince('calibration', manifest)).toContain('encoder.bin');
});

it('covers every model file, each made before it is needed', () => {
  const made = [];
  for (const { makes, restsOn } of Object.values(STEPS)) {
    expect(made).toEqual(expect.arrayContaining(restsOn));
    made.push(...makes);
  }
  const records = ['manifest.json', 'hints-versions.json'];
  const files = readdirSync(MODELS_FOLDER, { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => /^(reader\/)?[^/]+\.(bin|json)$/.test(name) && !records.includes(name));
  expect(made.sort()).toEqual(files.sort());
});
