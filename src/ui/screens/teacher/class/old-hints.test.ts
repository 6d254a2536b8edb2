import { expect, test } from 'vitest';
import { anAnswer, aResult } from '../../../../classroom/testing/desk';
import { HINTS_VERSIONS } from '../../../../engine/models-version';
import { hasOldHints } from './old-hints';

const { quick, reader } = HINTS_VERSIONS;

test.each([
  ['the small model’s, once the reader is here', { hintsVersion: quick }, {}, reader, true],
  ['an earlier release’s', {}, {}, quick, true],
  ['the present ones', { hintsVersion: quick }, {}, quick, false],
  ['the reader’s, on a device without it', { hintsVersion: reader }, {}, quick, false],
  ['those of an answer that the teacher has finished', { hintsVersion: quick }, { review: 'done' }, reader, false],
  ['those of a text that gets none', { flags: ['not-english'] }, {}, reader, false],
])('whether hints are renewed: %s', (_, result, answer, present, expected) => {
  expect(hasOldHints(anAnswer('Ana', undefined, { result: aResult(3, [], result), ...answer }), present)).toBe(
    expected,
  );
});
