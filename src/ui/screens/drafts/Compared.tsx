import { useMemo, type ReactElement } from 'react';
import { halfLevelOf } from '../../../engine/scales';
import type { Draft } from '../../../storage/records';
import { allows, type Help } from '../../../storage/task';
import { Icon, type IconName } from '../../shared/design/Icon';
import { Notice } from '../../shared/design/Notice';
import { widened } from '../../shared/feedback/context';
import { nameOf } from '../../shared/feedback/explain';
import { MarkedText } from '../../shared/feedback/MarkedText';
import { t } from '../../shared/language/t';
import { drafts } from '../../shared/messages/drafts';
import { ChangedText } from '../../shared/feedback/ChangedText';
import { checkedOf, compareDrafts, type Comparison, type Mistake } from '../../state/results/comparison';

const words = drafts.compare;
/** A smaller move, in levels, is noise. */
const NOTICEABLE = 0.1;
const LARGE = 0.5;
const MOST_LISTED = 30;
const GROUPS = {
  own: 'success',
  helped: 'success',
  fixed: 'success',
  changed: 'question',
  remaining: 'warning',
  noticed: 'info',
  added: 'plus',
  removed: 'bin',
} satisfies Record<keyof Comparison, IconName>;

const ALWAYS_COUNTED: (keyof Comparison)[] = ['remaining', 'added'];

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

function ErrorGroup({ name, mistakes }: { name: keyof Comparison; mistakes: Mistake[] }): ReactElement {
  return (
    <section className="card stack tight">
      <h2 className={`error-group-${name}`}>
        <Icon name={GROUPS[name]} /> {t(words.groups[name])}
      </h2>
      {(name === 'own' || name === 'removed' || name === 'changed' || name === 'noticed') && (
        <p className="muted small">{t(words.notes[name])}</p>
      )}
      <ul className="stack tight plain-list">
        {mistakes.slice(0, MOST_LISTED).map(({ text, hint, now }, index) => (
          <li key={index}>
            <p className="muted small">{nameOf(hint)}</p>
            <MarkedText text={text} hints={[hint]} part={widened(text, hint, 2)} />
            {now && (
              <p>
                <Icon name="right" /> <MarkedText text={now.text} hints={[]} part={widened(now.text, now.place, 2)} />
              </p>
            )}
          </li>
        ))}
      </ul>
      {mistakes.length > MOST_LISTED && (
        <p className="muted">{t(words.andMore, { count: mistakes.length - MOST_LISTED })}</p>
      )}
    </section>
  );
}

/** `drafts` are one record's, from its first to `after`. */
export function Compared({ drafts: all, before, after, help }: Pair & { drafts: Draft[]; help: Help }): ReactElement {
  const isSameText = before.firstId === after.firstId;
  const groups = useMemo(() => {
    const line = all.filter(({ firstId }) => firstId === after.firstId);
    const isComparable = before.result && after.result && isSameText && allows(help, 'hints');
    const found = isComparable && compareDrafts(line.map(checkedOf), line.indexOf(before));
    return found ? (Object.keys(GROUPS) as (keyof Comparison)[]).map((name) => ({ name, mistakes: found[name] })) : [];
  }, [all, before, after, help, isSameText]);
  const listed = groups.filter(({ mistakes }) => mistakes.length > 0);

  return (
    <>
      {!isSameText && <Notice>{t(words.otherText)}</Notice>}
      <ul className="tallies plain-list">
        {allows(help, 'level') && <LevelChange before={before} after={after} />}
        {groups
          .filter(({ name, mistakes }) => mistakes.length > 0 || ALWAYS_COUNTED.includes(name))
          .map(({ name, mistakes }) => (
            <li key={name} className="card tally">
              <span className={`error-group-${name}`}>
                <Icon name={GROUPS[name]} /> {t(words.groups[name])}
              </span>{' '}
              <strong>{mistakes.length}</strong>
            </li>
          ))}
      </ul>
      <div className="comparison">
        <WordByWord before={before} after={after} />
        {listed.length > 0 && (
          <div className="stack">
            {listed.map((group) => (
              <ErrorGroup key={group.name} {...group} />
            ))}
          </div>
        )}
      </div>
    </>
  );
}
