import { startBackend } from '../backend';
import { ErrorHeads, rowsAt } from '../encoder/heads';
import { Network } from '../encoder/network';
import { readingCache, type Opinion } from '../encoder/reading';
import { Weights } from '../encoder/weights';
import { readModel, release, type ModelSource } from '../model-files';
import { BytePairs } from './byte-pairs';
import { READER_FILES } from './files';
import { readerInput } from './input';

export { READER_FILES };

/** The large model. It reads a passage's sentences together, each given as its tokens' text. */
export type Reader = (passage: string[][]) => Opinion[];

/** Copies what it needs from one part, and frees the part, so that the weights are never in memory twice. */
async function fromPart<Taken>(source: ModelSource, name: string, take: (weights: Weights) => Taken): Promise<Taken> {
  const file = await readModel(source, name);
  const taken = take(new Weights(file));
  release(file);
  return taken;
}

export async function loadReader(source: ModelSource): Promise<Reader> {
  await startBackend();
  const [first = '', ...rest] = READER_FILES;
  const { network, heads, bytePairs } = await fromPart(source, first, (weights) => ({
    network: new Network(weights),
    heads: new ErrorHeads(weights),
    bytePairs: new BytePairs(weights.settings.pieces),
  }));
  for (const name of rest) await fromPart(source, name, (weights) => network.extend(weights));

  function read(passage: string[][]): Opinion[] {
    const input = readerInput(passage, bytePairs);
    const { errors, diagnoses } = heads.read(rowsAt(network.states([input]), input.slots, network.width));
    let end = 0;
    return passage.map(({ length }) => {
      const start = end;
      end += length + 1;
      return { errors: errors.slice(start, end), diagnoses: diagnoses.slice(start, end) };
    });
  }

  const cache = readingCache<Opinion[]>();
  return (passage) => cache.remember(JSON.stringify(passage), () => read(passage));
}
