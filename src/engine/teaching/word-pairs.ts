import tests from '../../../content/library/pair-tests.json' with { type: 'json' };

/** A pair's id is its two words, as in "job-work". Undefined for any other id. */
export function wordsOfPair(id: string): string[] | undefined {
  return Object.hasOwn(tests, id) ? id.split('-') : undefined;
}
