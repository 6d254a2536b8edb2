import { useState, useSyncExternalStore, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { MAX_CHARACTERS, MAX_WORDS } from '../../../engine/assessment';
import type { Task } from '../../../storage/task';
import { Button } from '../../shared/design/Button';
import { Dialog } from '../../shared/design/Dialog';
import { Notice } from '../../shared/design/Notice';
import { EngineTrouble } from '../engine/EngineStatus';
import { loadEngine } from '../engine/store';
import { t } from '../../shared/language/t';
import { level } from '../../shared/messages/level';
import { write } from '../../shared/messages/write';
import { ExamClock } from './exam/ExamClock';
import { useDocument, useEditor, useTutor } from '../document/context';
import { isSpent, jobInHand } from '../document/plan';
import { awaitsExam, may, type DocumentState } from '../document/state';
import { askForCheck, nextJob, stepHint } from '../document/transitions';
import { TaskBrief } from './TaskBrief';
import { WordCount } from './WordCount';

const problems = (): Record<NonNullable<DocumentState['problem']>, { title?: string; text: string }> => ({
  empty: { text: t(write.empty) },
  refused: { text: t(write.refused, { most: MAX_CHARACTERS }) },
  'too-long': { title: t(level.flags['too-long'].title), text: t(level.flags['too-long'].text, { most: MAX_WORDS }) },
  'too-many-marks': { title: t(write.tooManyMarks.title), text: t(write.tooManyMarks.text) },
});

function Problem(): ReactElement | null {
  const problem = useTutor((state) => state.problem);
  if (!problem) return null;
  const message = problems()[problem];
  return (
    <div role="alert">
      <Notice tone="warning" title={message.title}>
        {message.text}
      </Notice>
    </div>
  );
}

const NARROW = '(max-width: 40rem)';

function onNarrowChange(notify: () => void): () => void {
  const query = matchMedia(NARROW);
  query.addEventListener('change', notify);
  return () => query.removeEventListener('change', notify);
}

/** Safari lays its keyboard over the page, so the bar is lifted by the height that it covers. */
function liftOverKeyboard(bar: HTMLDivElement): () => void {
  function lift(): void {
    const { height = innerHeight, offsetTop = 0, scale = 1 } = window.visualViewport ?? {};
    const covered = scale === 1 ? bar.ownerDocument.documentElement.clientHeight - height - offsetTop : 0;
    bar.style.setProperty('--keyboard', `${Math.max(0, Math.round(covered))}px`);
  }
  const events = ['resize', 'scroll'];
  for (const event of events) window.visualViewport?.addEventListener(event, lift);
  return () => events.forEach((event) => window.visualViewport?.removeEventListener(event, lift));
}

/** The task, for a learner who has scrolled far below it. */
function TaskButton({ task }: { task: Task }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon="prompts" aria-label={t(write.task.open)} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={task.title || t(write.task.title)} onClose={() => setOpen(false)}>
          <TaskBrief task={task} />
        </Dialog>
      )}
    </>
  );
}

/** The foot of the sheet. One row of it stays in view while a long text scrolls; on a phone the rest goes under it. */
export function EditorBar({
  progress,
  status,
  actions,
}: Partial<Record<'progress' | 'status' | 'actions', ReactNode>>): ReactElement {
  const document = useDocument();
  const editor = useEditor();
  const isNarrow = useSyncExternalStore(onNarrowChange, () => matchMedia(NARROW).matches);
  const task = useTutor((state) => state.task);
  const mayCheck = useTutor((state) => may(state, 'level') && !awaitsExam(state));
  const isChecking = useTutor((state) => state.isChecking);
  const mayUndo = useTutor((state) => state.beforeFix !== null);
  const hasHints = useTutor((state) => state.steps.length > 0);
  const isJobSpent = useTutor((state) => {
    const job = state.tab === 'plan' && may(state, 'hints') ? jobInHand(state.plan) : undefined;
    return job !== undefined && isSpent(job, state.shown);
  });
  const examEndsAt = useTutor((state) => state.examEndsAt);
  const hasRoomForActions = !isNarrow || (!mayCheck && examEndsAt === null);
  const labelled = (label: string): ComponentProps<typeof Button> =>
    isNarrow ? { 'aria-label': label } : { children: label };

  /** After a failure, takes up what was interrupted. */
  function retry(): void {
    const { isAsked, request } = document.getState();
    loadEngine();
    if (isAsked) document.act(askForCheck);
    else document.set({ request: request && { ...request } });
  }

  function undo(): void {
    editor?.undo();
    editor?.focus({ withoutKeyboard: true });
  }

  return (
    <>
      <div ref={liftOverKeyboard} className="editor-bar stack tight no-print">
        {progress}
        <Problem />
        <EngineTrouble onRetry={retry} />
        <div className="row">
          <WordCount />
          {!isNarrow && status}
          <div className="editor-actions row">
            {mayUndo && <Button variant="quiet" icon="undo" onClick={undo} {...labelled(t(write.undoFix))} />}
            {isNarrow && task && !mayUndo && <TaskButton task={task} />}
            {hasHints && (
              <Button
                variant="quiet"
                icon="hint"
                onClick={() => document.act(stepHint, 1, editor?.cursor ?? 0)}
                {...labelled(t(write.hintSteps.next))}
              />
            )}
            {isJobSpent && isNarrow && (
              <Button
                variant="quiet"
                className="next-job"
                icon="down"
                aria-label={t(write.nextJob)}
                onClick={() => document.act(nextJob)}
              />
            )}
            {hasRoomForActions && actions}
            {examEndsAt !== null && <ExamClock endsAt={examEndsAt} />}
            {mayCheck && (
              <Button
                variant="primary"
                icon="check"
                className={isChecking ? 'is-busy' : undefined}
                onClick={() => document.act(askForCheck)}
              >
                {t(write.check)}
              </Button>
            )}
          </div>
        </div>
      </div>
      {isNarrow && (
        <div className="editor-foot row no-print">
          {status}
          {!hasRoomForActions && actions}
        </div>
      )}
    </>
  );
}
