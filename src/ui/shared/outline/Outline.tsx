import './outline.css';
import type { ReactElement } from 'react';
import type { Outline as TextOutline, OutlinePart, OutlineSection } from '../../../engine/outline/parts';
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

function headingOf(section: OutlineSection, { sections }: TextOutline): string {
  if (section.paragraph) return t(words.paragraph, { number: section.paragraph.number });
  const alike = sections.filter(({ stage }) => stage === section.stage);
  return alike.length > 1 ? t(words.part, { number: alike.indexOf(section) + 1 }) : t(words.stages[section.stage]);
}

function nameOf({ part, place, isUnsure }: OutlinePart): string {
  if (part !== 'position' || !place) return t(words.parts[part].name);
  return t(isUnsure ? words.unsure : words.seems);
}

/** The parts of a text in the learner's own words, with a question for each that was not found. The caller gives the heading. */
export function Outline({ outline, ...shown }: Props): ReactElement {
  return (
    <div className="outline">
      <p className="outline-intro">{t(words.ask)}</p>
      <ol>
        {outline.sections.map((section, at) => (
          <li key={at}>
            <b>{headingOf(section, outline)}</b>
            <dl>
              {section.parts.map((each) => (
                <div key={each.part} data-missing={each.place && !each.isUnsure ? undefined : ''}>
                  <dt>{nameOf(each)}</dt>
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
