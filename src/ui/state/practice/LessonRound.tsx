import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useTutor } from '../document/context';
import { may } from '../document/state';
import { keepOutcome } from './keep-outcome';
import { questionsOn } from './question';
import { Round } from './Round';

/**
 * One lesson's exercises beside the open text. None is on the learner's own sentences, whose fixes it would give away.
 * A frame has no reviews, so it keeps no cards.
 */
export default function LessonRound({ lesson, children }: { lesson: string; children: ReactNode }): ReactElement {
  const settings = useTutor((state) => state.settings);
  const isPersonal = useTutor((state) => state.isPersonal);
  const showsFixes = useTutor((state) => may(state, 'fixes'));
  const questions = useMemo(() => questionsOn(lesson), [lesson]);
  return (
    <Round
      {...{ questions, settings, showsFixes }}
      autoFocus
      onOutcome={isPersonal ? (question, outcome) => void keepOutcome(question, outcome) : undefined}
      ending={() => children}
    />
  );
}
