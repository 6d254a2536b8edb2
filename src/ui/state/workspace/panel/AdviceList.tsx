import { useState, type ReactElement } from 'react';
import { ADVICE_NOTES, type Advice } from '../../../../engine/teaching/advice/advice';
import { Button } from '../../../shared/design/Button';
import { t } from '../../../shared/language/t';
import { useTutor } from '../../document/context';
import { locate, may } from '../../document/state';
import { widened } from '../../../shared/feedback/context';
import { guidance } from '../../../shared/messages/teaching';
import { useFixTaker } from './fix-taker';
import { Spotlight } from './Spotlight';
import { Excerpt } from '../../../shared/teaching/Excerpt';
import { RichText } from '../../../shared/language/RichText';

const FIRST_SHOWN = 5;

function Item({ advice, text }: { advice: Advice; text: string }): ReactElement {
  const takeFix = useFixTaker(text);
  const mayChange = useTutor((state) => may(state, 'fixes') && locate(state, advice) !== null);

  return (
    <li className="stack tight">
      <p>
        <RichText message={ADVICE_NOTES[advice.note]} values={advice.values} />
      </p>
      <div className="chips">
        <Spotlight name={`advice ${advice.note} ${advice.start}`} places={[advice]}>
          <Excerpt
            text={text}
            places={[advice.type === 'style' ? advice : widened(text, advice, 1, advice.sentence)]}
          />
        </Spotlight>
        {mayChange &&
          advice.suggestions.map((words) => (
            <Button key={words} small onClick={() => takeFix(advice, words)}>
              <span>
                <RichText message={guidance.change} values={{ words }} />
              </span>
            </Button>
          ))}
      </div>
    </li>
  );
}

/** The advice of one type, under its heading. */
export function AdviceList({
  type,
  all,
  text,
}: {
  type: Advice['type'];
  all: Advice[];
  text: string;
}): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  const notes = all.filter((advice) => advice.type === type);
  const shown = showsAll ? notes : notes.slice(0, FIRST_SHOWN);
  if (notes.length === 0) return null;
  return (
    <section className="stack tight">
      <h3>{t(guidance[type])}</h3>
      <ul className="advice-list plain-list">
        {shown.map((advice) => (
          <Item key={`${advice.note} ${advice.start}`} advice={advice} text={text} />
        ))}
      </ul>
      {shown.length < notes.length && (
        <div>
          <Button small variant="quiet" icon="down" onClick={() => setShowsAll(true)}>
            {t(guidance.showAll, { count: notes.length - shown.length })}
          </Button>
        </div>
      )}
    </section>
  );
}
