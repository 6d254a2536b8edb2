import './import.css';
import { Fragment, useEffect, useState, type ReactElement } from 'react';
import { isAnswered } from '../../../../classroom/class-set';
import type { Answer } from '../../../../classroom/answer';
import { LIMITS, MEGABYTE } from '../../../../classroom/input/limits';
import { describeProblem, type FileProblem } from '../../../../classroom/input/problems';
import { announce } from '../../../shared/design/Announcer';
import { Button } from '../../../shared/design/Button';
import { classes } from '../../../shared/design/classes';
import { Choice } from '../../../shared/design/Field';
import { FileButton } from '../../../shared/design/FileButton';
import { Notice } from '../../../shared/design/Notice';
import { Table } from '../../../shared/design/Table';
import { t } from '../../../shared/language/t';
import { classFiles as words } from '../../../shared/messages/class-files';
import { shell } from '../../../shared/messages/shell';
import { teacher } from '../../../shared/messages/teacher';
import { ColumnChoice } from './ColumnChoice';
import { NameChoice } from './NameChoice';
import type { AnswerFilesState } from './useAnswerFiles';
import { Writers } from './Writers';

const ACCEPT = '.csv,.tsv,.xlsx,.ods,.txt,.md,.docx,.odt,.rtf,.pdf,.zip,.json,.html,.htm';
const PREVIEWED_ANSWERS = 5;
const MOST_LISTED_ANSWERS = 500;
/** A zip may hold any number of tables, and each one's choices are costly to draw. */
const MOST_TABLES_SHOWN = 30;
const LISTED_PROBLEMS = 100;
const PREVIEW_CHARACTERS = 300;

/** The whole window takes a drop, since a browser would leave the page to show a file that missed. */
function useDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setOver(type === 'dragover');
        if (type === 'drop') onFiles([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onFiles]);
  return isOver;
}

function Problems({ problems, hasAnswers }: { problems: FileProblem[]; hasAnswers: boolean }): ReactElement {
  return (
    <Notice tone="error" title={t(words.problems, { count: problems.length })}>
      <ul className="file-problems">
        {problems.slice(0, LISTED_PROBLEMS).map((problem, index) => (
          <li key={index}>{describeProblem(problem)}</li>
        ))}
      </ul>
      {problems.length > LISTED_PROBLEMS && <p>{t(words.andMore, { count: problems.length - LISTED_PROBLEMS })}</p>}
      {hasAnswers && <p>{t(words.problemsAdvice)}</p>}
    </Notice>
  );
}

function LeftOut({ files }: { files: AnswerFilesState }): ReactElement {
  const { repeats, earlierRows, keepsEarlierRows, leftOut } = files;
  return (
    <>
      {repeats > 0 && <Notice>{t(words.repeats, { count: repeats })}</Notice>}
      {earlierRows > 0 && !keepsEarlierRows && <Notice>{t(words.earlierRows.text, { count: earlierRows })}</Notice>}
      {earlierRows > 0 && (
        <Choice
          label={t(words.earlierRows.keep)}
          checked={keepsEarlierRows}
          onChange={() => files.keepEarlierRows(!keepsEarlierRows)}
        />
      )}
      {[...new Set(leftOut.map(({ why }) => why))].map((kind) => {
        const names = leftOut
          .filter(({ why }) => why === kind)
          .map(({ name, text }) => (text ? t(words.quoted, { name, text: text.slice(0, PREVIEW_CHARACTERS) }) : name));
        return <Notice key={kind}>{t(words.leftOut[kind], { names: names.join('; ') })}</Notice>;
      })}
    </>
  );
}

