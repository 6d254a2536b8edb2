import { lazy, useState, type ReactElement } from 'react';
import { POINTS } from '../../../../engine/teaching/points';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import type { LessonTopic } from '../../../shared/feedback/jobs';
import { RichText } from '../../../shared/language/RichText';
import { t } from '../../../shared/language/t';
import { Lesson } from '../../../shared/lessons/Lesson';
import { hasExercises, lessonName } from '../../../shared/lessons/names';
import { hints } from '../../../shared/messages/hints';
import { kinds } from '../../../shared/messages/kinds';
import { lessons } from '../../../shared/messages/lessons';
import { Later } from '../../recovery/Later';

const LessonRound = lazy(() => import('../../practice/LessonRound'));

/** Where the tutor knows only the type of a mistake, the learner chooses among that type's lessons. */
export default function LessonDialog({ topic, onClose }: { topic: LessonTopic; onClose(): void }): ReactElement {
  const choices = POINTS.filter(({ kind }) => kind === topic.type).sort((a, b) => a.level.localeCompare(b.level));
  const [id, setId] = useState(topic.id ?? (choices.length === 1 ? choices[0]?.id : undefined));
  const title = (id && lessonName(id)) ?? (topic.type ? t(kinds[topic.type].name) : '');
  const [isPractising, setPractising] = useState(false);
  const canPractise = id !== undefined && hasExercises(id);
  const back = (
    <Button variant={canPractise && !isPractising ? undefined : 'primary'} onClick={onClose}>
      {t(hints.lesson.back)}
    </Button>
  );
  if (canPractise && isPractising) {
    return (
      <Dialog key={id} title={title} onClose={onClose}>
        <Later>
          <LessonRound lesson={id}>{back}</LessonRound>
        </Later>
      </Dialog>
    );
  }
  return (
    <Dialog key={id} title={title} onClose={onClose}>
      {id ? (
        <Lesson id={id} headingLevel={3} />
      ) : (
        <div className="stack tight">
          <p>{t(hints.lesson.choose)}</p>
          <div className="chips">
            {choices.map((point) => (
              <button key={point.id} type="button" className="chip" onClick={() => setId(point.id)}>
                <RichText message={point.name} />
              </button>
            ))}
          </div>
        </div>
      )}
      <div className="row">
        {canPractise && (
          <Button variant="primary" icon="practice" onClick={() => setPractising(true)}>
            {t(lessons.practise)}
          </Button>
        )}
        {back}
      </div>
    </Dialog>
  );
}
