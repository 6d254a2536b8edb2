import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { makePortable, PORTABLE_FILE } from '../lms/portable';
import { readSiteFile } from '../node/site';

export async function html(args: string[]): Promise<void> {
  const options = { out: { type: 'string', default: PORTABLE_FILE }, reader: { type: 'boolean' } } as const;
  const { out, reader } = parseArgs({ args, options }).values;
  const page = await makePortable(readSiteFile, { withReader: reader });
  await writeFile(out, page);
  console.error(`Wrote ${out}: ${(page.length / 1e6).toFixed(1)} MB. Open it in a browser, with no network.`);
}
