import './rubric.css';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { classAnswers, type ClassAnswer, type ClassSet } from '../../../../classroom/records';
import { HIGHEST_TOP, pointsFor, totalFor, withBand, type Criterion, type Rubric } from '../../../../classroom/rubric';
import { Button } from '../../../shared/design/Button';
import { t } from '../../../shared/language/t';
import { rubric as messages } from '../../../shared/messages/rubric';
import { change, revise } from '../desk/desk';
import { evidenceFor } from './evidence';
import { criterionName } from './names';

const words = messages.marking;

interface RubricMarkingProps {
  set: ClassSet;
  rubric: Rubric;
  answer: ClassAnswer;
  hide(text: string): string;
}

/** The first criterion's chosen band, or else its lowest. */
export function bandToFocus(scope: Element | null | undefined): HTMLElement | null | undefined {
  const criterion = scope?.closest('.criterion') ?? scope?.querySelector('.criterion');
  return criterion?.querySelector<HTMLElement>('input:checked') ?? criterion?.querySelector('input');
}

/** By the key's place too, since a French keyboard's digits need Shift. */
function pointsOfKey({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return digit ? Number(digit) : key.toLowerCase() === 't' ? HIGHEST_TOP : undefined;
}

function CriterionBands(props: RubricMarkingProps & { criterion: Criterion; showsAll: boolean }): ReactElement {
  const { set, rubric, answer, hide, criterion, showsAll } = props;
  const { id, top, descriptors } = criterion;
  const given = pointsFor(answer, criterion);
  const tooHigh = answer.bands.find((band) => band.criterion === id && band.points > top);
  const bands = Array.from({ length: top + 1 }, (_, points) => points);
  const give = (points?: number): void => void revise(classAnswers, answer.id, (now) => withBand(now, id, points));
  function onKey(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Delete' || event.key === 'Backspace') return give(undefined);
    const points = pointsOfKey(event);
    if (points === undefined || points > top || event.repeat) return;
    event.preventDefault();
    give(points);
    const { currentTarget } = event;
    // The last keeps the focus, so that one key too many cannot land in the mark.
    (bandToFocus(currentTarget.nextElementSibling) ?? currentTarget.querySelectorAll('input')[points])?.focus();
  }
  const evidence = evidenceFor(criterion.evidence, set, answer, hide);
  const described = (showsAll ? bands.toReversed() : bands.filter((points) => points === given)).filter(
    (points) => descriptors[points],
  );
  return (
    <fieldset className="criterion" onKeyDown={onKey}>
      <legend>{criterionName(rubric, criterion)}</legend>
      <div className="bands">
        {bands.map((points) => (
          <label key={points} className={points === given ? 'is-given' : undefined} title={descriptors[points]}>
            <input
              type="radio"
              name={id}
              checked={points === given}
              onChange={() => give(points)}
              // On a touch screen there is no Delete key.
              onClick={({ detail }) => detail === 1 && points === given && give(undefined)}
            />
            {points}
          </label>
        ))}
      </div>
      {tooHigh && <p className="field-error small">{t(words.tooHigh, { points: tooHigh.points })}</p>}
      {described.map((points) => (
        <p key={points} className="small descriptor" data-given={points === given || undefined}>
          <strong>{points}</strong> {descriptors[points]}
        </p>
      ))}
      {evidence.length > 0 && (
        <ul className="evidence plain-list muted">
          {evidence.map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ul>
      )}
    </fieldset>
  );
}

export function RubricMarking(props: RubricMarkingProps): ReactElement {
  const { rubric, answer } = props;
  const [showsAll, setShowsAll] = useState(false);
  const total = totalFor(answer, rubric);
  const left = rubric.criteria.filter((criterion) => pointsFor(answer, criterion) === undefined).length;
  return (
    <div className="stack tight">
      <div className="criteria">
        {rubric.criteria.map((criterion) => (
          <CriterionBands key={criterion.id} {...props} criterion={criterion} showsAll={showsAll} />
        ))}
      </div>
      <div className="row spread">
        <p role="status">{total ? <strong>{t(words.total, { total })}</strong> : t(words.left, { count: left })}</p>
        <Button small variant="quiet" aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {t(words.bands)}
        </Button>
      </div>
      {total && answer.mark.trim() && answer.mark.trim() !== total && (
        <p className="small">
          {t(words.overridden)}{' '}
          <Button small onClick={() => change(classAnswers, answer.id, { mark: '' })}>
            {t(words.useTotal)}
          </Button>
        </p>
      )}
    </div>
  );
}

export function RubricHelp({ rubric: { criteria } }: { rubric: Rubric }): ReactElement {
  return (
    <p className="muted small">
      <span className="key-help">
        {t(words.keys)} {criteria.some(({ top }) => top === HIGHEST_TOP) && t(words.ten)}
      </span>{' '}
      {criteria.some(({ evidence }) => evidence !== 'none') && t(messages.evidence.caveat)}
    </p>
  );
}
