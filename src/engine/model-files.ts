/** Gives the bytes of one file of the models folder, such as "encoder.bin". */
export type ModelSource = (name: string) => Promise<Uint8Array>;

export class ModelError extends Error {
  override readonly name = 'ModelError';
}

/** Far above any model's size. It stops a damaged length from being believed. */
const MOST_BYTES = 2 ** 27;
const SLICE_BYTES = 2 ** 16;

const unpacked = new WeakMap<Uint8Array, Uint8Array>();

/** A slice at a time into one array: a Blob and a Response would hold the encoder four times over. */
async function gunzip(packed: Uint8Array): Promise<Uint8Array> {
  const size = new DataView(packed.buffer, packed.byteOffset, packed.length).getUint32(packed.length - 4, true);
  const contents = new Uint8Array(Math.min(size, MOST_BYTES));
  let [read, written] = [0, 0];
  await new ReadableStream({
    pull: (slices) =>
      read < packed.length ? slices.enqueue(packed.subarray(read, (read += SLICE_BYTES))) : slices.close(),
  })
    .pipeThrough<Uint8Array>(new DecompressionStream('gzip'))
    .pipeTo(
      new WritableStream({
        write(chunk: Uint8Array) {
          contents.set(chunk, written);
          written += chunk.length;
        },
      }),
    );
  return contents.subarray(0, written);
}

/** Frees a file and any unpacked copy now, where the browser can. Left to the collector, they would outlast the first check. */
export function release(bytes: Uint8Array): void {
  for (const { buffer } of [bytes, unpacked.get(bytes) ?? []].flat()) {
    if (buffer.byteLength > 0) (buffer as { transfer?(length: number): unknown }).transfer?.(0);
  }
}

/** Every model file is gzipped, so a host need not compress it, and its checksum catches a cut or damaged copy. */
export async function isSound(packed: Uint8Array): Promise<boolean> {
  const contents = await gunzip(packed).catch(() => undefined);
  // For `readModel`, which is about to ask.
  if (contents) unpacked.set(packed, contents);
  return contents !== undefined;
}

export async function readModel(source: ModelSource, name: string): Promise<Uint8Array> {
  const packed = await source(name).catch((cause: unknown) => {
    throw new ModelError(`The model file ${name} could not be read`, { cause });
  });
  try {
    const contents = unpacked.get(packed);
    // Each caller gets an array of its own, which it may release.
    unpacked.delete(packed);
    return contents ?? (await gunzip(packed));
  } catch (cause) {
    throw new ModelError(`The model file ${name} is damaged or incomplete`, { cause });
  }
}

export async function readModelText(source: ModelSource, name: string): Promise<string> {
  return new TextDecoder().decode(await readModel(source, name));
}

export async function readModelJson<Contents>(source: ModelSource, name: string): Promise<Contents> {
  return JSON.parse(await readModelText(source, name)) as Contents;
}
