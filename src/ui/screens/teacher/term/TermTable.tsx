import type { ReactElement } from 'react';
import type { Entry, Trend } from '../../../../classroom/term';
import { Icon } from '../../../shared/design/Icon';
import { Table } from '../../../shared/design/Table';
import { formatTime } from '../../../shared/language/format';
import { t } from '../../../shared/language/t';
import { term as words } from '../../../shared/messages/term';
import { deskLink, nameOf, titleOf, useNamesHidden } from '../desk/desk';
import { ScoreChip } from '../desk/parts';
import { whyNoLevel, writtenOn, type TermView } from './view';

export function EntryLevel({ entry }: { entry: Entry }): ReactElement {
  const { first, revised, works } = entry;
  if (!first)
    return <span className={works.length === 0 ? 'term-missing small' : 'muted small'}>{whyNoLevel(entry)}</span>;
  return (
    <span className="term-levels">
      <ScoreChip cefr={first.cefr} />
      {revised && (
        <>
          <Icon name="right" />
          <span className="visually-hidden"> {t(words.table.revisedTo)} </span>
          <ScoreChip cefr={revised.cefr} />
        </>
      )}
    </span>
  );
}

function TrendBadge({ trend }: { trend?: Trend }): ReactElement {
  const direction = trend?.direction ?? 'tooFew';
  if (direction === 'tooFew' || direction === 'unclear')
    return <span className="muted small">{t(words.trend[direction])}</span>;
  return (
    <span className={direction === 'improved' ? 'badge success' : 'badge warning'}>
      <Icon name={direction === 'improved' ? 'up' : 'down'} /> {t(words.trend[direction])}
    </span>
  );
}

export function TermTable({ view: { schoolClass, term } }: { view: TermView }): ReactElement {
  const isHidden = useNamesHidden();
  // The order of the alphabet would give the names away.
  const learners = isHidden ? term.learners.toSorted((a, b) => a.learner.number - b.learner.number) : term.learners;
  return (
    <div className="term-table">
      <Table label={t(words.table.title)}>
        <thead>
          <tr>
            <th scope="col">{t(words.table.learner)}</th>
            <th scope="col">{t(words.trend.title)}</th>
            {term.sets.map(({ set }) => (
              <th key={set.id} scope="col">
                <a className="desk-clamp" href={deskLink('class', set.id)}>
                  {titleOf(set)}
                </a>
                {formatTime.day(set.createdAt)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {learners.map(({ learner, entries, trend }) => (
            <tr key={learner.id}>
              <th scope="row">
                <a href={deskLink('term', schoolClass.id, learner.id)}>{nameOf(learner, isHidden)}</a>
              </th>
              <td>
                {learner.hasLeft ? (
                  <span className="muted small">{t(words.table.left)}</span>
                ) : (
                  <TrendBadge trend={trend} />
                )}
              </td>
              {entries.map((entry) => {
                const answer = entry.works[0]?.answer;
                return (
                  <td key={entry.set.id}>
                    {answer ? (
                      <a href={deskLink('class', answer.setId, answer.id)}>
                        <EntryLevel entry={entry} /> <span className="small">{writtenOn(entry, 'mark')}</span>
                      </a>
                    ) : (
                      !learner.hasLeft && <EntryLevel entry={entry} />
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
