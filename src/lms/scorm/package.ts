import { strToU8, zipSync, type Zippable } from 'fflate';
import { MIN_SCORED_WORDS } from '../../engine/assessment';
import type { Level } from '../../engine/scales';
import { idFrom } from '../../storage/collection';
import { wordingOf } from '../../storage/own-words';
import { LANGUAGE_FILES } from '../../worker/service/messages';
import { embedAddress, type EmbedOptions } from '../embed-address';
import { escapeMarkup, inlineJson } from '../markup';
import { listSite, NOTICES, type SiteReader } from '../site';
import { LAUNCH_PAGE, manifestOf } from './manifest';
import { LAUNCHER, LAUNCHER_NOTICES, SETTINGS_ELEMENT, type LaunchSettings, type Standard } from './settings';

export interface PackageOptions extends Pick<EmbedOptions, 'task' | 'theme'> {
  standard: Standard;
  /** Without a target, the grade is for completion. */
  target?: Level;
  /** The address of a hosted copy, which makes the package a thin one. */
  hosted?: string;
  /** Puts the large reader in a self-contained package. */
  withReader?: boolean;
  /** Offline, a page has only the languages that were chosen. With this, the others are left out. */
  onLanguageMissing?: () => void;
}

const SITE = 'site/';
const ALREADY_PACKED = /\.(bin|woff2|png)$/;

function launchPage(title: string, theme: string, settings: LaunchSettings): string {
  return `<!doctype html>
<html lang="en" data-theme="${theme}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeMarkup(title)}</title>
    <link rel="stylesheet" href="${LAUNCHER.style}" />
  </head>
  <body>
    <script type="application/json" id="${SETTINGS_ELEMENT}">${inlineJson(settings)}</script>
    <script src="${LAUNCHER.script}" charset="utf-8"></script>
  </body>
</html>
`;
}

/** Both kinds of package are a launch page that frames the tutor. A self-contained one also holds the site. */
export async function makePackage(options: PackageOptions, read: SiteReader): Promise<Uint8Array> {
  const { task, theme, standard, target, hosted, withReader, onLanguageMissing } = options;
  const title = task?.title.trim() || 'Redraft';
  const id = idFrom(task?.id ?? '');
  const reader = hosted || withReader ? undefined : 'off';
  const frame = embedAddress(hosted ?? `${SITE}index.html`, { task, theme, save: 'off', handin: 'host', reader });
  const grading = { minWords: Math.max(MIN_SCORED_WORDS, task?.words?.min ?? 0), target };
  const rules = { grading, minutes: task?.minutes ?? null, showsLevel: task?.help !== 'none' };
  const page = launchPage(title, theme ?? 'system', { id, standard, ...rules, wording: wordingOf(task), frame });

  const launcher: string[] = Object.values(LAUNCHER);
  const site = hosted
    ? []
    : (await listSite(read, { withReader })).filter((path) => ![NOTICES, LAUNCHER_NOTICES, ...launcher].includes(path));
  const copy =
    (folder: string) =>
    async (path: string): Promise<(readonly [string, Uint8Array])[]> => {
      try {
        return [[folder + path, await read(path)] as const];
      } catch (error) {
        if (!onLanguageMissing || !path.includes(LANGUAGE_FILES)) throw error;
        onLanguageMissing();
        return [];
      }
    };
  const files = new Map([
    [LAUNCH_PAGE, strToU8(page)] as const,
    [NOTICES, await read(hosted ? LAUNCHER_NOTICES : NOTICES)] as const,
    ...(await Promise.all([...launcher.map(copy('')), ...site.map(copy(SITE))])).flat(),
  ]);

  const zip: Zippable = { 'imsmanifest.xml': strToU8(manifestOf(standard, id, title, [...files.keys()])) };
  for (const [path, bytes] of files) zip[path] = [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 6 }];
  return zipSync(zip);
}
