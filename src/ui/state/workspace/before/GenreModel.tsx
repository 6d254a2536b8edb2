import { useState, type ReactElement } from 'react';
import type { Level } from '../../../../engine/scales';
import type { TextKind } from '../../../../engine/teaching/advice/genre';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { t } from '../../../shared/language/t';
import { before } from '../../../shared/messages/before';
import { prompts } from '../../../shared/messages/prompts';
import { examPractice } from '../../../shared/messages/teaching';
import { AnnotatedText } from '../../../shared/tasks/AnnotatedText';
import { modelsOf, nearestTo } from '../../../shared/tasks/genre-models';

export default function GenreModel(props: { kind: TextKind; level: Level; onClose(): void }): ReactElement {
  const [level, setLevel] = useState(props.level);
  const models = modelsOf(props.kind);
  const model = nearestTo(level, models);
  return (
    <Dialog wide title={t(before.model.title)} onClose={props.onClose}>
      <div className="row" role="group" aria-label={t(prompts.level)}>
        <span className="muted">{t(prompts.level)}</span>
        {models.map((each) => (
          <Button key={each.level} small aria-pressed={each === model} onClick={() => setLevel(each.level)}>
            {each.level}
          </Button>
        ))}
      </div>
      <p className="task-brief" lang="en" dir="ltr">
        {model.task}
      </p>
      <AnnotatedText {...model} />
      <p className="muted small">{t(examPractice.origin)}</p>
    </Dialog>
  );
}
