import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { t } from '../../shared/language/t';
import { drafts } from '../../shared/messages/drafts';
import { checkedOf, compareDrafts } from './comparison';
import type { Revision } from './revision';

const words = drafts.fixCount;

/** Only words that became one of our fixes are called fixed, since a hint's going away proves nothing. */
export default function FixCount(props: { revision: Revision }): ReactElement | null {
  // The new level need not wait for the comparison.
  const revision = useDeferredValue(props.revision);
  const comparison = useMemo(() => {
    const from = revision.drafts.findIndex(({ id }) => id === revision.first.id);
    return compareDrafts(revision.drafts.map(checkedOf), from);
  }, [revision]);
  if (!comparison) return null;
  const [own, helped, fixed, changed] = [
    comparison.own.length,
    comparison.helped.length,
    comparison.fixed.length,
    comparison.changed.length,
  ];
  const said = [
    fixed > 0 && t(words.fixed, { count: fixed + own + helped }),
    fixed === 0 && own > 0 && (helped > 0 ? t(words.both, { own, helped }) : t(words.own, { count: own })),
    fixed === 0 && own === 0 && helped > 0 && t(words.helped, { count: helped }),
    changed > 0 && t(words.changed, { count: changed }),
  ].filter(Boolean);
  return said.length > 0 ? <p className="fix-count small">{said.join(' ')}</p> : null;
}
