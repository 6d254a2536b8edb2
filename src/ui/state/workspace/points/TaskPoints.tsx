import './points.css';
import { useState, type ReactElement } from 'react';
import { Icon } from '../../../shared/design/Icon';
import { textOf } from '../../../shared/feedback/context';
import { t } from '../../../shared/language/t';
import { write } from '../../../shared/messages/write';
import { useTutor } from '../../document/context';
import { may } from '../../document/state';
import { ChooseSentence } from './ChooseSentence';

const words = write.task;

const ICONS = { unchecked: 'ring', found: 'success', chosen: 'person', open: 'question' } as const;

/** A tick always comes with the words that earned it. Not finding a point proves nothing, so that is a question. */
function Point({ point, index }: { point: string; index: number }): ReactElement {
  const review = useTutor((state) => (may(state, 'hints') && state.review?.assessment.scores ? state.review : null));
  const chosen = useTutor(({ pointed, text }) => {
    const place = pointed.find((each) => each.point === index);
    return place && textOf(text, place);
  });
  const place = review?.assessment.points[index];
  const sentence = place ? textOf(review.text, place) : chosen;
  // A choice that is taken back before any check leaves the question, and the button that has the focus.
  const [wasChosen] = useState(!!chosen);
  const state = place ? 'found' : chosen ? 'chosen' : review || wasChosen ? 'open' : 'unchecked';
  return (
    <li data-state={state}>
      <Icon name={ICONS[state]} />
      <div>
        <bdi lang="en">{point}</bdi>
        {state !== 'unchecked' && (
          <div className="point-finding muted small">
            {t(words.finding[state])}{' '}
            {sentence && (
              <q lang="en" dir="ltr">
                {sentence}
              </q>
            )}{' '}
            {state !== 'found' && <ChooseSentence point={point} index={index} variant="quiet" />}
          </div>
        )}
      </div>
    </li>
  );
}

export function TaskPoints({ points }: { points: string[] }): ReactElement {
  return (
    <div>
      <p className="eyebrow">{t(words.points)}</p>
      <ul className="icon-list task-points">
        {points.map((point, index) => (
          <Point key={index} point={point} index={index} />
        ))}
      </ul>
    </div>
  );
}
