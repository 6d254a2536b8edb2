import './library.css';
import type { ReactElement } from 'react';
import type { Example } from '../../../engine/teaching/exercises';
import { classes } from '../../shared/design/classes';
import { wordChanges } from '../../shared/feedback/word-changes';
import { RichText } from '../../shared/language/RichText';
import { t } from '../../shared/language/t';
import { lessonAddress } from '../../shared/lessons/address';
import { ENGLISH } from '../../shared/lessons/Prose';
import { lessons } from '../../shared/messages/lessons';
import type { Entry } from './catalogue';

/** A mistake as a teacher would mend it. It only decorates the link, which the lesson's name describes. */
function Mended({ wrong, right }: Example): ReactElement {
  return (
    <span className="tile-specimen" aria-hidden {...ENGLISH}>
      {wordChanges(wrong, right).map(({ kind, text }, at) => {
        if (kind === 'same') return text;
        const Mark = kind === 'added' ? 'ins' : 'del';
        return [<Mark key={at}>{text.trimEnd()}</Mark>, text.slice(text.trimEnd().length)];
      })}
    </span>
  );
}

function Tile({ entry, texts }: { entry: Entry; texts: number | undefined }): ReactElement {
  return (
    <a className={`tile tile-${entry.shelf} tile-${entry.level}`} href={lessonAddress(entry.id)}>
      <span className="tile-head">
        {entry.shelf === 'pairs' ? (
          <strong {...ENGLISH}>
            {entry.words[0]} <span className="muted">/</span> {entry.words[1]}
          </strong>
        ) : (
          <strong>
            <RichText message={entry.name} />
          </strong>
        )}{' '}
        <span className="tile-level">{entry.level}</span>
      </span>
      {entry.shelf === 'writing' && <span className="small">{t(entry.rule)}</span>}
      {entry.shelf === 'rules' && entry.example && <Mended {...entry.example} />}
      {texts && <span className="badge warning">{t(lessons.inTexts, { count: texts })}</span>}
    </a>
  );
}

/** `mine` has the number of the learner's texts that needed each lesson. */
export function Tiles({ entries, mine }: { entries: Entry[]; mine?: Map<string, number> }): ReactElement {
  const shelf = entries[0]?.shelf;
  return (
    <ul className={classes('tiles plain-list', entries.every((entry) => entry.shelf === shelf) && `tiles-${shelf}`)}>
      {entries.map((entry) => (
        <li key={entry.id}>
          <Tile entry={entry} texts={mine?.get(entry.id)} />
        </li>
      ))}
    </ul>
  );
}
