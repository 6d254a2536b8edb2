import { useDeferredValue, useMemo, type ReactElement, type ReactNode } from 'react';
import { create } from 'zustand';
import { HINT_TYPES } from '../../../engine/hint-types';
import { LEVELS } from '../../../engine/scales';
import { drafts, writings } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Select, TextField } from '../../shared/design/Field';
import { Loading } from '../../shared/design/Loading';
import { EmptyState, Page } from '../../shared/design/Page';
import { t } from '../../shared/language/t';
import { kinds } from '../../shared/messages/kinds';
import { lessons } from '../../shared/messages/lessons';
import { shell } from '../../shared/messages/shell';
import { useOwnRecords } from '../../state/saved/profile';
import { CATALOGUE, search, SHELVES, type Entry } from './catalogue';
import { textsByLesson } from './mine';
import { Tiles } from './Tiles';

const VIEWS = ['all', 'mine', ...SHELVES] as const;
const TAUGHT_LEVELS = LEVELS.filter((level) => CATALOGUE.some((entry) => entry.level === level));

/** It outlives the screen, so a learner comes back from a lesson to the list that they left. */
const useFilters = create(() => ({ view: 'all' as (typeof VIEWS)[number], level: '', query: '' }));

interface ListProps {
  entries: Entry[];
  mine: Map<string, number> | undefined;
}

function ByKind({ entries, mine }: ListProps): ReactNode {
  return HINT_TYPES.map((type) => {
    const own = entries.filter((entry) => entry.shelf === 'rules' && entry.kind === type);
    if (own.length === 0) return null;
    return (
      <section key={type} className="stack tight">
        <h3 className="eyebrow">{t(kinds[type].name)}</h3>
        <Tiles entries={own} mine={mine} />
      </section>
    );
  });
}

function ByShelf({ entries, mine }: ListProps): ReactNode {
  return SHELVES.map((shelf) => {
    const own = entries.filter((entry) => entry.shelf === shelf);
    const List = shelf === 'rules' ? ByKind : Tiles;
    if (own.length === 0) return null;
    return (
      <section key={shelf} className="stack">
        <h2>{t(lessons.shelves[shelf])}</h2>
        <List entries={own} mine={mine} />
      </section>
    );
  });
}

export function Library(): ReactElement {
  const { view, level, query } = useFilters();
  const sought = useDeferredValue(query).trim();
  const [ownDrafts, ownWritings] = [useOwnRecords(drafts), useOwnRecords(writings)];
  const mine = useMemo(
    () => ownDrafts && ownWritings && textsByLesson(ownDrafts, ownWritings),
    [ownDrafts, ownWritings],
  );
  const textsOf = ({ id }: Entry): number => mine?.get(id) ?? 0;
  const inView =
    view === 'mine'
      ? CATALOGUE.filter(textsOf).sort((a, b) => textsOf(b) - textsOf(a))
      : CATALOGUE.filter(({ shelf }) => view === 'all' || shelf === view);
  const found = search(
    inView.filter((entry) => !level || entry.level === level),
    sought,
  );
  const List = sought || view === 'mine' ? Tiles : ByShelf;

  return (
    <Page title={t(shell.screens.lessons)} lead={t(lessons.lead)}>
      <div className="stack">
        <div className="library-search" role="search">
          <TextField
            type="search"
            dir="auto"
            label={t(lessons.search)}
            value={query}
            onChange={({ target }) => useFilters.setState({ query: target.value })}
          />
          <Select
            label={t(lessons.level)}
            value={level}
            onChange={({ target }) => useFilters.setState({ level: target.value })}
          >
            <option value="">{t(lessons.anyLevel)}</option>
            {TAUGHT_LEVELS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </Select>
        </div>
        <div className="row spread">
          <div className="row" role="group" aria-label={t(lessons.show)}>
            {VIEWS.map((each) => (
              <Button key={each} small aria-pressed={each === view} onClick={() => useFilters.setState({ view: each })}>
                {t(lessons.shelves[each])}
              </Button>
            ))}
          </div>
          <p className="muted small" role="status">
            {t(lessons.count, { count: found.length })}
          </p>
        </div>
      </div>
      {found.length > 0 ? (
        <List entries={found} mine={mine} />
      ) : view === 'mine' && !mine ? (
        <Loading />
      ) : (
        <EmptyState text={t(inView.length === 0 ? lessons.noMistakes : lessons.nothing)} />
      )}
      <p className="muted small">{t(lessons.modelWritten)}</p>
    </Page>
  );
}
