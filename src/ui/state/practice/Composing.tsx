import { useEffect, useState, type ReactElement } from 'react';
import type { Hint } from '../../../engine/assessment';
import type { Settings } from '../../../storage/records';
import { Editor } from '../../shared/editor/Editor';
import type { TextEditor } from '../../shared/editor/text-editor';
import { explain, fixLabel } from '../../shared/feedback/explain';
import { t } from '../../shared/language/t';
import { practice as words } from '../../shared/messages/practice';
import { inputFor } from '../engine/input';
import { withEngine } from '../engine/store';
import { shortfallOf, type Shortfall } from './judge';
import { CheckButton, Cue, isEnter } from './parts';
import type { Question } from './question';

/** How the learner's own words are read. */
export interface Reading {
  settings: Settings;
  /** False beside a task whose teacher withholds them, since its sentences could be pasted here. */
  showsFixes: boolean;
}

interface ComposingProps extends Reading {
  question: Question;
  /** What the learner answered; null while the question is open. */
  given: string | null;
  wantsHints: boolean;
  onAnswer(given: string): void;
}

type Hints = Hint[] | 'reading' | 'failed';

function useHints(text: string | null, settings: Settings): Hints | null {
  const [read, setRead] = useState<{ text: string; hints: Hints }>();
  useEffect(() => {
    if (text === null) return;
    let isWanted = true;
    void withEngine((engine) => engine.assess(inputFor(text, null, settings)))
      // A text that is too long, or is not English, gets no hints because it was not read.
      .then(({ hints, flags }): Hints =>
        hints.length > 0 || flags.every((flag) => flag === 'too-short') ? hints : 'failed',
      )
      .catch((): Hints => 'failed')
      .then((hints) => isWanted && setRead({ text, hints }));
    return () => void (isWanted = false);
  }, [text, settings]);
  if (text === null) return null;
  return read?.text === text ? read.hints : 'reading';
}

function HintList({ hints, text, showsFixes }: { hints: Hints; text: string; showsFixes: boolean }): ReactElement {
  if (typeof hints === 'string') return <p className="muted">{t(words.hints[hints])}</p>;
  if (hints.length === 0) return <p className="muted">{t(words.hints.none)}</p>;
  return (
    <ul className="exercise-hints">
      {hints.map((hint, index) => (
        <li key={index}>
          {explain(hint, text)}{' '}
          {showsFixes && hint.suggestions[0] !== undefined && <b>{fixLabel(hint, text, hint.suggestions[0])}</b>}
        </li>
      ))}
    </ul>
  );
}

/** An editor for a sentence that the learner mends or makes up, and then its hints. */
export function Composing({
  question,
  given,
  wantsHints,
  settings,
  showsFixes,
  onAnswer,
}: ComposingProps): ReactElement {
  const { exercise, task } = question;
  const rewrite = exercise.shape === 'rewrite' ? exercise : undefined;
  const use = exercise.shape === 'compose' ? exercise.use : undefined;
  const opening = rewrite ? rewrite.before + rewrite.wrong + rewrite.after : '';
  const [text, setText] = useState(opening);
  const [editor, setEditor] = useState<TextEditor | null>(null);
  const [shortfall, setShortfall] = useState<Shortfall>();
  const hints = useHints(wantsHints ? given : null, settings);

  useEffect(() => {
    if (!rewrite) return;
    const start = rewrite.before.length;
    editor?.setMarks([{ start, end: start + rewrite.wrong.length, className: 'mark-hint' }]);
  }, [editor, rewrite]);
  useEffect(() => {
    if (Array.isArray(hints)) editor?.setMarks(hints.map(({ start, end }) => ({ start, end, className: 'mark-hint' })));
  }, [editor, hints]);

  function answer(): void {
    if (given !== null) return;
    const found = shortfallOf(question, text);
    setShortfall(found);
    if (!found) onAnswer(text);
  }

  return (
    <>
      {use && (
        <p>
          {t(words.use)} <Cue cue={[use]} />
        </p>
      )}
      <div onKeyDownCapture={(event) => task !== 'twoNew' && isEnter(event) && answer()}>
        <Editor
          text={opening}
          label={t(words.yourSentence)}
          readOnly={given !== null}
          onReady={setEditor}
          onChange={setText}
          onSubmit={answer}
        />
      </div>
      <div className="exercise-remarks" role="status">
        {given === null && shortfall && (
          <p className="exercise-shortfall">
            {shortfall === 'use' ? t(words.notYet.use, { words: use ?? '' }) : t(words.notYet[shortfall])}
          </p>
        )}
        {hints && <HintList {...{ hints, text, showsFixes }} />}
      </div>
      {given === null && <CheckButton onClick={answer} />}
    </>
  );
}
