import type { ReactElement } from 'react';
import type { Level } from '../../../../engine/scales';
import type { Guidance } from '../../../../engine/teaching/advice/guidance';
import { structuresToTry } from '../../../../engine/teaching/advice/structures';
import { t } from '../../../shared/language/t';
import { plan as words } from '../../../shared/messages/plan';
import { RichText } from '../../../shared/language/RichText';

function LevelName({ level }: { level: Level }): ReactElement {
  return <span className={`chip-level level-${level}`}>{level}</span>;
}

/** Two structures from the next level. */
export function WayUp({ guidance, level }: { guidance: Guidance; level: Level }): ReactElement | null {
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
