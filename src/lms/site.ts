import { isReaderPart } from '../worker/reader/parts.ts';

/** The build writes this JSON list of the files that the page needs, so that a copy can be made over HTTP. */
export const SITE_LIST = 'site-files.json';

/** A school may put its settings beside index.html. No release holds this file, so an update leaves it alone. */
export const SCHOOL_FILE = 'school.json';

export const NOTICES = 'licences.txt';

/** Gives the bytes of one file of the built site, such as "index.html". */
export type SiteReader = (path: string) => Promise<Uint8Array>;

/** The large reader's files are left out unless they are asked for. */
export async function listSite(read: SiteReader, { withReader = false } = {}): Promise<string[]> {
  const paths = JSON.parse(new TextDecoder().decode(await read(SITE_LIST))) as string[];
  return paths.filter((path) => withReader || !isReaderPart(path));
}

/** "assets/encoder-a1B2c3D4.bin" is the site's copy of "encoder.bin". Other files give undefined. */
export function modelNameOf(path: string): string | undefined {
  const stem = /assets\/([\w-]+)-[\w-]{8}\.bin$/.exec(path)?.[1];
  return stem && `${isReaderPart(path) ? 'reader/' : ''}${stem}.bin`;
}