function Preview({ answers }: { answers: Answer[] }): ReactElement {
  const [shown, setShown] = useState(PREVIEWED_ANSWERS);
  const hasMarks = answers.some(({ mark }) => mark);
  return (
    <>
      <Table label={t(words.found)}>
        <thead>
          <tr>
            <th scope="col">{t(words.roles.name)}</th>
            <th scope="col">{t(words.roles.text)}</th>
            {hasMarks && <th scope="col">{t(words.roles.mark)}</th>}
          </tr>
        </thead>
        <tbody>
          {answers.slice(0, shown).map(({ name, id, part, text, mark }, index) => (
            <tr key={index}>
              <th scope="row">
                <span className="desk-clamp preview-name">
                  {name || (id ?? t(teacher.learner, { number: index + 1 }))}
                </span>
                {part && <span className="desk-clamp muted small preview-part">{part}</span>}
              </th>
              <td>
                <span className="desk-clamp">{text.slice(0, PREVIEW_CHARACTERS)}</span>
                {!text && <span className="badge neutral">{t(words.unanswered)}</span>}
              </td>
              {hasMarks && <td>{mark}</td>}
            </tr>
          ))}
        </tbody>
      </Table>
      {answers.length > shown && (
        <div className="row">
          <p className="muted small">{t(words.andMore, { count: answers.length - shown })}</p>
          {shown < MOST_LISTED_ANSWERS && (
            <Button variant="quiet" onClick={() => setShown(MOST_LISTED_ANSWERS)}>
              {t(words.showMore)}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** Takes files, shows what was found in them, and lets the teacher change our reading of each table. */
export function AnswerFiles({
  files,
  types = t(words.types),
}: {
  files: AnswerFilesState;
  types?: string;
}): ReactElement {
  const { tables, folders, answers, problems, repeats, status } = files;
  const isOver = useDrop(files.add);
  const hasFound = tables.length + answers.length + repeats > 0;
  const hasFiles = hasFound || problems.length + folders.length > 0;
  const summary = t(words.summary, {
    answers: answers.length,
    empty: answers.length - answers.filter(isAnswered).length,
  });
  useEffect(() => void (hasFiles && announce(summary)), [hasFiles, summary]);

  return (
    <>
      <div className={classes('drop-zone', isOver && 'is-over', hasFiles && 'is-small')}>
        {!hasFiles && <h2>{t(words.drop)}</h2>}
        {!hasFiles && <p className="muted">{types}</p>}
        <div className="row">
          <FileButton multiple accept={ACCEPT} variant={hasFiles ? undefined : 'primary'} onFiles={files.add}>
            {t(hasFiles ? words.more : words.choose)}
          </FileButton>
          {status === 'reading' && <Button onClick={files.cancel}>{t(shell.cancel)}</Button>}
          {hasFiles && (
            <Button variant="quiet" onClick={files.clear}>
              {t(words.clear)}
            </Button>
          )}
        </div>
        <p className="muted small" role="status">
          {status === 'reading'
            ? t(words.reading)
            : t(words.limits, {
                file: LIMITS.fileBytes / MEGABYTE,
                unpacked: LIMITS.upload.bytes / MEGABYTE,
                rows: LIMITS.rows,
              })}
        </p>
      </div>
      {status === 'failed' && <Notice tone="error">{t(words.failed)}</Notice>}
      {problems.length > 0 && <Problems problems={problems} hasAnswers={answers.length > 0} />}
      {hasFound && (
        <section className="card stack" aria-label={t(words.found)}>
          <div className="row spread">
            <h2>{t(words.found)}</h2>
            <span className="badge">{summary}</span>
          </div>
          <LeftOut files={files} />
          {tables.slice(0, MOST_TABLES_SHOWN).map((table, index) => (
            <ColumnChoice key={index} table={table} onChange={(changed) => files.changeTable(index, changed)} />
          ))}
          {tables.length > MOST_TABLES_SHOWN && (
            <p className="muted small">{t(words.moreTables, { count: tables.length - MOST_TABLES_SHOWN })}</p>
          )}
          {folders.map((folder, index) => (
            <Fragment key={index}>
              <NameChoice folder={folder} onChange={(changed) => files.changeFolder(index, changed)} />
              <Writers folder={folder} onChange={(changed) => files.changeFolder(index, changed)} />
            </Fragment>
          ))}
          {answers.length > 0 && <Preview answers={answers} />}
        </section>
      )}
    </>
  );
}
