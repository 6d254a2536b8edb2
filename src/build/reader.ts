import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { READER_FILES } from '../engine/reader/files.ts';
import type { ReaderPart } from '../worker/reader/parts';

const fileOf = (name: string): string => `models/${name}`;

function partOf(name: string, isServed: boolean): ReaderPart {
  const contents = readFileSync(fileOf(name));
  const hash = createHash('sha256').update(contents).digest('base64url').slice(0, 8);
  const path = isServed ? fileOf(name) : name.replace(/^reader\/(.+)\.bin$/, `assets/$1-${hash}.bin`);
  return { name, path, bytes: contents.length };
}

/** Adds the large reader's files to the site, named by their contents, and lists them in `READER_PARTS`. */
export function readerParts(): Plugin {
  let parts: ReaderPart[] = [];
  return {
    name: 'redraft:reader-parts',
    config(_config, { command, mode }) {
      // The single file finds any parts in its own page. A site that is built without them never offers the reader.
      const hasReader = mode !== 'portable' && READER_FILES.every((name) => existsSync(fileOf(name)));
      parts = hasReader ? READER_FILES.map((name) => partOf(name, command === 'serve')) : [];
      return { define: { READER_PARTS: JSON.stringify(parts) } };
    },
    generateBundle() {
      for (const { name, path } of parts)
        this.emitFile({ type: 'asset', fileName: path, source: readFileSync(fileOf(name)) });
    },
  };
}
