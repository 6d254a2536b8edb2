import type { ReactElement, ReactNode } from 'react';
import { exampleOf } from '../../../engine/teaching/exercises';
import { Examples } from './Examples';
import { t } from '../language/t';
import { useLanguage } from '../language/useLanguage';
import { lessons } from '../messages/lessons';
import { Prose } from './Prose';
import { useDownload } from './useDownload';

/** A habit of one language that causes a mistake in English. Its text is in that language. */
interface TrapNote {
  lessons: string[];
  text: string;
  example: string;
}

const FOLDER = '../../../../content/library/traps';
const FILES = import.meta.glob<TrapNote[]>('../../../../content/library/traps/*.json', { import: 'default' });

/** Shows nothing in English, or where the learner's language sets no trap for this lesson. */
export function Trap({ id, heading }: { id: string; heading: ReactNode }): ReactElement | null {
  const notes = useDownload(FILES[`${FOLDER}/${useLanguage()}.json`]);
  if (notes === null) return <p className="muted small">{t(lessons.notLoaded)}</p>;
  const own = notes?.filter((note) => note.lessons.includes(id)) ?? [];
  if (own.length === 0) return null;
  return (
    <section className="lesson-trap stack tight">
      {heading}
      {own.map(({ text, example }) => (
        <div key={example} className="stack tight">
          <p>
            <Prose text={text} />
          </p>
          <Examples examples={[exampleOf(example)]} />
        </div>
      ))}
    </section>
  );
}
