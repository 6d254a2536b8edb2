import { build, type Plugin, type Rolldown } from 'vite';
import { LAUNCHER, LAUNCHER_NOTICES } from '../lms/scorm/settings.ts';
import { browserFloor } from './floor/plugin.ts';
import { noticesFor } from './notices.ts';

const LAUNCHER_KEYS = /^(launcher|whose|embed\.earlier|handIn\.copy)\./;

/** The launch page holds every language, so it takes only its own messages from each. */
const ownMessages: Plugin = {
  name: 'redraft:launcher-messages',
  enforce: 'pre',
  transform(json, id) {
    if (!/\/content\/translations\/\w+\.json$/.test(id)) return undefined;
    const messages = Object.entries(JSON.parse(json) as object).filter(([key]) => LAUNCHER_KEYS.test(key));
    return JSON.stringify(Object.fromEntries(messages));
  },
};

/** Adds the script and style of a SCORM package's launch page to the site, as two files that need no others. */
export function scormLauncher(): Plugin {
  return {
    name: 'redraft:scorm-launcher',
    async generateBundle() {
      const [built] = (await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        plugins: [browserFloor(), ownMessages],
        // The fonts alone would fill a thin package.
        css: {
          postcss: { plugins: [{ postcssPlugin: 'no-fonts', AtRule: { 'font-face': (rule) => void rule.remove() } }] },
        },
        build: { write: false, lib: { entry: 'src/ui/launcher/main.ts', formats: ['iife'], name: 'launcher' } },
      })) as Rolldown.RolldownOutput[];
      for (const file of built?.output ?? []) {
        const [fileName, source] = file.type === 'chunk' ? [LAUNCHER.script, file.code] : [LAUNCHER.style, file.source];
        this.emitFile({ type: 'asset', fileName, source });
      }
      this.emitFile({ type: 'asset', fileName: LAUNCHER_NOTICES, source: noticesFor(built?.output ?? []) });
    },
  };
}
