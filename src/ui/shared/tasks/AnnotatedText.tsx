import './annotated.css';
import { Fragment, type ReactElement } from 'react';
import { t } from '../language/t';
import { answerNotes } from '../messages/teaching';
import type { Annotated } from './annotated';

/** A model text, with each paragraph's notes beside it, or under it on a phone. */
export function AnnotatedText({ text, notes }: Annotated): ReactElement {
  const paragraphs = [...text.matchAll(/.+/g)].map(({ index: start, 0: { length } }) => {
    const end = start + length;
    return { start, end, own: notes.filter((note) => note.start >= start && note.end <= end) };
  });
  return (
    <div className="annotated">
      {paragraphs.map(({ start, end, own }) => (
        <Fragment key={start}>
          <p lang="en" dir="ltr">
            {own.map((note, index) => (
              <Fragment key={note.start}>
                {text.slice(own[index - 1]?.end ?? start, note.start)}
                <mark>{text.slice(note.start, note.end)}</mark>
                <sup>{notes.indexOf(note) + 1}</sup>
              </Fragment>
            ))}
            {text.slice(own.at(-1)?.end ?? start, end)}
          </p>
          {own.length > 0 && (
            <ol className="small">
              {own.map((note) => (
                <li key={note.start} value={notes.indexOf(note) + 1}>
                  {t(answerNotes[note.note])}
                </li>
              ))}
            </ol>
          )}
        </Fragment>
      ))}
    </div>
  );
}
