import { basename, resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { LANGUAGE_FILES } from '../worker/service/messages.ts';

const FRAME = normalizePath(resolve('src/ui/screens/embed/EmbedScreen.tsx'));
const LIST = /\bFRAME_PARTS\b/g;

function reachedFrom(starts: string[], next: (name: string) => readonly string[]): Set<string> {
  const reached = new Set(starts);
  for (const name of reached) for (const other of next(name)) reached.add(other);
  return reached;
}

/**
 * Tells src/ui/screens/embed/parts.ts of every script and style sheet that a frame can come to import, however deep.
 * Languages are left out: the chosen one is loaded whole before anything is drawn.
 */
export function frameParts(): Plugin {
  return {
    name: 'redraft:frame-parts',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const filesOf = (ids: Set<string>): Set<string> =>
          reachedFrom(
            chunks.filter(({ moduleIds }) => moduleIds.some((id) => ids.has(id))).map(({ fileName }) => fileName),
            (name) => {
              const chunk = bundle[name] as Partial<Rolldown.OutputChunk> | undefined;
              return [...(chunk?.imports ?? []), ...(chunk?.viteMetadata?.importedCss ?? [])];
            },
          );
        const modules = reachedFrom([FRAME], (id) => {
          const module = this.getModuleInfo(id);
          return module ? [...module.importedIds, ...module.dynamicallyImportedIds] : [];
        });
        // Not every module's chunk: a library's index also reaches modules that only other screens use.
        const lazy = new Set([...modules].flatMap((id) => this.getModuleInfo(id)?.dynamicallyImportedIds ?? []));
        const atStart = filesOf(new Set([FRAME]));
        const parts = [...filesOf(lazy)]
          .filter((path) => !atStart.has(path))
          .map((path) => basename(path))
          .filter((name) => !name.startsWith(LANGUAGE_FILES));

        const reader = chunks.find(({ code }) => code.match(LIST));
        if (!reader || parts.length === 0) throw new Error('A frame would not be told of its lazy parts');
        // The name of the reader's file changes with any part's, since it imports them all.
        reader.code = reader.code.replace(LIST, () => JSON.stringify(parts));
      },
    },
  };
}
