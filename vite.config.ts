import { readdirSync, statSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type PluginOption } from 'vite';
import './scripts/kernels.js';
import { contentPolicy } from './src/build/content-policy.ts';
import { browserFloor } from './src/build/floor/plugin.ts';
import { frameParts } from './src/build/frame-parts.ts';
import { scormLauncher } from './src/build/launcher.ts';
import { collectNotices, notices } from './src/build/notices.ts';
import { chunkFileNames, offline } from './src/build/offline.ts';
import { portableCode, standIns } from './src/build/portable.ts';
import { readerParts } from './src/build/reader.ts';
import { siteList } from './src/build/site-list.ts';
import { startNote } from './src/build/start-note.ts';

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
