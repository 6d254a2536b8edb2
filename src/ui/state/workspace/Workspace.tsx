import './workspace.css';
import { lazy, useEffect, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Scores } from '../../../engine/assessment';
import type { ReaderChoice } from '../../../storage/task';
import { Later } from '../recovery/Later';
import { classes } from '../../shared/design/classes';
import { AfterResult } from '../document/AfterResult';
import { runChecks, type EngineAccess } from '../document/checks';
import { runClock } from '../document/clock';
import { DocumentContext, EditorContext, useTutor } from '../document/context';
import { helpOf, may, type DocumentState } from '../document/state';
import type { DocumentStore } from '../document/store';
import { askForCheck, stepHint } from '../document/transitions';
import type { TextEditor } from '../../shared/editor/text-editor';
import { EngineProgress } from '../engine/EngineStatus';
import { assessEarly, hasFailed, loadEngine, withEngine } from '../engine/store';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { choiceFor, useReaderFor } from '../reader/hooks';
import { ReaderNotice } from '../reader/ReaderNotice';
import { ReaderSwitch } from '../reader/ReaderSwitch';
import { withReader } from '../reader/with-reader';
import { EditorBar } from './EditorBar';
import { ExamNotice } from './exam/ExamNotice';
import { LevelCard } from './LevelCard';
import { MarkedEditor } from './MarkedEditor';
import { ReadingNote, ReadingProgress } from './Reading';
import { TaskBrief } from './TaskBrief';

const FeedbackTabs = lazy(() => import('./panel/FeedbackTabs'));
const Legend = lazy(() => import('./Legend'));
const Overview = lazy(() => import('./panel/Overview'));

/** The style sheet needs the column's height to keep a tall column in view beside a taller text. */
function publishHeight(column: HTMLDivElement): () => void {
  const observer = new ResizeObserver(() => column.style.setProperty('--height', `${column.offsetHeight}px`));
  observer.observe(column);
  return () => observer.disconnect();
}

const showsHints = (state: DocumentState): boolean => state.review !== null && may(state, 'hints');

function WithHints({ children, otherwise }: { children: ReactNode; otherwise?: ReactNode }): ReactNode {
  return useTutor(showsHints) ? <Later>{children}</Later> : otherwise;
}

/** The hints that come while the models download are not yet a result. */
function BesideResult({ children }: { children: ReactNode }): ReactNode {
  return useTutor(({ review }) => !review?.assessment.isEarly) && children;
}

export interface WorkspaceProps {
  document: DocumentStore;
  /** Whether the editor takes the focus as it opens. */
  autoFocus?: boolean;
  /** Smaller type and a shorter sheet, for a frame. */
  compact?: boolean;
  /** A frame's choice about the large reader. */
  reader?: ReaderChoice;
  /** Beside the word count. */
  status?: ReactNode;
  /** Beside the main button. */
  actions?: ReactNode;
  /** Under the sheet. It may call `useDocument`. */
  belowEditor?: ReactNode;
  /** In the place of the feedback, until there is some. */
  beforeFeedback?: ReactNode;
  belowLevel?(scores: Scores): ReactNode;
}

/** A task, an editor and its feedback. It runs the document's checks and clock. Give it a new `key` for another text. */
export function Workspace(props: WorkspaceProps): ReactElement {
  const { document, autoFocus } = props;
  const [editor, setEditor] = useState<TextEditor | null>(null);
  const task = useStore(document, (state) => state.task);
  const hasFeedback = useStore(document, (state) => helpOf(state) !== 'none');
  const hasPlan = useStore(document, (state) => showsHints(state) && state.plan !== null);
  const isInExam = useStore(document, (state) => state.examEndsAt !== null);
  const limit = useStore(document, (state) => (state.task ? null : state.help));
  const choice = useStore(document, (state) => choiceFor(state, props.reader));

  useEffect(() => {
    if (hasFeedback) loadEngine();
  }, [hasFeedback]);
  useReaderFor(document, choice);
  useEffect(() => {
    const run: EngineAccess['run'] = (call) => withEngine((engine) => call(withReader(engine, choice)));
    if (editor) return runChecks(document, { run, assessEarly, hasFailed }, () => editor.isComposing);
  }, [document, editor, choice]);
  useEffect(() => runClock(document), [document]);
  useEffect(() => {
    if (autoFocus || isInExam) editor?.focus();
  }, [editor, autoFocus, isInExam]);

  /** F8 is the key that editors use, and a Chromebook has none. */
  function stepByKey(event: KeyboardEvent): void {
    const { key, altKey, shiftKey } = event;
    const isArrow = altKey && (key === 'ArrowDown' || key === 'ArrowUp');
    if (!showsHints(document.getState()) || (key !== 'F8' && !isArrow)) return;
    event.preventDefault();
    document.act(stepHint, (isArrow ? key === 'ArrowUp' : shiftKey) ? -1 : 1, editor?.cursor ?? 0);
  }

  return (
    <DocumentContext value={document}>
      <EditorContext value={editor}>
        <div
          className={classes(
            'workspace',
            props.compact && 'compact',
            hasFeedback && 'has-feedback',
            hasPlan && 'has-plan',
          )}
          onKeyDown={stepByKey}
        >
          <div className="workspace-columns">
            <div className="workspace-text stack">
              {task && <TaskBrief task={task} />}
              {limit && limit !== 'everything' && <p className="muted small">{t(write.help[limit])}</p>}
              <ExamNotice />
              <div className="sheet">
                <MarkedEditor
                  label={t(write.answer)}
                  placeholder={t(write.placeholder)}
                  onReady={setEditor}
                  onSubmit={() => document.act(askForCheck)}
                />
                <EditorBar
                  progress={<ReadingProgress choice={choice} />}
                  status={props.status}
                  actions={props.actions}
                />
              </div>
              <EngineProgress />
              <WithHints>
                <Legend />
              </WithHints>
              {props.belowEditor}
            </div>
            {hasFeedback && (
              <div ref={publishHeight} className="workspace-feedback stack">
                <LevelCard below={props.belowLevel} />
                <AfterResult>
                  <WithHints otherwise={props.beforeFeedback}>
                    <FeedbackTabs />
                    <BesideResult>
                      <ReaderNotice choice={choice} />
                    </BesideResult>
                    <ReadingNote choice={choice} />
                    {props.compact && <ReaderSwitch isQuiet choice={choice} />}
                  </WithHints>
                </AfterResult>
              </div>
            )}
            <AfterResult>
              <WithHints>
                <Overview />
              </WithHints>
            </AfterResult>
          </div>
        </div>
      </EditorContext>
    </DocumentContext>
  );
}
