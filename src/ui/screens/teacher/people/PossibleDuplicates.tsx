import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { keptApart, merged } from '../../../../classroom/decisions';
import { partsOfName } from '../../../../classroom/name-match';
import { possibleDuplicates, type Learner } from '../../../../classroom/roster';
import { Button } from '../../../shared/design/Button';
import { quote } from '../../../shared/feedback/explain';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { people as peopleWords } from '../../../shared/messages/term';
import { nameOf, titleOf, useNamesHidden } from '../desk/desk';
import { offerUndo, once } from '../desk/undo';
import type { People } from './people';

const words = peopleWords.duplicates;
const MOST_SHOWN = 3;

function sourceOf(learner: Learner, { sets }: People): string {
  const answer = learner.answers.at(-1);
  const set = sets.find(({ id }) => id === answer?.setId);
  return answer && set
    ? t(words.source, { name: nameOf(learner), set: titleOf(set), opening: quote(answer.text) })
    : t(words.listed, { name: learner.name });
}

/** Asks about names that could be one person's. With `setId`, only about those who answered that set. */
export function PossibleDuplicates({ people, setId }: { people: People; setId?: string }): ReactElement | null {
  const deferredPeople = useDeferredValue(people);
  const all = useMemo(() => possibleDuplicates(deferredPeople.roster, deferredPeople.decisions), [deferredPeople]);
  const isHidden = useNamesHidden();
  const duplicates = all.filter(
    (pair) => !setId || pair.some(({ answers }) => answers.some((one) => one.setId === setId)),
  );
  if (duplicates.length === 0 || isHidden) return null;

  const { decisions, decide } = people;
  function merge(a: Learner, b: Learner): void {
    const isListed = decisions.learners.some(({ id }) => id === a.id);
    const isFuller = partsOfName(b.name).length > partsOfName(a.name).length;
    offerUndo(
      t(changes.done.merged),
      decide(isFuller && !isListed ? merged(decisions, b, a) : merged(decisions, a, b)),
    );
  }
  return (
    <section className="card stack tight duplicates no-print" aria-label={t(words.title)}>
      <h2>{t(words.title)}</h2>
      {duplicates.slice(0, MOST_SHOWN).map(([a, b]) => (
        <div
          key={a.id + b.id}
          className="row spread"
          role="group"
          aria-label={t(words.pair, { one: nameOf(a), other: nameOf(b) })}
        >
          <div>
            <strong>{t(words.pair, { one: nameOf(a), other: nameOf(b) })}</strong>
            <p className="muted small">{sourceOf(a, people)}</p>
            <p className="muted small">{sourceOf(b, people)}</p>
          </div>
          <div className="row">
            <Button small onClick={once(() => merge(a, b))}>
              {t(words.same)}
            </Button>
            <Button small onClick={once(() => offerUndo(t(changes.done.apart), decide(keptApart(decisions, a, b))))}>
              {t(words.apart)}
            </Button>
          </div>
        </div>
      ))}
      {duplicates.length > MOST_SHOWN && (
        <p className="muted small">{t(words.more, { count: duplicates.length - MOST_SHOWN })}</p>
      )}
    </section>
  );
}
