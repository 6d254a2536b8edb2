import { useState, type ReactElement } from 'react';
import { Button } from '../../../shared/design/Button';
import { t } from '../../../shared/language/t';
import { before } from '../../../shared/messages/before';
import { topicWordsOf } from '../../../shared/tasks/topic-words';

/** One example at a time, so that the words stay in view beside the text. */
export default function TopicWords({ taskId }: { taskId: string }): ReactElement {
  const [chosen, setChosen] = useState(0);
  const words = topicWordsOf(taskId);
  const [start, form, end] = words[chosen]?.example ?? [];
  return (
    <div className="aid topic-words stack tight">
      <div className="row" lang="en" dir="ltr">
        {words.map(({ word }, index) => (
          <Button key={word} small aria-pressed={index === chosen} onClick={() => setChosen(index)}>
            {word}
          </Button>
        ))}
      </div>
      <p className="topic-example" lang="en" dir="ltr" aria-live="polite">
        {start}
        <mark>{form}</mark>
        {end}
      </p>
      <p className="muted small">{t(before.words.origin)}</p>
    </div>
  );
}
