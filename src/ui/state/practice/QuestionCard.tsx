import { useEffect, useRef, useState, type ReactElement } from 'react';
import { solutionFor } from '../../../engine/teaching/exercises';
import { pointOf } from '../../../engine/teaching/points';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { Notice } from '../../shared/design/Notice';
import { explain, nameOf } from '../../shared/feedback/explain';
import { RichText } from '../../shared/language/RichText';
import { t } from '../../shared/language/t';
import { Lesson } from '../../shared/lessons/Lesson';
import { lessonName, writingLessonOf } from '../../shared/lessons/names';
import { PAIRS } from '../../shared/lessons/pairs';
import { ENGLISH, Prose } from '../../shared/lessons/Prose';
import { hints } from '../../shared/messages/hints';
import { practice as words } from '../../shared/messages/practice';
import { instructionOf } from '../../shared/teaching/instruction';
import { Answering } from './Answering';
import { Composing, type Reading } from './Composing';
import { judge, type Verdict } from './judge';
import { Bars, Sentence } from './parts';
import type { Question } from './question';
import type { Outcome } from './schedule';

type Ending = Verdict | 'shown';

const ENDINGS = {
  right: { outcome: 'right', tone: 'success' },
  partly: { outcome: 'right', tone: 'success' },
  compare: { outcome: 'unsure', tone: 'info' },
  wrong: { outcome: 'missed', tone: 'warning' },
  shown: { outcome: 'missed', tone: 'info' },
} as const;

interface Ended {
  given: string;
  ending: Ending;
}

interface QuestionCardProps extends Reading {
  question: Question;
  /** Whether to take the focus, as every question after the first does. */
  autoFocus: boolean;
  /** Whether to name its lesson, which a round on one lesson has done already. */
  isNamed: boolean;
  /** For the first answer only, since a second one is made with ours in sight. */
  onOutcome(outcome: Outcome): void;
  onNext(): void;
}

function taskOf({ task, exercise }: Question): string {
  if (task) return t(words.tasks[task]);
  return 'instruction' in exercise ? instructionOf(exercise) : t(words.rewrite);
}

/** The lesson in a line or two. */
function Rule({ lesson = '' }: Pick<Question, 'lesson'>): ReactElement {
  const rule = pointOf(lesson)?.lesson ?? writingLessonOf(lesson)?.rule;
  return (
    <>
      {rule && (
        <p>
          <RichText message={rule} />
        </p>
      )}
      {PAIRS.get(lesson)?.words.map(({ word, meaning }) => (
        <p key={word} {...ENGLISH}>
          <b>{word}:</b> <Prose text={meaning} />
        </p>
      ))}
    </>
  );
}

/** A closed exercise shows the sentence that the learner's right answer made, and then the other right ones. */
function answersTo({ exercise }: Question, given: string): { label: string; sentences: string[] }[] {
  if (exercise.shape === 'rewrite') return [{ label: t(words.ours), sentences: [exercise.solution] }];
  if (exercise.shape === 'compose') return [{ label: t(words.sample), sentences: exercise.solutions }];
  const first = solutionFor(exercise, given) ?? exercise.solution;
  return [
    { label: t(words.ours), sentences: [first] },
    { label: t(words.alsoRight), sentences: exercise.solutions.filter((each) => each !== first) },
  ].filter(({ sentences }) => sentences.length > 0);
}

function Feedback({ question, given, ending }: Ended & { question: Question }): ReactElement {
  const { repair, lesson, task } = question;
  const isMissed = ENDINGS[ending].outcome === 'missed';
  return (
    <Notice tone={ENDINGS[ending].tone} title={t(words.verdicts[ending])}>
      <div className="exercise-feedback">
        {answersTo(question, given).map(({ label, sentences }) => (
          <p key={label}>
            <span className="muted small">{label}</span>{' '}
            {sentences.map((sentence) => (
              <span key={sentence} className="exercise-solution" lang="en" dir="ltr">
                {sentence}
              </span>
            ))}
          </p>
        ))}
        {repair ? (
          <p>{explain(repair.hint, repair.wrong)}</p>
        ) : (
          isMissed && task !== 'twoNew' && <Rule lesson={lesson} />
        )}
      </div>
    </Notice>
  );
}

