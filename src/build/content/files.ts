import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';

/** The text of each file, by its path inside `content`. */
export type Files = ReadonlyMap<string, string>;

export function readContent(): Files {
  const paths = readdirSync('content', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json'));
  // The decoder drops the byte order mark that Notepad may write, as the build does.
  const read = (path: string): string => new TextDecoder().decode(readFileSync(`content/${path}`));
  return new Map(paths.sort().map((path) => [path.replaceAll('\\', '/'), read(path)]));
}

export function pathsIn(files: Files, folder: string): string[] {
  return [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
}

export function mistake(path: string, ...details: string[]): string {
  return [`content/${path}`, ...details.filter(Boolean)].join(': ');
}

function causeOf(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === 'never') return 'there is no such field';
  return issue.input === undefined ? 'is missing' : issue.message;
}

/** A file's data. If it does not fit the schema, the causes are added to `mistakes` instead. */
export function parseFile<Data>(
  files: Files,
  path: string,
  schema: v.GenericSchema<unknown, Data>,
  mistakes: string[],
): Data | undefined {
  const text = files.get(path) ?? '';
  try {
    const result = v.safeParse(schema, JSON.parse(text));
    if (result.success) return result.output;
    for (const issue of result.issues) {
      // An item of a list is easier to find by its id than by its position.
      const place = issue.path?.map(({ key, value }) => (v.is(v.object({ id: v.string() }), value) ? value.id : key));
      mistakes.push(mistake(path, place?.join('.') ?? '', causeOf(issue)));
    }
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position ? `line ${text.slice(0, Number(position)).split('\n').length}` : '';
    mistakes.push(mistake(path, line, files.has(path) ? `not valid JSON: ${String(error)}` : 'the file is missing'));
  }
  return undefined;
}
