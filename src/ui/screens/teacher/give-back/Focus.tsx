import type { ReactElement } from 'react';
import { allowsFixes, pointsOf, styleOf } from '../../../../classroom/class-set';
import { asEdited } from '../../../../classroom/edited-answer';
import { STYLES, type Withheld } from '../../../../classroom/focus';
import { classSets, type ClassAnswer, type ClassSet } from '../../../../classroom/records';
import { toggled } from '../../../../classroom/rulings';
import { HINT_TYPES, type HintType } from '../../../../engine/hint-types';
import { Button } from '../../../shared/design/Button';
import { Choice } from '../../../shared/design/Field';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { kinds } from '../../../shared/messages/kinds';
import { change, revise } from '../desk/desk';

const words = classSet.focus;
const COMMONEST = 3;

/** The kinds of our hints in these answers, the commonest first. */
function kindsIn(answers: ClassAnswer[]): { kind: HintType; count: number }[] {
  const hints = answers.flatMap((answer) => asEdited(answer).remarks.filter(({ isOwn }) => !isOwn));
  return HINT_TYPES.map((kind) => ({ kind, count: hints.filter(({ type }) => type === kind).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

/** What goes back, and how. It is kept with the set, so later hand-ins go back in the same way. */
export function Focus({ set, answers }: { set: ClassSet; answers: ClassAnswer[] }): ReactElement {
  const found = kindsIn(answers);
  const goesBack = (each: Withheld): boolean => !set.withheld.includes(each);
  const choice = (each: Withheld, label: string): ReactElement => (
    <Choice
      key={each}
      label={label}
      checked={goesBack(each)}
      onChange={({ target }) =>
        revise(classSets, set.id, (now) => ({ ...now, withheld: toggled(now.withheld, each, !target.checked) }))
      }
    />
  );
  function sendOnly(chosen: readonly HintType[]): void {
    const withheld = HINT_TYPES.reduce((all, kind) => toggled(all, kind, !chosen.includes(kind)), set.withheld);
    change(classSets, set.id, { withheld });
  }
  const shortcuts = [
    [words.all, HINT_TYPES],
    [words.commonest, found.slice(0, COMMONEST).map(({ kind }) => kind)],
    [words.none, []],
  ] as const;
  const [first] = answers;
  const style = first && answers.every((answer) => styleOf(set, answer) === styleOf(set, first)) && styleOf(set, first);
  return (
    <section className="card stack tight no-print focus" aria-label={t(words.title)}>
      <div className="row spread">
        <h2>{t(words.title)}</h2>
        <p className="muted small">{t(words.lead)}</p>
      </div>
      <fieldset>
        <legend>{t(words.style)}</legend>
        <div className="row choices">
          {STYLES.map((each) => (
            <Choice
              key={each}
              type="radio"
              name="style"
              label={t(words.styles[each])}
              checked={each === style}
              onChange={() => change(classSets, set.id, { style: each })}
            />
          ))}
        </div>
        {!set.style && !answers.every((answer) => allowsFixes(set, answer)) && (
          <p className="muted small">{t(words.noFixes)}</p>
        )}
      </fieldset>
      {found.length > 0 && (
        <details>
          <summary>
            {t(words.kinds, { chosen: found.filter(({ kind }) => goesBack(kind)).length, all: found.length })}
          </summary>
          <div className="stack tight">
            <div className="row">
              {shortcuts.map(([label, chosen], at) => (
                <Button key={at} small onClick={() => sendOnly(chosen)}>
                  {t(label)}
                </Button>
              ))}
            </div>
            <div className="grid">
              {found.map(({ kind, count }) => choice(kind, t(words.kind, { name: t(kinds[kind].name), count })))}
            </div>
            <p className="muted small">{t(words.own)}</p>
          </div>
        </details>
      )}
      <div className="row choices">
        {choice('level', t(words.level))}
        {answers.some((answer) => pointsOf(set, answer).length > 0) && choice('points', t(words.points))}
      </div>
    </section>
  );
}
