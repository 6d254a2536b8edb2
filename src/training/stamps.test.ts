import { expect, it } from 'vitest';
import { sourcesOf } from './stamps';

const names = (module) => [...sourcesOf(module).keys()].map((path) => path.replaceAll('\\', '/'));
const endingIn = (ending) => expect.stringMatching(new RegExp(`${ending}$`));

it("keys the encoder's readings by its kernels and its input, and not by the hints", () => {
  const sources = names('engine/encoder/encoder.ts');
  expect(sources).toEqual(expect.arrayContaining(['kernels/product.ts', 'encoder/input.ts'].map(endingIn)));
  expect(sources).not.toContainEqual(endingIn('feedback/detections.ts'));
});

it("keys the tags by compromise's version", () => {
  expect(names('engine/grammar/tags.ts')).toContainEqual(endingIn('compromise/package.json'));
});
