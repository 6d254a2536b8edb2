import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..', '..');

/** Puts figures between `<!-- name -->` and `<!-- /name -->` in a page, such as docs/hints.md, and returns them. */
export function writeFigures(page: string, name: string, figures: string): string {
  const [path, opening, closing] = [join(ROOT, page), `<!-- ${name} -->`, `<!-- /${name} -->`];
  const doc = readFileSync(path, 'utf8');
  const [start, end] = [doc.indexOf(opening), doc.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`${page} lacks the markers ${opening} and ${closing}.`);
  writeFileSync(path, `${doc.slice(0, start)}${opening}\n\n${figures}\n\n${doc.slice(end)}`);
  return figures;
}
