import '../editor/marks.css';
import './teachers-marks.css';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { meets, piecesOf, type Remark } from '../../../classroom/edits';
import type { Feedback } from '../../../classroom/feedback-file';
import { codedKinds, CODES } from '../../../classroom/focus';
import { stretchesOf } from '../../../classroom/stretches';
import { classes } from '../design/classes';
import { t } from '../language/t';
import { fromTeacher } from '../messages/from-teacher';
import { hints } from '../messages/hints';
import { kinds } from '../messages/kinds';
import { returned as words } from '../messages/returned';
import { textOf } from './context';
import { quote } from './explain';
import { RemarkLine, wordsFor } from './remarks';

/** Empty lines would take a third of a letter's page. */
function withShortGaps(plain: string): ReactNode {
  return plain.split(/(\r?\n\s*\n)/).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} className="paragraph-gap">
        {' '}
      </span>
    ),
  );
}

/** What the pen writes after a remark's words: the right words, or else its code. */
function Sign({ remark, text }: { remark: Remark; text: string }): ReactElement | null {
  const { fix, type } = remark;
  if (fix === null) return type && <sup className="mark-code">{CODES[type]}</sup>;
  // A space that is added or taken away cannot be seen.
  const isUnseen = fix.trim() === '' && textOf(text, remark).trim() === '';
  if (isUnseen) return <sup className="mark-code">{wordsFor(remark, text).fix}</sup>;
  return fix.trim() === '' ? null : <ins className="mark-fix">{fix}</ins>;
}

function PennedText({ text, remarks }: Pick<Feedback, 'text' | 'remarks'>): ReactElement {
  const own = remarks.filter(({ isOwn }) => isOwn);
  const pieces = piecesOf({ start: 0, end: text.length }, stretchesOf(remarks)).map((piece, at) => {
    const plain = withShortGaps(textOf(text, piece));
    if (!piece.remark) return <Fragment key={at}>{plain}</Fragment>;
    const isGap = piece.start === piece.end;
    const closed = piece.remark.closes.flatMap((index) => remarks[index] ?? []);
    const over = isGap ? closed : remarks.filter((remark) => remark.start < remark.end && meets(remark, piece));
    const isNote = over.every(({ type, fix, note }) => type === null && fix === null && note);
    const numbers = closed.flatMap((remark) => own.indexOf(remark) + 1 || []);
    return (
      <Fragment key={at}>
        {over.some(({ fix }) => fix !== null) ? (
          !isGap && <del className="mark-wrong">{plain}</del>
        ) : (
          <mark className={classes('mark-hint', isGap && 'mark-gap', isNote && 'mark-comment')}>
            {isGap ? <span className="visually-hidden"> ({t(hints.gap)}) </span> : plain}
          </mark>
        )}
        {closed.map((remark, index) => (
          <Sign key={index} remark={remark} text={text} />
        ))}
        {numbers.length > 0 && <sup className="mark-number">({numbers.join(', ')})</sup>}
      </Fragment>
    );
  });
  return (
    <div className="learner-text penned-text" lang="en" dir="ltr">
      {pieces}
    </div>
  );
}

/** The text as the teacher gives it back, with the key to its codes and their own remarks. */
export function TeachersMarks({ feedback: { text, remarks, style } }: { feedback: Feedback }): ReactElement {
  const [coded, own] = [codedKinds(remarks), remarks.filter(({ isOwn }) => isOwn)];
  return (
    <>
      {style === 'underlines' && remarks.some(({ note }) => !note) && <p>{t(words.underlines)}</p>}
      {coded.length > 0 && (
        <ul className="code-key plain-list small" aria-label={t(words.codes)}>
          {coded.map((kind) => (
            <li key={kind}>
              <bdi className="mark-code">{CODES[kind]}</bdi> {t(kinds[kind].name)}
            </li>
          ))}
        </ul>
      )}
      <PennedText text={text} remarks={remarks} />
      {own.length > 0 && (
        <div>
          <h3>{t(fromTeacher.teacher)}</h3>
          <ol className="remark-list own-remarks">
            {own.map((remark, index) => (
              <li key={index}>
                {textOf(text, remark).trim() && <span className="muted">{quote(textOf(text, remark))}</span>}
                <RemarkLine words={wordsFor(remark, text)} />
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}

/** `remarks` are ours, and never the teacher's. */
export function Explanations({ text, remarks }: Pick<Feedback, 'text' | 'remarks'>): ReactElement {
  return (
    <ul className="remark-list small">
      {remarks.map((remark, index) => (
        <li key={index}>
          <RemarkLine words={wordsFor(remark, text)} />
        </li>
      ))}
    </ul>
  );
}

/** Codes and underlines leave the thinking to the learner. */
export function explainedIn({ style = 'corrections', remarks }: Feedback): Remark[] {
  return style === 'corrections' ? remarks.filter(({ isOwn, type }) => !isOwn && type) : [];
}

export const closingNote = (): string => `${t(fromTeacher.note)} ${t(words.others)}`;
