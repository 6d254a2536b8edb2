import { lazy, useState, type ComponentProps, type ReactElement } from 'react';
import { SHAPES } from '../../../../engine/outline/parts';
import type { TextKind } from '../../../../engine/teaching/advice/genre';
import type { Task } from '../../../../storage/task';
import { Button } from '../../../shared/design/Button';
import { Dialog } from '../../../shared/design/Dialog';
import { TextArea } from '../../../shared/design/Field';
import { t } from '../../../shared/language/t';
import { before } from '../../../shared/messages/before';
import { outline } from '../../../shared/messages/outline';
import { groupsOf, middlesIn, MOST_MIDDLES, paragraphsOf, withParagraphs } from '../../../shared/tasks/planner';
import { useDocument, useTutor } from '../../document/context';
import { Later } from '../../recovery/Later';

const TaskChart = lazy(() => import('../../../shared/tasks/TaskChart'));
const TopicWords = lazy(() => import('./TopicWords'));

const words = before.planner;

/** The fewest words of a task that has room for two middle paragraphs. */
const LONG_TASK = 80;

interface Props {
  task: Task;
  kind: TextKind;
  /** The built-in task whose topic words may be shown. */
  wordsId?: string;
  /** Gets the whole text, with the plan's paragraphs added. */
  onUse(text: string): void;
  onClose(): void;
}

/** The notes belong to the document, so they are saved as they are typed. */
export default function Planner({ task, kind, wordsId, onUse, onClose }: Props): ReactElement {
  const document = useDocument();
  const notes = useTutor((state) => state.planner);
  const text = useTutor((state) => state.text);
  const usual = SHAPES[kind].isByParagraph && (task.words?.min ?? LONG_TASK) >= LONG_TASK ? 2 : 1;
  const [wanted, setWanted] = useState(Math.max(usual, middlesIn(notes)));
  const middles = Math.max(wanted, middlesIn(notes));
  const groups = groupsOf(kind, middles);
  const planned = withParagraphs(text, paragraphsOf(groups, notes));

  const box = (id: string): ComponentProps<'textarea'> => ({
    value: notes[id] ?? '',
    onChange: ({ target }) => document.set({ planner: { ...notes, [id]: target.value } }),
    lang: 'en',
    dir: 'ltr',
    // The browser's own checker would mark the words before the learner has had their turn.
    spellCheck: false,
  });

  return (
    <Dialog wide title={t(words.reopen)} onClose={onClose}>
      <div className="planner">
        <div className="planner-task stack tight">
          <div className="task-brief stack tight" lang="en" dir="ltr">
            <p>{task.prompt}</p>
            <ul className="small">
              {task.points.map((point, index) => (
                <li key={index}>{point}</li>
              ))}
            </ul>
          </div>
          {task.chart && (
            <Later>
              <TaskChart chart={task.chart} />
            </Later>
          )}
          {wordsId && (
            <details>
              <summary>{t(before.words.open)}</summary>
              <Later>
                <TopicWords taskId={wordsId} />
              </Later>
            </details>
          )}
        </div>
        <div className="stack">
          <p className="muted small">{t(words.lead)}</p>
          {groups.map((group) =>
            'line' in group ? (
              <TextArea
                key={group.line}
                label={t(words.lines[group.line])}
                rows={group.line === 'signOff' ? 2 : 1}
                {...box(group.boxes[0].id)}
              />
            ) : (
              <fieldset key={group.boxes[0]?.id} className="planner-paragraph stack tight">
                <legend>
                  {group.number ? t(words.middle, { number: group.number }) : t(outline.stages[group.stage])}
                </legend>
                {group.boxes.map(({ id, part }) => (
                  <TextArea key={id} label={t(outline.parts[part].question)} rows={2} {...box(id)} />
                ))}
                {group.stage === 'body' && (group.number ?? 1) === middles && middles < MOST_MIDDLES && (
                  <div>
                    <Button small variant="quiet" icon="plus" onClick={() => setWanted(middles + 1)}>
                      {t(words.more)}
                    </Button>
                  </div>
                )}
              </fieldset>
            ),
          )}
          <div>
            <Button variant="primary" disabled={planned === text} onClick={() => onUse(planned)}>
              {t(text.trim() ? words.useAfter : words.use)}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
