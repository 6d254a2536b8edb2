import './practice.css';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { classes } from '../../shared/design/classes';
import { Icon } from '../../shared/design/Icon';
import { t } from '../../shared/language/t';
import { practice as words } from '../../shared/messages/practice';
import type { Reading } from './Composing';
import { closingQuestion, type Question } from './question';
import { QuestionCard } from './QuestionCard';
import type { Outcome } from './schedule';
import { useOnePress } from './useOnePress';

interface RoundProps extends Reading {
  questions: Question[];
  /** Whether the first question takes the focus too. */
  autoFocus: boolean;
  onOutcome?(question: Question, outcome: Outcome): void;
  /** The ways on from the end of the round, given the lessons in which an answer was missed. */
  ending(missed: string[]): ReactNode;
}

function Score({ outcomes, children }: { outcomes: (Outcome | undefined)[]; children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The exercise that held the focus has gone.
    if (outcomes.length > 0) box.current?.focus({ preventScroll: true });
  }, [outcomes.length]);
  const count = (sought: Outcome): number => outcomes.filter((outcome) => outcome === sought).length;
  const judged = count('right') + count('missed');
  return (
    <div ref={box} className="practice-rest stack" tabIndex={-1}>
      <Icon name="success" />
      <h2>{t(words.done.title)}</h2>
      {judged > 0 && <p className="practice-score">{t(words.done.score, { right: count('right'), all: judged })}</p>}
      {count('unsure') > 0 && <p className="muted">{t(words.done.notCounted, { count: count('unsure') })}</p>}
      {children}
    </div>
  );
}

/** Some questions, then two sentences of the learner's own on the lesson that gave most trouble, then the score. */
export function Round({ questions, autoFocus, onOutcome, ending, ...reading }: RoundProps): ReactElement {
  const area = useRef<HTMLDivElement>(null);
  const [at, setAt] = useState(0);
  const [outcomes, setOutcomes] = useState<Record<number, Outcome>>({});
  useOnePress(area);

  const lessons = questions.flatMap(({ lesson }) => lesson ?? []);
  const missed = questions.flatMap(({ lesson }, index) => (lesson && outcomes[index] === 'missed' ? lesson : []));
  const misses = (lesson: string): number => missed.filter((each) => each === lesson).length;
  const [hardest] = lessons.toSorted((a, b) => misses(b) - misses(a));
  const all = hardest ? [...questions, closingQuestion(hardest)] : questions;
  const question = all[at];

  return (
    <div ref={area} className="practice-round stack">
      {question ? (
        <>
          <div className="stack tight">
            <p className="muted small">{t(words.position, { number: at + 1, all: all.length })}</p>
            <div className="practice-steps" aria-hidden>
              {all.map((_, index) => (
                <span key={index} className={classes(outcomes[index], index <= at && 'is-reached')} />
              ))}
            </div>
          </div>
          <QuestionCard
            key={at}
            {...reading}
            question={question}
            autoFocus={autoFocus || at > 0}
            isNamed={new Set(questions.map(({ lesson }) => lesson)).size > 1}
            onOutcome={(outcome) => {
              setOutcomes({ ...outcomes, [at]: outcome });
              if (at < questions.length) onOutcome?.(question, outcome);
            }}
            onNext={() => setAt(at + 1)}
          />
        </>
      ) : (
        <Score outcomes={questions.map((_, index) => outcomes[index])}>{ending([...new Set(missed)])}</Score>
      )}
    </div>
  );
}
