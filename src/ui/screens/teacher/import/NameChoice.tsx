import type { ReactElement } from 'react';
import type { Folder } from '../../../../classroom/files/documents/document';
import type { NamePlace } from '../../../../classroom/files/documents/path-names';
import { Select } from '../../../shared/design/Field';
import { t } from '../../../shared/language/t';
import { classFiles as words } from '../../../shared/messages/class-files';
import { Ambiguities } from './Ambiguities';

const SAMPLE_NAMES = 3;

function labelOf({ place, names }: NamePlace): string {
  const samples = [...new Set(names.filter(Boolean))].slice(0, SAMPLE_NAMES).join(', ');
  const isFolder = place !== 'file' && place !== 'before-dash' && place !== 'after-dash';
  return t(words.namePlaces[isFolder ? 'folder' : place], { names: samples });
}

/** Which part of the documents' paths is the learner's name. */
export function NameChoice({
  folder,
  onChange,
}: {
  folder: Folder;
  onChange(folder: Folder): void;
}): ReactElement | null {
  const { file, places, ambiguities } = folder;
  if (places.length < 2) return null;
  const choose = (chosen: string): void => {
    const reordered = places.toSorted((a, b) => Number(b.place === chosen) - Number(a.place === chosen));
    onChange({ ...folder, places: reordered, ambiguities: [] });
  };
  return (
    <div className="stack tight">
      <Ambiguities ambiguities={ambiguities} onAgree={() => onChange({ ...folder, ambiguities: [] })} />
      <Select
        label={file ? t(words.namesIn, { zip: file }) : t(words.namesOfWriters)}
        value={places[0]?.place}
        onChange={({ target }) => choose(target.value)}
      >
        {places
          .toSorted((a, b) => b.score - a.score)
          .map((place) => (
            <option key={place.place} value={place.place}>
              {labelOf(place)}
            </option>
          ))}
      </Select>
    </div>
  );
}
