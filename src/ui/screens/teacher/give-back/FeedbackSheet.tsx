import type { ReactElement } from 'react';
import { inputOf } from '../../../../classroom/class-set';
import type { ClassSet } from '../../../../classroom/records';
import { asEdited } from '../../../../classroom/edited-answer';
import type { Work } from '../../../../classroom/work';
import { Icon } from '../../../shared/design/Icon';
import { FlagNotices } from '../../../shared/feedback/FlagNotices';
import { LevelScale } from '../../../shared/feedback/LevelScale';
import { MarkedText } from '../../../shared/feedback/MarkedText';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { fromTeacher } from '../../../shared/messages/from-teacher';
import { NamedPages } from '../desk/parts';
import { RemarkList } from '../../../shared/feedback/remarks';
import { feedbackOf } from './feedback';
import { levelLine } from '../../../shared/feedback/level-line';

const words = classSet.sheet;

/** One learner's marked text, for paper. */
export function FeedbackSheet(props: { set: ClassSet; work: Work; withFixes: boolean }): ReactElement {
  const { set, work } = props;
  const feedback = feedbackOf(set, work, props.withFixes);
  const { name, title, text, remarks, cefr, mark, comment } = feedback;
  const { result, range, flags, isTeachersLevel, pointsCovered } = asEdited(work.answer);
  const points = result?.scores ? (inputOf(set, work.answer).points ?? []) : [];
  const head = (
    <div className="sheet-head">
      <h2>{name}</h2>
      <p className="muted">{title}</p>
    </div>
  );
  return (
    <NamedPages head={head}>
      {cefr !== null && (
        <div className="sheet-level">
          <p>{levelLine(feedback)}</p>
          <LevelScale cefr={cefr} range={range} />
        </div>
      )}
      {(mark || comment) && (
        <div className="sheet-teacher">
          {mark && <strong>{t(fromTeacher.mark, { mark })}</strong>}
          {comment && <p>{t(fromTeacher.comment, { comment })}</p>}
        </div>
      )}
      {/* A teacher who gives the level has overruled our doubts about it too. */}
      {!isTeachersLevel && <FlagNotices flags={flags} />}
      <MarkedText numbered text={text} hints={remarks} />
      {points.length > 0 && (
        <ul className="plain-list small">
          {points.map((point, index) => (
            <li key={index}>
              <Icon name={pointsCovered[index] ? 'success' : 'ring'} />{' '}
              {t(pointsCovered[index] ? words.found : words.unsure, { point })}
            </li>
          ))}
        </ul>
      )}
      <h3>{t(words.hints)}</h3>
      {remarks.length === 0 && <p>{t(result ? words.noHints : words.unmarked)}</p>}
      <RemarkList text={text} remarks={remarks} />
      <p className="muted small">{t(fromTeacher.note)}</p>
    </NamedPages>
  );
}
