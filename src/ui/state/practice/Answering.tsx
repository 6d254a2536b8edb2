import { useId, useRef, useState, type ReactElement } from 'react';
import { solutionFor, type Exercise } from '../../../engine/teaching/exercises';
import { Button } from '../../shared/design/Button';
import { classes } from '../../shared/design/classes';
import { t } from '../../shared/language/t';
import { practice as words } from '../../shared/messages/practice';
import { CheckButton, Cue, isEnter, Sentence } from './parts';

const LONGEST_GAP = 60;
/** Pieces longer than this are whole sentences, which each get a line. */
const LONGEST_IN_A_ROW = 24;

interface Props<Shape> {
  exercise: Shape;
  /** What the learner answered; null while the question is open. */
  given: string | null;
  onAnswer(given: string): void;
}

type Of<Name> = Props<Extract<Exercise, { shape: Name }>>;

const layoutOf = (pieces: string[]): string =>
  classes('exercise-pieces', pieces.some(({ length }) => length > LONGEST_IN_A_ROW) && 'is-list');

function toneOf(exercise: Exercise, given: string | null): string | undefined {
  if (!given) return undefined;
  return solutionFor(exercise, given) === undefined ? 'is-wrong' : 'is-right';
}

/** One press answers. Afterwards the right options are marked, and the learner's if it was wrong. */
function Options({ options, exercise, given, onAnswer }: Props<Exercise> & { options: string[] }): ReactElement {
  const [picked, setPicked] = useState<number>();
  function pick(option: string, index: number): void {
    setPicked(index);
    onAnswer(option);
  }
  return (
    <div className={classes(layoutOf(options), exercise.shape === 'choose' && 'is-choice')} lang="en" dir="ltr">
      {options.map((option, index) => {
        const isRight = given !== null && exercise.answers.includes(option);
        const isWrong = !isRight && index === picked;
        return (
          <Button
            key={index}
            className={classes(isRight && 'is-right', isWrong && 'is-wrong')}
            icon={isRight ? 'check' : isWrong ? 'close' : undefined}
            aria-disabled={given !== null}
            onClick={() => given === null && pick(option, index)}
          >
            {option}
          </Button>
        );
      })}
    </div>
  );
}

function Choose(props: Of<'choose'>): ReactElement {
  const { exercise, given } = props;
  const { before, after, options } = exercise;
  return (
    <>
      {before + after !== '' && (
        <Sentence>
          {before}
          <span className={classes('exercise-blank', toneOf(exercise, given))}>
            {given || <span className="visually-hidden">{t(words.blank)}</span>}
          </span>
          {after}
        </Sentence>
      )}
      <Options {...props} options={options} />
    </>
  );
}

function Gap({ exercise, given, onAnswer }: Of<'gap'>): ReactElement {
  const { before, after, cue } = exercise;
  const [typed, setTyped] = useState('');
  const cueId = useId();
  const isReady = typed.trim() !== '';
  return (
    <>
      <p id={cueId}>
        <Cue cue={cue} onPick={cue.length > 1 && given === null ? setTyped : undefined} />
      </p>
      <Sentence>
        {before}
        <input
          className={classes('exercise-gap', toneOf(exercise, given))}
          aria-label={t(words.gapIn, { sentence: `${before}…${after}` })}
          aria-describedby={cueId}
          value={typed}
          maxLength={LONGEST_GAP}
          readOnly={given !== null}
          spellCheck={false}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="off"
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => isEnter(event) && isReady && given === null && onAnswer(typed)}
        />
        {after}
      </Sentence>
      {given === null && <CheckButton isReady={isReady} onClick={() => onAnswer(typed)} />}
    </>
  );
}

function Order({ exercise, given, onAnswer }: Of<'order'>): ReactElement {
  const { pieces, length } = exercise;
  const [placed, setPlaced] = useState<number[]>([]);
  const store = useRef<HTMLDivElement>(null);
  const isOff = (index: number): boolean => given !== null || placed.includes(index) || placed.length === length;
  function takeBack(index: number): void {
    setPlaced(placed.filter((each) => each !== index));
    store.current?.querySelectorAll('button')[index]?.focus();
  }
  return (
    <>
      <div role="group" aria-label={t(words.yourOrder)} aria-live="polite">
        <div className={classes(layoutOf(pieces), 'exercise-line', toneOf(exercise, given))} lang="en" dir="ltr">
          {placed.map((index) => (
            <Button key={index} aria-disabled={given !== null} onClick={() => given === null && takeBack(index)}>
              {pieces[index]}
            </Button>
          ))}
        </div>
      </div>
      {given === null && (
        <>
          <div ref={store} className={classes(layoutOf(pieces), 'exercise-store')} lang="en" dir="ltr">
            {pieces.map((piece, index) => (
              <Button
                key={index}
                className={classes(placed.includes(index) && 'is-placed')}
                aria-disabled={isOff(index)}
                onClick={() => isOff(index) || setPlaced([...placed, index])}
              >
                {piece}
              </Button>
            ))}
          </div>
          <CheckButton
            isReady={placed.length === length}
            onClick={() => onAnswer(placed.map((index) => pieces[index]).join(' '))}
          />
        </>
      )}
    </>
  );
}

/** The part of a closed exercise that the learner works on. */
export function Answering({ exercise, ...rest }: Props<Exercise>): ReactElement {
  switch (exercise.shape) {
    case 'choose':
      return <Choose exercise={exercise} {...rest} />;
    case 'gap':
      return <Gap exercise={exercise} {...rest} />;
    case 'find':
      return <Options exercise={exercise} options={exercise.words} {...rest} />;
    case 'order':
      return <Order exercise={exercise} {...rest} />;
  }
}
