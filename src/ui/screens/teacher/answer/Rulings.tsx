import type { ReactElement } from 'react';
import { pointsOf } from '../../../../classroom/class-set';
import { asEdited } from '../../../../classroom/edited-answer';
import { classAnswers, type ClassAnswer, type ClassSet } from '../../../../classroom/records';
import { toggled, VERDICTS, withVerdict } from '../../../../classroom/rulings';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { textOf } from '../../../shared/feedback/context';
import { flagWords } from '../../../shared/feedback/TeachersSummary';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { revise } from '../desk/desk';
import { once } from '../desk/undo';
import type { Doubt } from '../marking/view';

const words = classSet.rulings;

/** Each of our doubts about an answer, with the words in which the learner would get it. */
export function Doubts({ answer, doubts }: { answer: ClassAnswer; doubts: Doubt[] }): ReactElement[] {
  return doubts.map(({ note, text }) => {
    const isRemoved = answer.dismissed.includes(note);
    const flag = asEdited(answer).flags.find((each) => each === note);
    const toggle = (): void =>
      void revise(classAnswers, answer.id, (now) => ({ ...now, dismissed: toggled(now.dismissed, note, !isRemoved) }));
    const button = (
      <Button
        small
        variant={isRemoved ? 'quiet' : undefined}
        aria-label={t(isRemoved ? words.restoreOne : words.removeOne, { note: text })}
        onClick={once(toggle)}
      >
        {t(isRemoved ? words.restore : words.remove)}
      </Button>
    );
    return isRemoved ? (
      <div key={note} className="row small muted">
        <s>{text}</s> {button}
      </div>
    ) : (
      <Notice key={note} tone="warning" title={text} actions={button}>
        {flag && <span className="small">{t(words.learnerReads, flagWords(flag))}</span>}
      </Notice>
    );
  });
}

interface PointsProps {
  set: ClassSet;
  answer: ClassAnswer;
  hide(text: string): string;
}

/** The task's points, each with the sentence in which we think it is made, and the teacher's word on it. */
export function Points({ set, answer, hide }: PointsProps): ReactElement | null {
  const points = pointsOf(set, answer);
  const { text, result, pointed } = asEdited(answer);
  if (points.length === 0) return null;
  return (
    <section className="stack tight" aria-label={t(words.points)}>
      <h3>{t(words.points)}</h3>
      {set.withheld.includes('points') && <p className="muted small">{t(words.pointsWithheld)}</p>}
      {points.map(({ point, verdict, isFound }, at) => {
        const ours = isFound ? result?.points?.find((place) => place.point === at) : undefined;
        const place = ours ?? pointed.find((each) => each.point === at);
        const sentence = place && textOf(hide(text), place);
        return (
          <div key={at} className="point-ruling">
            <div>
              <p>{point}</p>
              {sentence && <p className="muted small">{t(ours ? words.ours : words.learners, { sentence })}</p>}
            </div>
            <select
              aria-label={point}
              value={verdict ?? ''}
              onChange={({ target }) => {
                const chosen = VERDICTS.find((each) => each === target.value);
                revise(classAnswers, answer.id, (now) => withVerdict(now, point, chosen));
              }}
            >
              <option value="">{t(isFound ? words.found : words.notFound)}</option>
              {VERDICTS.map((each) => (
                <option key={each} value={each}>
                  {t(words.verdicts[each])}
                </option>
              ))}
            </select>
          </div>
        );
      })}
    </section>
  );
}
