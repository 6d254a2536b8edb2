import type { Answer, Found, LeftOut } from '../answer';
import type { Folder } from './documents/document';
import { answersOfFolder } from './documents/folder';
import type { FileProblem } from '../input/problems';
import { earlierRowTest, withoutRepeats, type Known } from './repeats';
import { answersOfTable } from './tables/answers';
import type { Table } from './tables/table';
import { joinWorksheet } from './worksheet-and-zip';

/** What some files hold, before the teacher has agreed to our reading of them. `answers` are from hand-in files. */
export interface Sources extends Found {
  tables: Table[];
  folders: Folder[];
}

export const NO_SOURCES: Sources = { tables: [], folders: [], answers: [], problems: [] };

export function joinSources(all: Sources[]): Sources {
  return {
    tables: all.flatMap(({ tables }) => tables),
    folders: all.flatMap(({ folders }) => folders),
    answers: all.flatMap(({ answers }) => answers),
    problems: all.flatMap(({ problems }) => problems),
  };
}

export interface FoundInSources extends Found {
  /** Left out because the class set, or an earlier file, has them already. */
  repeats: Answer[];
  /** Left out because they came with an earlier task. */
  earlierRows: Answer[];
  leftOut: LeftOut[];
}

/** A platform exports one activity at a time. A form, or a sheet of its responses, may run all term. */
const mayHoldEarlierTasks = ({ origin }: Table): boolean => origin === 'form' || origin === 'other';

/** `known` are the answers of the class set that these will join, and `earlier` those of other sets. */
export function answersOfSources(
  sources: Sources,
  known: readonly Known[] = [],
  earlier: readonly Known[] = [],
): FoundInSources {
  const tables = sources.tables.filter(({ isUsed }) => isUsed).map((table) => ({ table, ...answersOfTable(table) }));
  const folders = sources.folders.map(answersOfFolder);
  const { isJoined, withFacts } = joinWorksheet(
    tables.flatMap(({ answers, inFiles }) => [...answers, ...inFiles]),
    folders.flatMap(({ answers }) => answers),
    folders.flatMap(({ leftOut }) => leftOut),
  );
  const runningRows = tables.flatMap(({ table, answers }) => (mayHoldEarlierTasks(table) ? answers : []));
  const earlierRows = new Set(runningRows.length > 0 ? runningRows.filter(earlierRowTest(earlier)) : []);
  const files = [
    ...tables.map(({ answers }) => answers.filter((row) => !isJoined(row) && !earlierRows.has(row))),
    ...folders.map(({ answers }) => answers.map(withFacts)),
    ...sources.answers.map((answer) => [answer]),
  ];
  const inFiles = tables
    .flatMap(({ inFiles }) => inFiles.filter((row) => !isJoined(row)))
    .map(({ file, row, name, id }): FileProblem => ({ file, row, name: name || id, cause: 'only-a-file' }));
  return {
    ...withoutRepeats(files, known),
    earlierRows: [...earlierRows],
    leftOut: [...tables, ...folders].flatMap(({ leftOut }) => leftOut),
    problems: [...sources.problems, ...tables.flatMap(({ problems }) => problems), ...inFiles],
  };
}
