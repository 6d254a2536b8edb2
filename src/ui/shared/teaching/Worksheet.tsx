import './teaching.css';
import type { ReactElement } from 'react';
import type { Exercise } from '../../../engine/teaching/exercises';
import type { Point } from '../../../engine/teaching/point';
import { pointOf } from '../../../engine/teaching/points';
import { t } from '../language/t';
import { worksheet } from '../messages/teaching';
import { instructionOf } from './instruction';
import { PointLesson } from './PointLesson';
import { RichText } from '../language/RichText';

function Question({ exercise }: { exercise: Exercise }): ReactElement {
  switch (exercise.shape) {
    case 'choose':
      return (
        <>
          {exercise.before}
          <b>( {exercise.options.join(' / ')} )</b>
          {exercise.after}
        </>
      );
    case 'gap':
      return (
        <>
          {exercise.before}
          <span className="worksheet-gap" />
          {exercise.after} <i>( {exercise.cue.join(' / ')} )</i>
        </>
      );
    case 'find':
      return <>{exercise.words.join(' ')}</>;
    case 'order':
      return (
        <>
          {exercise.pieces.join('  /  ')}
          <span className="worksheet-line" />
        </>
      );
  }
}

function Heading({ point, index }: { point: Point; index: number }): ReactElement {
  return (
    <h3>
      {String.fromCharCode('A'.charCodeAt(0) + index)}. <RichText message={point.name} />
    </h3>
  );
}

/** A lesson and exercises for each point, and then the key, which prints on a page of its own. */
export function Worksheet({
  points: ids,
  title = t(worksheet.title),
}: {
  points: string[];
  title?: string;
}): ReactElement {
  const points = ids.flatMap((id) => pointOf(id) ?? []);
  return (
    <div className="worksheet stack loose">
      <section className="print-page card stack loose">
        <header className="row spread">
          <h2>{title}</h2>
          <p>
            {t(worksheet.name)} <span className="worksheet-gap wide" />
          </p>
        </header>
        {points.map((point, index) => (
          <section key={point.id} className="worksheet-point stack tight">
            <Heading point={point} index={index} />
            <PointLesson point={point} />
            <ol>
              {point.exercises.map((exercise, at) => (
                <li key={exercise.id}>
                  {exercise.instruction !== point.exercises[at - 1]?.instruction && (
                    <span className="worksheet-instruction">{instructionOf(exercise)}</span>
                  )}
                  <span className="worksheet-sentence" lang="en" dir="ltr">
                    <Question exercise={exercise} />
                  </span>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </section>
      <section className="print-page card stack">
        <h2>{t(worksheet.key)}</h2>
        {points.map((point, index) => (
          <section key={point.id} className="worksheet-point stack tight">
            <Heading point={point} index={index} />
            <ol lang="en" dir="ltr">
              {point.exercises.map(({ id, solutions }) => (
                <li key={id}>{solutions.join(' / ')}</li>
              ))}
            </ol>
          </section>
        ))}
        <p className="small muted">{t(worksheet.origin)}</p>
      </section>
    </div>
  );
}
