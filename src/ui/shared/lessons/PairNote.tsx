import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Pair } from './pairs';
import { ENGLISH, Prose } from './Prose';
import { useDownload } from './useDownload';

const loadPairs = (): Promise<{ PAIRS: Map<string, Pair> }> => import('./pairs');
const PARTNERS_SHOWN = 3;

interface PairNoteProps {
  id: string;
  /** The one word to explain, where the other would give away a fix that is withheld. */
  only?: string;
  /** Shown if the pair cannot be loaded. */
  fallback: ReactNode;
}

/** How the two words of a pair differ, short enough for a hint. */
export function PairNote({ id, only, fallback }: PairNoteProps): ReactElement | null {
  const loaded = useDownload(loadPairs);
  if (loaded === undefined) return null;
  const words = loaded?.PAIRS.get(id)?.words.filter(({ word }) => only === undefined || word === only);
  if (!words?.length) return <>{fallback}</>;
  return (
    <dl className="pair-note" {...ENGLISH}>
      {words.map(({ word, meaning, partners }) => (
        <Fragment key={word}>
          <dt>{word}</dt>
          <dd>
            <Prose text={meaning} />
            <small>{partners.slice(0, PARTNERS_SHOWN).join(' · ')}</small>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
