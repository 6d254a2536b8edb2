import { useMemo, type ReactElement } from 'react';
import type { Folder } from '../../../../classroom/files/documents/document';
import { nameLineOf } from '../../../../classroom/files/documents/name-line';
import { writersOf } from '../../../../classroom/files/documents/writers';
import { Choice, TextField } from '../../../shared/design/Field';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { classFiles } from '../../../shared/messages/class-files';

const words = classFiles.writers;
const MOST_ASKED = 60;
const OPENING_CHARACTERS = 90;

/** Asks whose each document is, where nothing in it says so. */
export function Writers({ folder, onChange }: { folder: Folder; onChange(folder: Folder): void }): ReactElement {
  const { documents, usesNameLines } = folder;
  const written = useMemo(() => writersOf(folder), [folder]);
  const unnamed = written.flatMap((file, index) => (file.isUnnamed ? { ...file, index } : []));
  const hasNameLines = written.some(({ text, platformIds }) => !platformIds?.moodleParticipant && nameLineOf(text));
  const type = (index: number, typedName: string): void =>
    onChange({ ...folder, documents: documents.map((each, at) => (at === index ? { ...each, typedName } : each)) });
  return (
    <>
      {hasNameLines && (
        <Choice
          label={t(words.usesNameLines)}
          checked={usesNameLines}
          onChange={() => onChange({ ...folder, usesNameLines: !usesNameLines })}
        />
      )}
      {unnamed.length > 0 && (
        <div className="stack tight file-ambiguities">
          <Notice tone="warning" title={t(words.title, { count: unnamed.length })}>
            {t(words.text)}
          </Notice>
          {unnamed.slice(0, MOST_ASKED).map(({ index, path, text, typedName = '' }) => (
            <TextField
              key={index}
              label={t(words.whose, { file: path.replaceAll('\uFFFD', '?') })}
              hint={
                text
                  ? t(words.opening, {
                      text: [...text.slice(0, 2 * OPENING_CHARACTERS)].slice(0, OPENING_CHARACTERS).join(''),
                    })
                  : undefined
              }
              autoComplete="off"
              value={typedName}
              onChange={({ target }) => type(index, target.value)}
            />
          ))}
          {unnamed.length > MOST_ASKED && (
            <p className="muted small">{t(classFiles.andMore, { count: unnamed.length - MOST_ASKED })}</p>
          )}
        </div>
      )}
    </>
  );
}
