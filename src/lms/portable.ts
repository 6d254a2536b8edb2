import { strFromU8, strToU8 } from 'fflate';
import { isReaderPart } from '../worker/reader/parts.ts';
import { escapeMarkup } from './markup.ts';
import { listSite, modelNameOf, NOTICES, type SiteReader } from './site.ts';

export const PORTABLE_FILE = 'redraft.html';
/** The site holds the file's code without its models, so that a release has each model once. */
export const PORTABLE_CODE = 'one-file.txt';

const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));

/** The whole tutor as one page, made from the files of the built site. */
export async function makePortable(read: SiteReader, { withReader = false } = {}): Promise<Uint8Array> {
  const models = (await listSite(read, { withReader })).filter((path) => modelNameOf(path));
  const blocks = await Promise.all(
    models.map(async (path) => {
      // Each goes to a worker of its own.
      const label = `data-${isReaderPart(path) ? 'reader' : 'model'}="${modelNameOf(path)}"`;
      return `<script type="text/plain" ${label}>${toBase64(await read(path))}</script>`;
    }),
  );
  const notices = `<pre hidden>${escapeMarkup(strFromU8(await read(NOTICES)))}</pre>`;
  const code = strFromU8(await read(PORTABLE_CODE));
  const end = code.lastIndexOf('</body>');
  if (end < 0) throw new Error(`${PORTABLE_CODE} is cut short`);
  return strToU8([code.slice(0, end), notices, ...blocks, code.slice(end)].join('\n'));
}
