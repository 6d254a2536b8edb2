import './outline.css';
import type { ReactElement } from 'react';
import type { Outline as TextOutline, OutlinePart } from '../../../engine/outline/parts';
import type { Span } from '../../../engine/text/span';
import { textOf } from '../feedback/context';
import { t } from '../language/t';
import { outline as words } from '../messages/outline';

interface Props {
  /** The text that was checked. */
  text: string;
  outline: TextOutline;
  /** Makes each of the learner's sentences a button, which shows it in the text. */
  onShow?: (place: Span) => void;
}

function Answer({ part, place, text, onShow }: OutlinePart & Omit<Props, 'outline'>): ReactElement {
  if (!place) return <span className="outline-question">{t(words.parts[part].question)}</span>;
  const quotation = (
    <span className="outline-words" lang="en" dir="ltr">
      {textOf(text, place)}
    </span>
  );
  if (!onShow) return quotation;
  return (
    <button type="button" className="outline-show" onClick={() => onShow(place)}>
      {quotation}
    </button>
  );
}

/** The parts of a text in the learner's own words, with a question for each that was not found. The caller gives the heading. */
export function Outline({ outline, ...shown }: Props): ReactElement {
  return (
    <div className="outline">
      <p className="outline-intro">{t(words.intro)}</p>
      <ol>
        {outline.sections.map(({ stage, paragraph, parts }) => (
          <li key={paragraph?.start ?? stage}>
            <b>{paragraph ? t(words.paragraph, { number: paragraph.number }) : t(words.stages[stage])}</b>
            <dl>
              {parts.map((each) => (
                <div key={each.part} data-missing={each.place ? undefined : ''}>
                  <dt>{t(words.parts[each.part].name)}</dt>
                  <dd>
                    <Answer {...each} {...shown} />
                  </dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ol>
    </div>
  );
}
