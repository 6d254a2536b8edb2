import './teaching.css';
import type { ReactElement } from 'react';
import type { Topic } from '../../../classroom/statistics';
import type { ClassSentence } from '../../../classroom/worksheet';
import { HINT_TYPES } from '../../../engine/hint-types';
import type { Exercise } from '../../../engine/teaching/exercises';
import { pointOf } from '../../../engine/teaching/points';
import { textOf } from '../feedback/context';
import { Examples } from '../lessons/Examples';
import { quote } from '../feedback/explain';
import { MarkedText } from '../feedback/MarkedText';
import { topicName, wordsFor } from '../feedback/remarks';
import { RichText } from '../language/RichText';
import { t } from '../language/t';
import { kinds } from '../messages/kinds';
import { worksheet } from '../messages/teaching';
import { instructionOf } from './instruction';
import { PointLesson } from './PointLesson';

interface Section {
  topic: Topic;
  sentences: ClassSentence[];
  exercises: Exercise[];
}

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

function Heading({ topic, index }: { topic: Topic; index: number }): ReactElement {
  return (
    <h3>
      {String.fromCharCode('A'.charCodeAt(0) + index)}. {topicName(topic)}
    </h3>
  );
}

function Lesson({ topic }: { topic: Topic }): ReactElement | undefined {
  const [point, kind] = [pointOf(topic), HINT_TYPES.find((type) => type === topic)];
  if (point) return <PointLesson point={point} />;
  return (
    kind && (
      <div className="stack tight">
        <p>
          <RichText message={kinds[kind].rule} />
        </p>
        <Examples examples={[{ wrong: t(kinds[kind].wrong), right: t(kinds[kind].right) }]} />
      </div>
    )
  );
}

/** A lesson, the class's own sentences and exercises for each topic. The key prints on a page of its own. */
export function Worksheet({ sections }: { sections: Section[] }): ReactElement {
  return (
    <div className="worksheet stack loose">
      <section className="print-page card stack loose">
        <header className="row spread">
          <h2>{t(worksheet.title)}</h2>
          <p>
            {t(worksheet.name)} <span className="worksheet-gap wide" />
          </p>
        </header>
        {sections.map(({ topic, sentences, exercises }, index) => (
          <section key={topic} className="worksheet-point stack tight">
            <Heading topic={topic} index={index} />
            <Lesson topic={topic} />
            <ol>
              {exercises.map((exercise, at) => (
                <li key={exercise.id}>
                  {exercise.instruction !== exercises[at - 1]?.instruction && (
                    <span className="worksheet-instruction">{instructionOf(exercise)}</span>
                  )}
                  <span className="worksheet-sentence" lang="en" dir="ltr">
                    <Question exercise={exercise} />
                  </span>
                </li>
              ))}
              {sentences.map(({ id, text, remark }, at) => (
                <li key={id}>
                  {at === 0 && <span className="worksheet-instruction">{t(worksheet.ownSentences)}</span>}
                  <MarkedText text={text} hints={[remark]} part={{ start: 0, end: text.length }} />
                </li>
              ))}
            </ol>
          </section>
        ))}
      </section>
      <section className="print-page card stack worksheet-key">
        <h2>{t(worksheet.key)}</h2>
        {sections.map(({ topic, sentences, exercises }, index) => (
          <section key={topic} className="worksheet-point stack tight">
            <Heading topic={topic} index={index} />
            <ol lang="en" dir="ltr">
              {exercises.map(({ id, solutions }) => (
                <li key={id}>{solutions.join(' / ')}</li>
              ))}
              {/* Only the fix, since the sentence may have errors that nobody marked. */}
              {sentences.map(({ id, text, remark }) => (
                <li key={id}>
                  {remark.fix?.trim() && textOf(text, remark).trim() && `${quote(textOf(text, remark))}: `}
                  {wordsFor(remark, text).fix}
                </li>
              ))}
            </ol>
          </section>
        ))}
        <p className="small muted">{t(worksheet.origin)}</p>
      </section>
    </div>
  );
}
