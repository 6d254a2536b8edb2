import type { ReactElement } from 'react';
import { ADVICE_NOTES, type Advice, type AdvicePlace } from '../../../../engine/teaching/advice/advice';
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

function Place({ place, text }: { place: AdvicePlace; text: string }): ReactElement {
  const takeFix = useFixTaker(text);
  const mayChange = useTutor((state) => may(state, 'fixes') && locate(state, place) !== null);
  return (
    <div className="chips">
      <Spotlight name={`advice ${place.start}`} places={[place]}>
        <Excerpt text={text} places={[widened(text, place, 1, place.sentence)]} />
      </Spotlight>
      {mayChange &&
        place.suggestions.map((words) => (
          <Button key={words} small onClick={() => takeFix(place, words)}>
            <span>
              <RichText message={guidance.change} values={{ words }} />
            </span>
          </Button>
        ))}
    </div>
  );
}

export function AdviceList({ all, text }: { all: Advice[]; text: string }): ReactElement {
  return (
    <ul className="advice-list plain-list">
      {all.map(({ note, values, places }) => (
        <li key={note} className="stack tight">
          <p>
            <RichText message={ADVICE_NOTES[note]} values={values} />
          </p>
          {places.map((place) => (
            <Place key={place.start} place={place} text={text} />
          ))}
        </li>
      ))}
    </ul>
  );
}
