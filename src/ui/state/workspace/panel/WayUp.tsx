import type { ReactElement } from 'react';
import { LEVELS, type Level } from '../../../../engine/scales';
import type { Guidance } from '../../../../engine/teaching/advice/guidance';
import { STRUCTURES } from '../../../../engine/teaching/advice/structure-list';
import { structuresToTry } from '../../../../engine/teaching/advice/structures';
import { t } from '../../../shared/language/t';
import { guidance as words } from '../../../shared/messages/teaching';
import { Spotlight } from './Spotlight';
import { RichText } from '../../../shared/language/RichText';

function LevelName({ level }: { level: Level }): ReactElement {
  return <span className={`chip-level level-${level}`}>{level}</span>;
}

function ToTry({ guidance, level }: { guidance: Guidance; level: Level }): ReactElement | null {
  const toTry = structuresToTry(guidance.structures, level, guidance.kind);
  if (toTry.length === 0) return null;
  return (
    <section className="stack tight">
      <h3>{t(words.toTry)}</h3>
      <ul className="plain-list stack tight">
        {toTry.map(({ structure, example }) => (
          <li key={structure.id} className="example">
            <p>
              <LevelName level={structure.level} />{' '}
              <strong>
                <RichText message={structure.name} />
              </strong>
            </p>
            <p className="excerpt" lang="en" dir="ltr">
              {example}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Two structures from the next level, where the text has a level, and those that it already uses. */
export function WayUp({ guidance, level }: { guidance: Guidance; level: Level | null }): ReactElement {
  const used = STRUCTURES.flatMap((structure) => {
    const places = guidance.structures.find(({ id }) => id === structure.id)?.places;
    return places ? [{ ...structure, places }] : [];
  });
  const levels = LEVELS.filter((each) => used.some((structure) => structure.level === each));
  return (
    <>
      {level && <ToTry guidance={guidance} level={level} />}
      <section className="stack tight">
        <div>
          <h3>{t(words.used)}</h3>
          <p className="muted small">{t(used.length > 0 ? words.usedNote : words.noneUsed)}</p>
        </div>
        <dl className="structures">
          {levels.map((each) => (
            <div key={each}>
              <dt>
                <LevelName level={each} />
              </dt>
              <dd className="chips">
                {used
                  .filter((structure) => structure.level === each)
                  .map(({ id, name, places }) => (
                    <Spotlight key={id} name={`structure ${id}`} places={places}>
                      <RichText message={name} />
                    </Spotlight>
                  ))}
              </dd>
            </div>
          ))}
        </dl>
        <p className="muted small">{t(words.source)}</p>
      </section>
    </>
  );
}
