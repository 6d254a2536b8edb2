import { readdirSync, statSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type PluginOption } from 'vite';
import './scripts/kernels.js';
import { contentPolicy } from './src/build/content-policy';
import { browserFloor } from './src/build/floor/plugin';
import { frameParts } from './src/build/frame-parts';
import { scormLauncher } from './src/build/launcher';
import { collectNotices, notices } from './src/build/notices';
import { chunkFileNames, offline } from './src/build/offline';
import { portableCode, standIns } from './src/build/portable';
import { readerParts } from './src/build/reader';
import { siteList } from './src/build/site-list';
import { startNote } from './src/build/start-note';

const modelBytes = readdirSync('models')
  .filter((name) => name.endsWith('.bin'))
  .reduce((total, name) => total + statSync(`models/${name}`).size, 0);

const sitePlugins = (): PluginOption[] => [
  portableCode(),
  scormLauncher(),
  notices(),
  frameParts(),
  siteList(),
  offline(),
  contentPolicy(),
];

// The mode "portable" is the single file's, which the site's build runs.
export default defineConfig(({ mode }) => ({
  // Relative addresses let the site run from any folder, as a learning platform requires.
  base: './',
  plugins: [react(), browserFloor(), startNote(), readerParts(), mode === 'portable' ? standIns() : sitePlugins()],
  define: { MODEL_BYTES: modelBytes },
  worker: { format: 'es', plugins: () => [browserFloor(), collectNotices(), mode === 'portable' && standIns()] },
  build: {
    outDir: 'dist/site',
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { chunkFileNames } },
  },
}));
