import './lessons.css';
import type { ReactElement } from 'react';

/** For an element whose words stay English in every language. */
export const ENGLISH = { lang: 'en', dir: 'ltr' } as const;

/** The text of a lesson, with the words in <q> set in italics. */
export function Prose({ text }: { text: string }): ReactElement {
  return (
    <>
      {text.split(/<\/?q>/).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <i key={at} {...ENGLISH}>
            {part}
          </i>
        ),
      )}
    </>
  );
}

/** An example, with the words in [brackets] highlighted. */
export function Specimen({ text }: { text: string }): ReactElement {
  return (
    <p className="specimen" {...ENGLISH}>
      {text.split(/[[\]]/).map((part, at) => (at % 2 === 0 ? part : <mark key={at}>{part}</mark>))}
    </p>
  );
}
