import type { ReactElement } from 'react';
import type { AdvicePlace } from '../../../../engine/teaching/advice/advice';
import { MOST_PLACES } from '../../../../engine/plan/hint-jobs';
import { Button } from '../../../shared/design/Button';
import { textOf, widened } from '../../../shared/feedback/context';
import { RichText } from '../../../shared/language/RichText';
import { plan } from '../../../shared/messages/plan';
import { Excerpt } from '../../../shared/teaching/Excerpt';
import { useTutor } from '../../document/context';
import { locate, may } from '../../document/state';
import { useFixTaker } from './fix-taker';
import { Spotlight } from './Spotlight';

function Place({ place, text }: { place: AdvicePlace; text: string }): ReactElement | null {
  const takeFix = useFixTaker(text);
  const isThere = useTutor((state) => locate(state, place) !== null);
  const isOn = useTutor((state) => state.spotlight?.name === `advice ${place.start}`);
  const mayFix = useTutor((state) => may(state, 'fixes'));
  if (!isThere) return null;
  // One word needs its neighbours to be told from its other uses.
  const isPhrase = textOf(text, place).includes(' ');
  return (
    <>
      <Spotlight name={`advice ${place.start}`} places={[place]}>
        <Excerpt text={text} places={[isPhrase ? place : widened(text, place, 1, place.sentence)]} />
      </Spotlight>
      {isOn &&
        mayFix &&
        place.suggestions.map((words) => (
          <Button key={words} small className="note-reveal" onClick={() => takeFix(place, words)}>
            <span>
              <RichText message={plan.change} values={{ words }} />
            </span>
          </Button>
        ))}
    </>
  );
}

/** The places of one note. As with a hint, a place's fixes stay out of sight until it is pressed. */
export function AdvicePlaces({ places, text }: { places: AdvicePlace[]; text: string }): ReactElement {
  return (
    <div className="chips">
      {places.slice(0, MOST_PLACES).map((place) => (
        <Place key={place.start} place={place} text={text} />
      ))}
    </div>
  );
}
