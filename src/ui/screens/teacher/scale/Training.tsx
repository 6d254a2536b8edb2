import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { MarkedEssay } from '../../../../classroom/mark-totals';
import { findMarkSystem, markToNumber, MAX_LABELS, numberToMark, type MarkSystem } from '../../../../classroom/marks';
import { MAX_SCALE_NAME, type Scale } from '../../../../classroom/scale';
import { MAX_MARKED_TEXTS, MIN_MARKED_TEXTS, ScaleError, type ScaleProblem } from '../../../../engine/trained-scale';
import { Button } from '../../../shared/design/Button';
import { Choice, TextField } from '../../../shared/design/Field';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { scale } from '../../../shared/messages/scale';
import { teacher } from '../../../shared/messages/teacher';
import { withOwnEngine } from '../desk/pool';
import { Progress } from '../desk/parts';
import { usePooled } from './usePooled';

const TEXT_LIMITS = { fewest: MIN_MARKED_TEXTS, most: MAX_MARKED_TEXTS };
const words = scale.system;
const LISTED_UNREAD = 5;

function systemOf(found: MarkSystem, order: string | undefined, lowerIsBetter: boolean): MarkSystem {
  if (found.kind === 'numbers') return { ...found, lowerIsBetter };
  const labels = order?.split(',').map((label) => label.trim()) ?? found.labels;
  return { ...found, labels: labels.filter(Boolean).slice(0, MAX_LABELS) };
}

/** What can be told before any essay is read. */
function problemOf(marks: number[]): ScaleProblem | undefined {
  if (marks.length < MIN_MARKED_TEXTS) return 'too-few-texts';
  if (marks.length > MAX_MARKED_TEXTS) return 'too-many-texts';
  return new Set(marks).size === 1 ? 'marks-all-equal' : undefined;
}

/** Shows how we read the marks, and trains a scale on them. */
export function Training({
  essays: unpooled,
  onTrained,
}: {
  essays: MarkedEssay[];
  onTrained(scale: Scale): void;
}): ReactElement {
  const [name, setName] = useState<string>(t(words.defaultName));
  const [order, setOrder] = useState<string>();
  const [lowerIsBetter, setLowerIsBetter] = useState(false);
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<string>();
  const training = useRef<AbortController>(undefined);
  useEffect(() => () => training.current?.abort(), []);

  const { essays = [], question } = usePooled(unpooled);
  const isAsking = essays.length === 0;
  const system = systemOf(findMarkSystem(essays.map(({ mark }) => mark)), order, lowerIsBetter);
  const usable = essays.flatMap(({ text, mark: typed }) => {
    const mark = markToNumber(system, typed);
    return mark === undefined ? [] : { text, mark };
  });
  const unread = essays.map(({ mark }) => mark).filter((mark) => markToNumber(system, mark) === undefined);
  const marks = usable.map(({ mark }) => mark).sort((a, b) => a - b);
  const problem = problemOf(marks);

  async function train(): Promise<void> {
    const { signal } = (training.current = new AbortController());
    setFailure(undefined);
    setProgress(0);
    try {
      const trained = await withOwnEngine(signal, (engine) => engine.trainScale(usable, setProgress));
      onTrained({ name: name.trim() || t(words.defaultName), system, trained, essays: usable });
    } catch (error) {
      const cause = error instanceof ScaleError ? scale.problems[error.problem] : teacher.engineFailed;
      if (!signal.aborted) setFailure(t(cause, TEXT_LIMITS));
    }
    setProgress(undefined);
  }

  return (
    <section className="card stack" aria-label={t(words.title)}>
      <div className="row spread">
        <h2>{t(words.title)}</h2>
        <span className="badge">{t(words.usable, { count: (isAsking ? unpooled : usable).length })}</span>
      </div>
      {question}
      {marks.length > 0 && (
        <p>
          {t(words.range, {
            lowest: numberToMark(system, marks[0] ?? 0),
            highest: numberToMark(system, marks.at(-1) ?? 0),
          })}
        </p>
      )}
      {system.kind === 'numbers' ? (
        <Choice
          label={t(words.lowerIsBetter)}
          checked={lowerIsBetter}
          onChange={() => setLowerIsBetter(!lowerIsBetter)}
        />
      ) : (
        <TextField
          label={t(words.order)}
          hint={t(words.orderHint)}
          value={order ?? system.labels.join(', ')}
          onChange={({ target }) => setOrder(target.value)}
        />
      )}
      {unread.length > 0 && (
        <Notice tone="warning">
          {t(words.unread, { count: unread.length, examples: [...new Set(unread)].slice(0, LISTED_UNREAD).join('; ') })}
        </Notice>
      )}
      <TextField
        label={t(words.name)}
        maxLength={MAX_SCALE_NAME}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      {problem && !isAsking && <Notice tone="warning">{t(scale.problems[problem], TEXT_LIMITS)}</Notice>}
      {failure && <Notice tone="error">{failure}</Notice>}
      {progress === undefined ? (
        <div>
          <Button variant="primary" disabled={problem !== undefined} onClick={() => void train()}>
            {t(words.train)}
          </Button>
        </div>
      ) : (
        <Progress label={t(words.training)} share={progress} onCancel={() => training.current?.abort()} />
      )}
    </section>
  );
}
