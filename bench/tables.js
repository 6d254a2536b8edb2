// Writes what the benchmarks measure into docs/speed.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const DOC = 'docs/speed.md';
const MEASURED = /^Measured on (.+): (`.+`)\.$/gm;
const GROUPS_HEADER = ['Group', 'Measure', 'Redraft', 'harper.js', 'Ratio'];

export const MACHINE = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, in Node ${process.versions.node}`;

export const lineOf = (cells, width = cells.length) =>
  `| ${Array.from({ length: width }, (_, at) => cells[at] ?? '').join(' | ')} |`;

export const headOf = (titles) => [lineOf(titles), lineOf(titles.map(() => '---'))];

export const groupLine = (group, row) => lineOf([`\`${group}\``, ...row], GROUPS_HEADER.length);

/** `change` is given what stands between the two markers of this name. */
export function rewrite(name, change) {
  const [doc, opening, closing] = [readFileSync(DOC, 'utf8'), `<!-- ${name} -->`, `<!-- /${name} -->`];
  const [start, end] = [doc.indexOf(opening), doc.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`${DOC} lacks the markers ${opening} and ${closing}.`);
  const old = doc.slice(start + opening.length, end);
  writeFileSync(DOC, `${doc.slice(0, start)}${opening}\n\n${change(old)}\n\n${doc.slice(end)}`);
}

/** The table with one group's rows replaced. Under it, each machine is named with the groups that it measured. */
export function withGroup(old, allGroups, group, rows, machine) {
  const linesOf = (name) =>
    name === group
      ? rows.map((row) => groupLine(group, row))
      : old.split('\n').filter((line) => line.startsWith(`| \`${name}\` |`));
  const machineOf = (name) =>
    name === group ? machine : [...old.matchAll(MEASURED)].find((found) => found[2].includes(`\`${name}\``))?.[1];
  const notes = [...new Set(allGroups.map(machineOf).filter(Boolean))].map((each) => {
    const names = allGroups.filter((name) => machineOf(name) === each);
    return `Measured on ${each}: ${names.map((name) => `\`${name}\``).join(', ')}.`;
  });
  return [[...headOf(GROUPS_HEADER), ...allGroups.flatMap(linesOf)].join('\n'), ...notes].join('\n\n');
}
