import './before.css';
import { lazy, useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { textKindOf } from '../../../../engine/teaching/advice/genre';
import { hasNotes } from '../../../../storage/planner';
import type { Task } from '../../../../storage/task';
import { Button } from '../../../shared/design/Button';
import { Notice } from '../../../shared/design/Notice';
import { LANGUAGES } from '../../../shared/language/language';
import { languageStore } from '../../../shared/language/store';
import { t } from '../../../shared/language/t';
import { before } from '../../../shared/messages/before';
import { LIBRARY } from '../../../shared/tasks/library';
import { hasTaskTranslations, loadTaskTranslations } from '../../../shared/tasks/translations';
import { useDocument, useEditor, useTutor } from '../../document/context';
import { awaitsExam, may } from '../../document/state';
import { showText } from '../../document/transitions';
import { Later } from '../../recovery/Later';
import { TaskTranslation } from './TaskTranslation';

const GenreModel = lazy(() => import('./GenreModel'));
const Planner = lazy(() => import('./Planner'));
const TopicWords = lazy(() => import('./TopicWords'));

type Aid = 'translation' | 'model' | 'words' | 'planner';

/** Help with a task before there is a text: its translation, a model, its words and a planner. One is open at a time. */
export default function BeforeWriting({ task }: { task: Task }): ReactElement | null {
  const document = useDocument();
  const editor = useEditor();
  const [open, setOpen] = useState<Aid>();
  const [addedVersion, setAddedVersion] = useState<number>();
  const isJustAdded = useTutor((state) => state.version === addedVersion);
  // Words to copy are more help than any fix.
  const mayCopy = useTutor((state) => may(state, 'fixes'));
  // A frame's host keeps only the text, and a plan made before the clock starts would be extra time.
  const mayPlan = useTutor(
    (state) => state.isPersonal && may(state, 'hints') && !awaitsExam(state) && !state.isExamOver,
  );
  const hasPlan = useTutor((state) => hasNotes(state.planner));

  const kind = textKindOf(task.genre, task.prompt, false) ?? 'essay';
  // A teacher's copy has an id of its own, so the task is known by its words.
  const builtIn = LIBRARY.find(({ prompt }) => prompt === task.prompt);
  const own = useStore(languageStore, (state) => state.own);
  const isEasy = builtIn?.level === 'A1' || builtIn?.level === 'A2';
  const language = isEasy && own && hasTaskTranslations(own) ? own : undefined;
  const isTranslated = open === 'translation';
  const translations = useMemo(
    () => (language && isTranslated ? loadTaskTranslations(language) : undefined),
    [language, isTranslated],
  );
  const wordsId = mayCopy ? builtIn?.id : undefined;

  const close = (): void => setOpen(undefined);
  const toggle = (aid: Aid): object => ({
    'aria-expanded': open === aid,
    onClick: () => setOpen(open === aid ? undefined : aid),
  });

  function takePlan(text: string): void {
    close();
    document.act(showText, text, 'tutor');
    setAddedVersion(document.getState().version);
  }

  function undo(): void {
    editor?.undo();
    editor?.focus({ withoutKeyboard: true });
  }

  if (!language && !mayCopy && !mayPlan) return null;
  return (
    <div className="before-writing stack tight no-print">
      <div className="row" role="group" aria-label={t(before.title)}>
        {language && (
          <Button small icon="globe" lang={LANGUAGES[language].tag} {...toggle('translation')}>
            {LANGUAGES[language].name}
          </Button>
        )}
        {mayCopy && (
          <Button small icon="drafts" onClick={() => setOpen('model')}>
            {t(before.model.open)}
          </Button>
        )}
        {wordsId && (
          <Button small icon="hint" {...toggle('words')}>
            {t(before.words.open)}
          </Button>
        )}
        {mayPlan && (
          <Button small icon="write" onClick={() => setOpen('planner')}>
            {t(hasPlan ? before.planner.reopen : before.planner.open)}
          </Button>
        )}
      </div>
      <Later key={open}>
        {language && translations && <TaskTranslation {...{ task, language, translations }} />}
        {open === 'model' && mayCopy && <GenreModel kind={kind} level={task.level ?? 'B1'} onClose={close} />}
        {open === 'words' && wordsId && <TopicWords taskId={wordsId} />}
        {open === 'planner' && mayPlan && <Planner {...{ task, kind, wordsId }} onUse={takePlan} onClose={close} />}
      </Later>
      {isJustAdded && (
        <div role="status">
          <Notice
            actions={
              <Button small icon="undo" onClick={undo}>
                {t(before.planner.undo)}
              </Button>
            }
          >
            {t(before.planner.added)}
          </Notice>
        </div>
      )}
    </div>
  );
}
