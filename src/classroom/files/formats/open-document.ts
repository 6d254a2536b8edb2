import type { Allowance } from '../../input/allowance';
import { Refusal } from '../../input/problems';
import { Package } from './archive';
import { walkXml } from './markup';

/** Comments, footnotes, the words of tracked deletions, and what describes a picture. */
export const ASIDES = /^(annotation|note|tracked-changes|ruby-text|placeholder|hidden-text|forms)$/;

export async function openDocument(bytes: Uint8Array, allowance: Allowance): Promise<Package> {
  const parts = await Package.open(bytes, allowance);
  const manifest = 'META-INF/manifest.xml';
  if (!parts.has(manifest)) return parts;
  walkXml(await parts.read(manifest), {
    open(name) {
      if (name === 'encryption-data') throw new Refusal('password');
      return undefined;
    },
  });
  return parts;
}
