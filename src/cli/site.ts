import { parseArgs } from 'node:util';
import { writeSite } from '../node/site';
import { UsageError } from '../node/failure';

export async function site(args: string[]): Promise<void> {
  const { out } = parseArgs({ args, options: { out: { type: 'string' } } }).values;
  if (!out) throw new UsageError('Say where to write the site: redraft site --out FOLDER');
  await writeSite(out);
  console.error(`Wrote the site to ${out}. Copy that folder to any web host.`);
}
