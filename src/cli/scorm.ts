import { readFile, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { readSharedFile, type SharedFileProblem } from '../classroom/shared-file';
import { TASK_FILE } from '../classroom/task-file';
import { decodeTask } from '../storage/task-link';
import { LEVELS } from '../engine/scales';
import { siteAddress, webAddress } from '../lms/embed-address';
import { makePackage } from '../lms/scorm/package';
import { STANDARDS } from '../lms/scorm/settings';
import { readSiteFile } from '../node/site';
import type { Task } from '../storage/task';
import { UsageError } from '../node/failure';

const TASK_PROBLEMS: Record<SharedFileProblem, string> = {
  'too-big': 'is too large to be a task',
  'other-kind': "is not a task. Save one from the teacher's desk",
  newer: 'was made by a newer Redraft. Update this one',
  damaged: "is damaged, or is not a task from the teacher's desk",
};

function oneOf<T extends string>(option: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each === value.toUpperCase());
  if (!choice) throw new UsageError(`${option} takes one of ${choices.join(', ')}, not "${value}".`);
  return choice;
}

async function readTask(fileOrLink: string): Promise<Task> {
  const link = webAddress(fileOrLink);
  const read = link
    ? decodeTask(/[?&]t(?:ask)?=([^&]*)/.exec(link.hash)?.[1] ?? '')
    : readSharedFile(TASK_FILE, await readFile(fileOrLink));
  if ('problem' in read) throw new Error(`${link ? 'The link' : fileOrLink} ${TASK_PROBLEMS[read.problem]}.`);
  return 'task' in read ? read.task : read.value;
}

export async function scorm(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const options = {
    out: text,
    task: text,
    standard: text,
    target: text,
    hosted: text,
    reader: { type: 'boolean' },
  } as const;
  const { values } = parseArgs({ args, options });
  if (!values.out) throw new UsageError('Say where to write the package: redraft scorm --out FILE.zip');
  const standard = oneOf('--standard', values.standard ?? '1.2', STANDARDS);
  const target = values.target === undefined ? undefined : oneOf('--target', values.target, LEVELS);
  const hosted = values.hosted === undefined ? undefined : siteAddress(values.hosted);
  if (values.hosted !== undefined && !hosted) {
    throw new UsageError(`--hosted takes an address such as https://school.example/redraft/, not "${values.hosted}".`);
  }

  const task = values.task === undefined ? null : await readTask(values.task);
  const zip = await makePackage({ task, standard, target, hosted, withReader: values.reader }, readSiteFile);
  await writeFile(values.out, zip);
  console.error(`Wrote ${values.out}: SCORM ${standard}, ${Math.ceil(zip.length / 1000).toLocaleString('en')} kB`);
  if (standard === '2004') console.error("For Moodle, use --standard 1.2: Moodle's report never shows a 2004 answer.");
}
