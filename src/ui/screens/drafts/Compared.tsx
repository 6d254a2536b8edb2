import { useMemo, type ReactElement } from 'react';
import { halfLevelOf } from '../../../engine/scales';
import type { Span } from '../../../engine/text/span';
import type { Draft } from '../../../storage/records';
import type { StoredHint } from '../../../storage/result';
import { allows, type Help } from '../../../storage/task';
import { Icon, type IconName } from '../../shared/design/Icon';
import { Notice } from '../../shared/design/Notice';
import { widened } from '../../shared/feedback/context';
import { nameOf } from '../../shared/feedback/explain';
import { MarkedText } from '../../shared/feedback/MarkedText';
import { t } from '../../shared/language/t';
import { drafts } from '../../shared/messages/drafts';
import { ChangedText } from '../../shared/feedback/ChangedText';
import { compareErrors, type Comparison } from './comparison';

const words = drafts.compare;
/** A smaller move, in levels, is noise. */
const NOTICEABLE = 0.1;
const LARGE = 0.5;
const MOST_LISTED = 30;
const GROUPS = {
  fixed: 'success',
  changed: 'question',
  remaining: 'warning',
  noticed: 'info',
  added: 'plus',
  removed: 'bin',
} satisfies Record<keyof Comparison, IconName>;

const ALWAYS_COUNTED: (keyof Comparison)[] = ['fixed', 'remaining', 'added'];

interface Pair {
  before: Draft;
  after: Draft;
}

function changeOf(from: number, to: number): keyof typeof words.change {
  if (Math.abs(to - from) < NOTICEABLE) return 'same';
  if (Math.abs(to - from) >= LARGE) return to > from ? 'up' : 'down';
  return to > from ? 'higher' : 'lower';
}

function LevelChange({ before, after }: Pair): ReactElement {
  const [from, to] = [before.result?.scores?.cefr, after.result?.scores?.cefr];
  const name = (cefr: number | undefined): string => (cefr === undefined ? '–' : halfLevelOf(cefr));
  return (
    <li className="card tally tally-level">
      <span className="muted">{t(words.level)}</span>
      <strong>
        <bdi>{name(from)}</bdi> <Icon name="right" />
        <span className="visually-hidden">{t(words.to)}</span> <bdi>{name(to)}</bdi>
      </strong>
      <span className="muted small">
        {t(from === undefined || to === undefined ? words.noLevel : words.change[changeOf(from, to)])}
      </span>
    </li>
  );
}

function WordByWord({ before, after }: Pair): ReactElement {
  return (
    <section className="card stack word-changes">
      <div className="row spread">
        <h2>{t(words.text)}</h2>
        <p className="small" aria-hidden>
          <del>{t(words.removed)}</del> <ins>{t(words.added)}</ins>
        </p>
      </div>
      <ChangedText before={before.text} after={after.text} />
    </section>
  );
}

function Phrase({ text, place }: { text: string; place: Span }): ReactElement {
  return <MarkedText text={text} hints={[place]} part={widened(text, place, 2)} />;
}

function ErrorGroup({
  name,
  hints,
  before,
  after,
}: Pair & { name: keyof Comparison; hints: (StoredHint & { now?: Span })[] }): ReactElement {
  const { text } = name === 'fixed' || name === 'changed' || name === 'removed' ? before : after;
  return (
    <section className="card stack tight">
      <h2 className={`error-group-${name}`}>
        <Icon name={GROUPS[name]} /> {t(words.groups[name])}
      </h2>
      {(name === 'removed' || name === 'changed' || name === 'noticed') && (
        <p className="muted small">{t(words.notes[name])}</p>
      )}
      <ul className="stack tight plain-list">
        {hints.slice(0, MOST_LISTED).map((hint, index) => {
          const repair = hint.now && widened(after.text, hint.now, 2);
          return (
            <li key={index}>
              <p className="muted small">{nameOf(hint)}</p>
              <Phrase text={text} place={hint} />
              {repair && (
                <p>
                  <Icon name="right" /> <MarkedText text={after.text} hints={[]} part={repair} />
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {hints.length > MOST_LISTED && <p className="muted">{t(words.andMore, { count: hints.length - MOST_LISTED })}</p>}
    </section>
  );
}

export function Compared({ before, after, help }: Pair & { help: Help }): ReactElement {
  const isSameText = before.firstId === after.firstId;
  const groups = useMemo(() => {
    if (!before.result || !after.result || !isSameText || !allows(help, 'hints')) return [];
    const found = compareErrors(
      { text: before.text, hints: before.result.hints },
      { text: after.text, hints: after.result.hints },
    );
    return (Object.keys(GROUPS) as (keyof Comparison)[]).map((name) => ({ name, hints: found[name] }));
  }, [before, after, help, isSameText]);
  const listed = groups.filter(({ hints }) => hints.length > 0);

  return (
    <>
      {!isSameText && <Notice>{t(words.otherText)}</Notice>}
      <ul className="tallies plain-list">
        {allows(help, 'level') && <LevelChange before={before} after={after} />}
        {groups
          .filter(({ name, hints }) => hints.length > 0 || ALWAYS_COUNTED.includes(name))
          .map(({ name, hints }) => (
            <li key={name} className="card tally">
              <span className={`error-group-${name}`}>
                <Icon name={GROUPS[name]} /> {t(words.groups[name])}
              </span>{' '}
              <strong>{hints.length}</strong>
            </li>
          ))}
      </ul>
      <div className="comparison">
        <WordByWord before={before} after={after} />
        {listed.length > 0 && (
          <div className="stack">
            {listed.map((group) => (
              <ErrorGroup key={group.name} {...group} before={before} after={after} />
            ))}
          </div>
        )}
      </div>
    </>
  );
}
