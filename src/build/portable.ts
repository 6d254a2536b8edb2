import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { PORTABLE_CODE } from '../lms/portable.ts';
import { withPolicy } from './content-policy.ts';

const ENTRY = '/src/ui/portable/main.tsx';
const STAND_INS = new Map(
  [
    ['src/ui/state/workers/start.ts', 'src/ui/portable/start-workers.ts'],
    ['src/worker/downloads.ts', 'src/worker/given-models.ts'],
  ].map((pair) => pair.map((path) => normalizePath(resolve(path))) as [string, string]),
);

/** Replaces the two modules that would fetch other files, and starts at the passphrase. */
export function standIns(): Plugin {
  return {
    name: 'redraft:stand-ins',
    enforce: 'pre',
    transformIndexHtml: { order: 'pre', handler: (html) => html.replace('/src/ui/main.tsx', ENTRY) },
    load: (id) => (STAND_INS.has(id) ? `export * from ${JSON.stringify(STAND_INS.get(id))};` : undefined),
  };
}

function inlined(files: Rolldown.RolldownOutput['output']): string {
  const contentOf = (name: string): string => {
    const file = files.find(({ fileName }) => fileName === name);
    if (!file) throw new Error(`The single file's build has no ${name}`);
    return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
  };
  // Inside a script element, these would end it or change how it is parsed. They occur only in strings and patterns.
  const scriptOf = (name: string): string => contentOf(name).replace(/<(?=\/script|!--)/gi, '\\x3C');
  if (files.length !== 3) throw new Error(`The single file would lack some of: ${files.map((file) => file.fileName)}`);
  return contentOf('index.html')
    .replace(/<link rel="apple-touch-icon"[^>]*>/, '')
    .replace('./icon.svg', `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`)
    .replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/, (_, name: string) => `<style>${contentOf(name)}</style>`)
    .replace(
      /<script type="module"[^>]*src="\.\/([^"]+)">/,
      (_, name: string) => `<script type="module">${scriptOf(name)}`,
    );
}

/** Builds the page again in the mode "portable", and adds it to the site as one file that lacks only the models. */
export function portableCode(): Plugin {
  return {
    name: 'redraft:portable-code',
    async generateBundle() {
      const { output } = (await build({
        mode: 'portable',
        logLevel: 'error',
        worker: { format: 'iife' },
        build: {
          write: false,
          assetsInlineLimit: Infinity,
          cssCodeSplit: false,
          modulePreload: false,
          reportCompressedSize: false,
          rolldownOptions: { output: { codeSplitting: false } },
        },
      })) as Rolldown.RolldownOutput;
      this.emitFile({ type: 'asset', fileName: PORTABLE_CODE, source: withPolicy(inlined(output), 'data:') });
    },
  };
}
