import { useEffect, useRef, useState, type ReactElement } from 'react';
import { cards } from '../../../storage/records';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { Notice } from '../../shared/design/Notice';
import { explain, nameOf } from '../../shared/feedback/explain';
import { t } from '../../shared/language/t';
import { practice as words } from '../../shared/messages/practice';
import { exercises } from '../../shared/messages/teaching';
import { database } from '../../state/saved/database';
import { PointLesson } from '../../shared/teaching/PointLesson';
import { Answering } from './Answering';
import { judge, type Verdict } from './judge';
import type { Question } from './question';
import { reschedule, type Outcome } from './schedule';

type Ending = Verdict | 'shown';

const ENDINGS = {
  right: { outcome: 'right', tone: 'success' },
  partly: { outcome: 'right', tone: 'success' },
  unsure: { outcome: 'unsure', tone: 'info' },
  wrong: { outcome: 'missed', tone: 'warning' },
  shown: { outcome: 'missed', tone: 'info' },
} as const;

interface QuestionCardProps {
  question: Question;
  /** Whether to take the focus, as every question after the first does. */
  autoFocus: boolean;
  /** Null for a question that was skipped or put away. */
  onDone(outcome: Outcome | null): void;
}

function record(question: Question, outcome: Outcome): void {
  void database.put(cards, reschedule(question, outcome, Date.now()));
}

export function topicOf({ point, repair }: Question): string {
  return point ? t(point.name) : repair ? nameOf(repair.hint) : '';
}

export function QuestionCard({ question, autoFocus, onDone }: QuestionCardProps): ReactElement {
  const { exercise, point, repair } = question;
  const heading = useRef<HTMLHeadingElement>(null);
  const [ended, setEnded] = useState<{ given: string; ending: Ending }>();
  useEffect(() => {
    if (autoFocus) heading.current?.focus();
  }, [autoFocus]);

  function end(given: string, ending: Ending): void {
    record(question, ENDINGS[ending].outcome);
    setEnded({ given, ending });
    announce(`${t(words.verdicts[ending])} ${t(words.ours)} ${exercise.solution}`);
  }

  function putAway(): void {
    record(question, 'put-away');
    onDone(null);
  }

  return (
    <section className="card stack exercise">
      <div>
        <p className="row spread">
          <span className="muted">{topicOf(question)}</span>
          {repair && <span className="badge neutral">{t(words.own)}</span>}
        </p>
        <h2 ref={heading} tabIndex={-1}>
          {exercise.shape === 'rewrite' ? t(words.rewrite) : t(exercises[exercise.shape])}
        </h2>
      </div>
      <Answering
        exercise={exercise}
        given={ended?.given ?? null}
        onAnswer={(given) => end(given, judge(question, given))}
      />
      {ended && (
        <>
          <Notice tone={ENDINGS[ended.ending].tone} title={t(words.verdicts[ended.ending])}>
            <p>
              {t(words.ours)}{' '}
              <span className="learner-phrase" lang="en" dir="ltr">
                {exercise.solution}
              </span>
            </p>
            {repair && <p>{explain(repair.hint, repair.wrong)}</p>}
          </Notice>
          <div>
            <Button autoFocus variant="primary" icon="right" onClick={() => onDone(ENDINGS[ended.ending].outcome)}>
              {t(words.next)}
            </Button>
          </div>
        </>
      )}
      {point && (
        <details open={ended?.ending === 'wrong' && !repair}>
          <summary>{t(words.lesson)}</summary>
          <PointLesson point={point} />
        </details>
      )}
      {(!ended || repair) && (
        <div className="row exercise-foot">
          {!ended && (
            <>
              <Button variant="quiet" small onClick={() => end('', 'shown')}>
                {t(words.show)}
              </Button>
              <Button variant="quiet" small onClick={() => onDone(null)}>
                {t(words.skip)}
              </Button>
            </>
          )}
          {repair && (
            <Button variant="quiet" small onClick={putAway}>
              {t(words.putAway)}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
