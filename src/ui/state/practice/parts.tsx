import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import type { Figures } from '../../../engine/teaching/writing-exercises';
import { Button } from '../../shared/design/Button';
import { t } from '../../shared/language/t';
import { practice as words } from '../../shared/messages/practice';

export function Sentence({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="exercise-sentence" lang="en" dir="ltr">
      {children}
    </p>
  );
}

/** With `onPick`, a press on a word saves typing it. */
export function Cue({ cue, onPick }: { cue: string[]; onPick?(word: string): void }): ReactElement {
  return (
    <span className="exercise-cue" lang="en" dir="ltr">
      {cue.map((word) =>
        onPick ? (
          <button key={word} type="button" onClick={() => onPick(word)}>
            {word}
          </button>
        ) : (
          <b key={word}>{word}</b>
        ),
      )}
    </span>
  );
}

export function Bars({ title, bars }: Figures): ReactElement {
  const most = Math.max(...bars.map(({ value }) => value));
  return (
    <table className="exercise-bars" lang="en" dir="ltr">
      <caption>{title}</caption>
      <tbody>
        {bars.map(({ label, value }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <span style={{ inlineSize: `${(80 * value) / most}%` }} /> {value}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CheckButton({ isReady = true, onClick }: { isReady?: boolean; onClick(): void }): ReactElement {
  return (
    <div className="exercise-action">
      <Button variant="primary" disabled={!isReady} onClick={onClick}>
        {t(words.check)}
      </Button>
    </div>
  );
}

/** The Enter that answers must not also press the button that then takes the focus. */
export function isEnter(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}
