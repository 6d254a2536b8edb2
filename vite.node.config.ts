import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import './scripts/kernels.js';

/** The command and the library. Whatever is not a runtime dependency is bundled in. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: {
        redraft: 'src/cli/redraft.ts',
        thread: 'src/cli/assess/thread.ts',
        'pdf-thread': 'src/cli/assess/pdf-thread.ts',
        library: 'src/node/library.ts',
        browser: 'src/library/browser.ts',
      },
      // One flat folder, so that every chunk is as far from the package's root as src/node is.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