export function QuestionCard({
  question,
  autoFocus,
  isNamed,
  onOutcome,
  onNext,
  ...reading
}: QuestionCardProps): ReactElement {
  const { exercise, lesson, repair, task, figures } = question;
  const heading = useRef<HTMLHeadingElement>(null);
  const card = useRef<HTMLElement>(null);
  const [ended, setEnded] = useState<Ended>();
  const [isCounted, setCounted] = useState(false);
  const [isLessonOpen, setLessonOpen] = useState(false);
  useEffect(() => {
    if (autoFocus) heading.current?.focus();
  }, [autoFocus]);

  function end(given: string, ending: Ending): void {
    // A look at our idea of a free composition is no wrong answer.
    if (!isCounted && !(ending === 'shown' && exercise.shape === 'compose')) onOutcome(ENDINGS[ending].outcome);
    setCounted(true);
    setEnded({ given, ending });
    const [{ label = '', sentences = [] } = {}] = answersTo(question, given);
    announce([t(words.verdicts[ending]), label, ...sentences].join(' '));
  }

  function change(): void {
    setEnded(undefined);
    requestAnimationFrame(() => card.current?.querySelector<HTMLElement>('[role="textbox"]')?.focus());
  }

  function putAway(): void {
    onOutcome('put-away');
    onNext();
  }

  const answering = { given: ended?.given ?? null, onAnswer: (given: string) => end(given, judge(question, given)) };
  const isOwnWording = ended?.ending === 'compare' || ended?.ending === 'partly';
  const topic = lessonName(lesson ?? '') ?? (repair && nameOf(repair.hint));
  return (
    <section ref={card} className="stack exercise">
      <div>
        {(isNamed || repair) && (
          <p className="row spread">
            <bdi className="muted">{topic}</bdi>
            {repair && <span className="badge">{t(words.own)}</span>}
          </p>
        )}
        <h2 ref={heading} tabIndex={-1}>
          {taskOf(question)}
        </h2>
      </div>
      {task === 'twoNew' && <Rule lesson={lesson} />}
      {figures && <Bars {...figures} />}
      {question.given && (
        <div className="exercise-given">
          <Sentence>{question.given}</Sentence>
        </div>
      )}
      {exercise.shape === 'rewrite' || exercise.shape === 'compose' ? (
        <Composing question={question} wantsHints={isOwnWording} {...answering} {...reading} />
      ) : (
        <Answering exercise={exercise} {...answering} />
      )}
      {ended && (
        <>
          <Feedback question={question} {...ended} />
          <div className="row exercise-action">
            <Button autoFocus variant="primary" icon="right" onClick={onNext}>
              {t(task === 'twoNew' ? words.finish : words.next)}
            </Button>
            {(isOwnWording || (ended.ending === 'shown' && exercise.shape === 'compose')) && (
              <Button onClick={change}>{t(words.change)}</Button>
            )}
          </div>
        </>
      )}
      <div className="row exercise-foot">
        {lesson && (
          <Button
            variant="quiet"
            small
            icon="lessons"
            aria-expanded={isLessonOpen}
            onClick={() => setLessonOpen(!isLessonOpen)}
          >
            {t(hints.lesson.open)}
          </Button>
        )}
        {!ended && (
          <>
            <Button variant="quiet" small onClick={() => end('', 'shown')}>
              {t(words.show)}
            </Button>
            <Button variant="quiet" small onClick={onNext}>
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
      {lesson && isLessonOpen && <Lesson id={lesson} headingLevel={3} />}
    </section>
  );
}
