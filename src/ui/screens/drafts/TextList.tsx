import { useMemo, useState, type ReactElement } from 'react';
import { halfLevelOf, levelOf } from '../../../engine/scales';
import { countWords } from '../../../engine/text/tokens';
import { hasNotes } from '../../../storage/planner';
import type { Draft, Writing } from '../../../storage/records';
import { allows } from '../../../storage/task';
import { Button } from '../../shared/design/Button';
import { TextField } from '../../shared/design/Field';
import { EmptyState, Page } from '../../shared/design/Page';
import { formatTime } from '../../shared/language/format';
import { t } from '../../shared/language/t';
import { drafts as words } from '../../shared/messages/drafts';
import { titleOf } from '../../shared/tasks/title';
import { asRenewed } from '../../state/results/results';
import { revisionOf } from '../../state/results/revision';
import { helpOn } from '../../state/results/visible';

const PAGE_SIZE = 20;

interface Entry {
  writing: Writing;
  count: number;
  last?: Draft;
}

function entriesOf(writings: Writing[], drafts: Draft[]): Entry[] {
  const entries = new Map<string, Entry>(writings.map((writing) => [writing.id, { writing, count: 0 }]));
  for (const draft of drafts) {
    const entry = entries.get(draft.writingId);
    if (!entry) continue;
    entry.count++;
    if (draft.createdAt > (entry.last?.createdAt ?? -1)) entry.last = draft;
  }
  return [...entries.values()]
    .filter(({ writing, count }) => count > 0 || writing.text.trim() || hasNotes(writing.planner))
    .sort((a, b) => b.writing.updatedAt - a.writing.updatedAt);
}

function TextRow({ writing, count, last, drafts }: Entry & { drafts: Draft[] }): ReactElement {
  const text = writing.text || (last?.text ?? '');
  const first = useMemo(() => last && revisionOf(last, drafts, writing)?.first, [last, drafts, writing]);
  const latest = allows(helpOn(writing), 'level') && last && asRenewed(last).result?.scores;
  const scores = latest && (first?.result.scores ?? latest);
  const level = scores ? levelOf(scores.cefr) : null;
  const id = encodeURIComponent(writing.id);
  return (
    <li className="card text-row">
      <span className="text-level" style={level ? { color: `var(--level-${level})` } : undefined} aria-hidden={!level}>
        <bdi>{scores ? halfLevelOf(scores.cefr) : '–'}</bdi>
      </span>
      <div>
        <h2>
          <a href={`#/drafts/${id}`}>
            <bdi>{titleOf(writing.task, text)}</bdi>
          </a>
        </h2>
        <p className="row muted small text-facts">
          <span>{formatTime.moment(writing.updatedAt)} ·</span>
          <span>{[t(words.words, { count: countWords(text) }), t(words.count, { count })].join(' · ')}</span>
          {first && latest && <span>· {t(words.revised, { level: halfLevelOf(latest.cefr) })}</span>}
          {writing.isCopy && <span className="badge warning">{t(words.copy)}</span>}
          {last?.isSample && <span className="badge neutral">{t(words.sample)}</span>}
        </p>
      </div>
      <a className="button small" href={`#/write?text=${id}`}>
        {t(words.write)}
      </a>
    </li>
  );
}

export function TextList({ writings, drafts }: { writings: Writing[]; drafts: Draft[] }): ReactElement {
  const entries = useMemo(() => entriesOf(writings, drafts), [writings, drafts]);
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE_SIZE);
  const sought = search.trim().toLowerCase();
  const found = entries.filter(
    ({ writing }) => !sought || `${writing.task?.title ?? ''} ${writing.text}`.toLowerCase().includes(sought),
  );

  return (
    <Page title={t(words.title)} lead={t(words.lead)} narrow>
      {entries.length === 0 && (
        <EmptyState text={t(words.empty)}>
          <a className="button primary" href="#/prompts">
            {t(words.start)}
          </a>
        </EmptyState>
      )}
      {entries.length > PAGE_SIZE / 2 && (
        <div className="stack tight">
          <TextField
            type="search"
            label={t(words.search)}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <p className="muted small" role="status">
            {t(words.found, { count: found.length })}
          </p>
        </div>
      )}
      <ul className="stack tight plain-list">
        {found.slice(0, limit).map((entry) => (
          <TextRow key={entry.writing.id} {...entry} drafts={drafts} />
        ))}
      </ul>
      {found.length > limit && <Button onClick={() => setLimit(limit + PAGE_SIZE)}>{t(words.more)}</Button>}
    </Page>
  );
}
