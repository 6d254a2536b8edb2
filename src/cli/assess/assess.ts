import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { UsageError, wholeNumber } from '../../node/failure';
import { createAssessor, jobsFor, mostReaders } from './assessor';
import { withAuthors } from './authors';
import type { Outcome } from './entry';
import { assessInOrder } from './in-order';
import { toJsonLine } from './json-lines';
import { showProgress } from './progress';
import { openSource } from './source';

const MOST_JOBS = 64;

export async function assess(args: string[]): Promise<void> {
  const options = { jobs: { type: 'string' }, quick: { type: 'boolean' }, explain: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) throw new UsageError('Name one file: redraft assess FILE');
  const askedJobs = values.jobs === undefined ? undefined : wholeNumber('--jobs', values.jobs, 1, MOST_JOBS);

  const source = await openSource(file);
  for (const warning of source.warnings ?? []) console.error(warning);
  const jobs = Math.min(askedJobs ?? jobsFor(source.size), values.quick ? Infinity : mostReaders());
  if (askedJobs !== undefined && jobs < askedJobs)
    console.error(`Using --jobs ${jobs}: the memory holds no more copies of the large reader. --quick needs none.`);
  const progress = showProgress(process.stderr, process.stderr.isTTY ? await source.count?.() : undefined);
  const assessor = await createAssessor(jobs, !values.quick);
  let failures = 0;

  async function* counting(outcomes: AsyncIterable<Outcome>): AsyncGenerator<Outcome> {
    for await (const outcome of outcomes) {
      progress.advance();
      yield outcome;
    }
  }
  async function* printing(outcomes: AsyncIterable<Outcome>): AsyncGenerator<string> {
    for await (const outcome of outcomes) {
      if ('error' in outcome) failures++;
      if (process.stdout.isTTY) progress.clear();
      yield toJsonLine('error' in outcome ? outcome : { id: outcome.id, name: outcome.name, ...outcome.result });
    }
  }

  try {
    const outcomes = withAuthors(
      counting(
        assessInOrder(source.entries(), (input) => assessor.assess({ ...input, explain: values.explain }), jobs),
      ),
    );
    await pipeline(printing(outcomes), process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` has seen all that it wants.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw error;
  } finally {
    progress.clear();
    await assessor.close();
  }
  if (failures > 0)
    throw new Error(`${failures} of the output lines ${failures === 1 ? 'is an error' : 'are errors'}.`);
}
