import { useEffect, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { Exercise } from '../../../engine/teaching/exercises';
import { Button } from '../../shared/design/Button';
import { DocumentContext, EditorContext } from '../../state/document/context';
import { createDocument } from '../../state/document/store';
import type { TextEditor } from '../../shared/editor/text-editor';
import { t } from '../../shared/language/t';
import { practice as words } from '../../shared/messages/practice';
import { MarkedEditor } from '../../state/workspace/MarkedEditor';
import type { Question, Rewrite } from './question';

const LONGEST_GAP = 60;

interface Props<Shape> {
  exercise: Shape;
  /** What the learner answered; null while the question is open. */
  given: string | null;
  onAnswer(given: string): void;
}

type Of<Name> = Props<Extract<Exercise, { shape: Name }>>;

function Sentence({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="exercise-sentence" lang="en" dir="ltr">
      {children}
    </p>
  );
}

function CheckButton({ isReady = true, onClick }: { isReady?: boolean; onClick(): void }): ReactElement {
  return (
    <div>
      <Button variant="primary" disabled={!isReady} onClick={onClick}>
        {t(words.check)}
      </Button>
    </div>
  );
}

/** A button for each piece of English. `chosen` is an index. */
function Pieces(props: {
  pieces: string[];
  chosen?: number;
  isOff(index: number): boolean;
  onPick(index: number): void;
}): ReactElement {
  return (
    <div className="row exercise-pieces" lang="en" dir="ltr">
      {props.pieces.map((piece, index) => (
        <Button
          key={index}
          className={index === props.chosen ? 'is-chosen' : undefined}
          aria-disabled={props.isOff(index)}
          onClick={() => props.isOff(index) || props.onPick(index)}
        >
          {piece}
        </Button>
      ))}
    </div>
  );
}

function Choose({ exercise: { before, after, options }, given, onAnswer }: Of<'choose'>): ReactElement {
  return (
    <>
      <Sentence>
        {before}
        <span className="exercise-blank">{given || <span className="visually-hidden">{t(words.blank)}</span>}</span>
        {after}
      </Sentence>
      <Pieces
        pieces={options.map((option) => option || t(words.nothing))}
        chosen={given === null ? undefined : options.indexOf(given)}
        isOff={() => given !== null}
        onPick={(index) => onAnswer(options[index] ?? '')}
      />
    </>
  );
}

function Gap({ exercise: { before, after, cue }, given, onAnswer }: Of<'gap'>): ReactElement {
  const [typed, setTyped] = useState('');
  const isReady = typed.trim() !== '';
  return (
    <>
      <Sentence>
        {before}
        <input
          className="exercise-gap"
          aria-label={t(words.gapIn, { sentence: `${before}…${after}` })}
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
        {after} {cue && <span className="muted">({cue})</span>}
      </Sentence>
      {given === null && <CheckButton isReady={isReady} onClick={() => onAnswer(typed)} />}
    </>
  );
}

function Find({ exercise, given, onAnswer }: Of<'find'>): ReactElement {
  return (
    <Pieces
      pieces={exercise.words}
      chosen={given ? Number(given) : undefined}
      isOff={() => given !== null}
      onPick={(index) => onAnswer(String(index))}
    />
  );
}

function Order({ exercise: { pieces }, given, onAnswer }: Of<'order'>): ReactElement {
  const [placed, setPlaced] = useState<number[]>([]);
  const sentence = placed.map((index) => pieces[index]).join(' ');
  return (
    <>
      <div className="exercise-line" role="status">
        <Sentence>{sentence}</Sentence>
      </div>
      <Pieces
        pieces={pieces}
        isOff={(index) => given !== null || placed.includes(index)}
        onPick={(index) => setPlaced([...placed, index])}
      />
      {given === null && (
        <div className="row">
          <CheckButton isReady={placed.length === pieces.length} onClick={() => onAnswer(sentence)} />
          <Button variant="quiet" icon="undo" onClick={() => setPlaced(placed.slice(0, -1))}>
            {t(words.takeBack)}
          </Button>
        </div>
      )}
    </>
  );
}

/** The Enter that answers must not also press the button that then takes the focus. */
function isEnter(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

function Rewriting({ exercise: { before, wrong, after }, given, onAnswer }: Props<Rewrite>): ReactElement {
  const [document] = useState(() => createDocument({ text: before + wrong + after }));
  const [editor, setEditor] = useState<TextEditor | null>(null);
  const answer = (): void => void (given === null && onAnswer(document.getState().text));
  useEffect(() => {
    editor?.setMarks([{ start: before.length, end: before.length + wrong.length, className: 'mark-hint' }]);
  }, [editor, before, wrong]);
  return (
    <DocumentContext value={document}>
      <EditorContext value={editor}>
        <div lang="en" dir="ltr" onKeyDownCapture={(event) => isEnter(event) && answer()}>
          <MarkedEditor label={t(words.yourSentence)} isLocked={given !== null} onReady={setEditor} onSubmit={answer} />
        </div>
        {given === null && <CheckButton onClick={answer} />}
      </EditorContext>
    </DocumentContext>
  );
}

/** The part of an exercise that the learner works on. */
export function Answering({ exercise, ...rest }: Props<Question['exercise']>): ReactElement {
  switch (exercise.shape) {
    case 'choose':
      return <Choose exercise={exercise} {...rest} />;
    case 'gap':
      return <Gap exercise={exercise} {...rest} />;
    case 'find':
      return <Find exercise={exercise} {...rest} />;
    case 'order':
      return <Order exercise={exercise} {...rest} />;
    case 'rewrite':
      return <Rewriting exercise={exercise} {...rest} />;
  }
}
