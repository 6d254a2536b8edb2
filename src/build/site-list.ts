import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';
import { PORTABLE_CODE } from '../lms/portable.ts';
import { SITE_LIST } from '../lms/site.ts';

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}

/** Lists the files that the page needs. The service worker is written later, so it is in no list and no SCORM package. */
export function siteList(): Plugin {
  return {
    name: 'redraft:site-list',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const files = [...Object.keys(bundle), ...filesIn(this.environment.config.publicDir)]
          .filter((path) => path !== PORTABLE_CODE)
          .sort();
        this.emitFile({ type: 'asset', fileName: SITE_LIST, source: JSON.stringify(files) });
      },
    },
  };
}
