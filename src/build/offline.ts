import type { Plugin, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { LANGUAGE_FILES } from '../worker/service/messages.ts';

/** Marks the chunk of each translation, which is kept offline only once used. */
export function chunkFileNames({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const language = /\/content\/translations\/(\w+)\.json$/.exec(facadeModuleId ?? '')?.[1];
  return language ? `assets/${LANGUAGE_FILES}${language}-[hash].js` : 'assets/[name]-[hash].js';
}

/** The web app manifest, and the service worker with the list of every file that the site needs offline. */
export function offline(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/worker/service',
    filename: 'sw.ts',
    // The page registers the worker itself, and never inside a frame.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      globIgnores: ['one-file.txt', 'assets/reader-*.bin'],
      maximumFileSizeToCacheInBytes: 2 ** 30,
    },
    manifest: {
      name: 'Redraft',
      short_name: 'Redraft',
      description: 'A writing tutor for learners of English. Your writing stays on your device.',
      background_color: '#f7f4ed',
      theme_color: '#0d6566',
      categories: ['education'],
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}
