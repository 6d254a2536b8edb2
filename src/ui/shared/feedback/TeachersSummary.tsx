import './teachers-marks.css';
import type { ReactElement } from 'react';
import type { Feedback } from '../../../classroom/feedback-file';
import { MAX_WORDS, MIN_SCORED_WORDS, type Flag } from '../../../engine/assessment';
import { Icon } from '../design/Icon';
import { t } from '../language/t';
import { fromTeacher } from '../messages/from-teacher';
import { level } from '../messages/level';
import { returned as words } from '../messages/returned';
import { levelLine } from './level-line';

const POINT_ICONS = { made: 'success', missing: 'close', found: 'check', 'not-found': 'question' } as const;

export function flagWords(flag: Flag): { title: string; text: string } {
  const { title, text } = level.flags[flag];
  return { title: t(title), text: t(text, { fewest: MIN_SCORED_WORDS, most: MAX_WORDS }) };
}

/** All that a teacher's feedback says of the text as a whole. */
export function TeachersSummary({ feedback }: { feedback: Feedback }): ReactElement {
  const { mark, comment, cefr, criteria = [], flags = [], points = [] } = feedback;
  return (
    <>
      {(mark || comment || criteria.length > 0) && (
        <div className="sheet-teacher">
          {mark && <strong>{t(fromTeacher.mark, { mark })}</strong>}
          {criteria.length > 0 && (
            <dl className="sheet-criteria small" dir="auto">
              {criteria.map(({ name, points: given, top, descriptor }, at) => (
                <div key={at}>
                  <dt>{name}</dt>
                  <dd>
                    <strong>{`${given}/${top}`}</strong> {descriptor}
                  </dd>
                </div>
              ))}
            </dl>
          )}
          {comment && <p>{t(fromTeacher.comment, { comment })}</p>}
        </div>
      )}
      {cefr !== null && <p>{levelLine(feedback)}</p>}
      {flags.length + points.length > 0 && (
        <ul className="icon-list sheet-notes small">
          {flags.map((flag) => (
            <li key={flag}>
              <Icon name="info" />
              <span>
                <strong>{flagWords(flag).title}</strong> – {flagWords(flag).text}
              </span>
            </li>
          ))}
          {points.map(({ point, state }, at) => (
            <li key={at}>
              <Icon name={POINT_ICONS[state]} />
              <span>
                <bdi lang="en">{point}</bdi> <span className="muted">{t(words.points[state])}</span>
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
