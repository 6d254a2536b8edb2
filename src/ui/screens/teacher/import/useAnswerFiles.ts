import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { Answer, LeftOut } from '../../../../classroom/answer';
import type { Folder } from '../../../../classroom/files/documents/document';
import type { Known } from '../../../../classroom/files/repeats';
import { answersOfSources, joinSources, NO_SOURCES, type Sources } from '../../../../classroom/files/sources';
import type { Table } from '../../../../classroom/files/tables/table';
import { MAX_CHARACTERS } from '../../../../engine/assessment';
import { inBackground } from '../desk/background';

/** Its `answers` and `problems` include those of the tables and folders, as they are now read. */
export interface AnswerFilesState extends Sources {
  /** How many answers were left out because they are here already. */
  repeats: number;
  /** How many rows are in an earlier class set. */
  earlierRows: number;
  keepsEarlierRows: boolean;
  keepEarlierRows(keeps: boolean): void;
  leftOut: LeftOut[];
  status: 'idle' | 'reading' | 'failed';
  add(files: File[]): void;
  cancel(): void;
  clear(): void;
  changeTable(index: number, table: Table): void;
  changeFolder(index: number, folder: Folder): void;
}

/** The page stores and draws every answer, so it takes none that is far past what it can mark. */
const isTooLong = ({ text, drafts = [] }: Answer): boolean =>
  [text, ...drafts].some(({ length }) => length > MAX_CHARACTERS);

/** `known` are the answers that the class set has already, and `earlier` those of other sets. */
export function useAnswerFiles(known?: readonly Known[], earlier?: readonly Known[]): AnswerFilesState {
  const [sources, setSources] = useState(NO_SOURCES);
  const [reads, setReads] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  const [keepsEarlierRows, keepEarlierRows] = useState(false);
  const reading = useRef<AbortController>(undefined);

  const cancel = useCallback(() => {
    reading.current?.abort();
    reading.current = undefined;
  }, []);
  useEffect(() => cancel, [cancel]);

  const add = useCallback((files: File[]) => {
    const { signal } = (reading.current ??= new AbortController());
    setReads((count) => count + 1);
    setFailed(false);
    inBackground((jobs) => jobs.readFiles(files), signal)
      .then((read) => setSources((now) => joinSources([now, read])))
      .catch(() => setFailed(!signal.aborted))
      .finally(() => setReads((count) => count - 1));
  }, []);

  const found = useMemo(() => {
    const sifted = answersOfSources(sources, known, earlier);
    const { answers, problems, repeats, leftOut } = keepsEarlierRows ? answersOfSources(sources, known) : sifted;
    const tooLong = answers
      .filter(isTooLong)
      .map(({ file, row }) => ({ file, row, cause: 'answer-too-long' as const }));
    return {
      answers: answers.filter((answer) => !isTooLong(answer)),
      problems: [...problems, ...tooLong],
      repeats: repeats.length,
      earlierRows: sifted.earlierRows.length,
      leftOut,
    };
  }, [sources, known, earlier, keepsEarlierRows]);

  return {
    ...found,
    tables: sources.tables,
    folders: sources.folders,
    status: reads > 0 ? 'reading' : hasFailed ? 'failed' : 'idle',
    keepsEarlierRows,
    keepEarlierRows,
    add,
    cancel,
    clear: () => {
      cancel();
      setSources(NO_SOURCES);
      keepEarlierRows(false);
    },
    changeTable: (index, table) => setSources((now) => ({ ...now, tables: now.tables.with(index, table) })),
    changeFolder: (index, folder) => setSources((now) => ({ ...now, folders: now.folders.with(index, folder) })),
  };
}
