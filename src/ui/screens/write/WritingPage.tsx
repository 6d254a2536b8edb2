import { lazy, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { contentOf } from '../../../storage/records';
import { isRevision } from '../../../storage/revision';
import { allows, isFromTeacher } from '../../../storage/task';
import { Later } from '../../state/recovery/Later';
import { announce } from '../../shared/design/Announcer';
import { Button } from '../../shared/design/Button';
import { Choice } from '../../shared/design/Field';
import { Icon } from '../../shared/design/Icon';
import { Page } from '../../shared/design/Page';
import { minutesFromNow } from '../../state/document/clock';
import { useTutor } from '../../state/document/context';
import { changeSettings, setClock } from '../../state/document/transitions';
import { WritingNotices } from './WritingNotices';
import { t } from '../../shared/language/t';
import { write } from '../../shared/messages/write';
import { OpenRevision } from '../../state/results/OpenRevision';
import type { Keeper } from '../../state/saved/keeper';
import type { SavedDocument } from '../../state/saved/useSavedDocument';
import { DraftLinks } from './DraftLinks';
import { ExamDialog } from './ExamDialog';
import { FirstSteps } from './FirstSteps';
import { isSample } from '../../shared/tasks/sample';
import { Workspace } from '../../state/workspace/Workspace';

const HandIn = lazy(() => import('./HandIn'));
const TeacherFeedback = lazy(() => import('./TeacherFeedback'));
const OverallLevel = lazy(() => import('./OverallLevel'));

const words = write.screen;

function SavedSign({ keeper }: { keeper: Keeper }): ReactElement | false {
  const isSaved = useStore(keeper.status, (status) => status.isSaved);
  const hasText = useTutor((state) => state.text !== '');
  return isSaved && hasText && <span className="saved-sign muted small">{t(words.saved)}</span>;
}

/** Follows every keystroke, so that what is handed in is what is on the screen. */
function HandInText({ keeper }: { keeper: Keeper }): ReactElement {
  const content = useTutor(useShallow(contentOf));
  return <HandIn writing={{ ...keeper.writing, ...content }} />;
}

/** The workspace, around a document that saves itself. */
export function WritingPage({ id, isNew, document, keeper, startAgain }: SavedDocument): ReactElement {
  const task = useStore(document, (state) => state.task);
  const hasText = useStore(document, (state) => state.text !== '');
  const isInExam = useStore(document, (state) => state.examEndsAt !== null);
  const wasSat = useStore(document, (state) => state.examEnd !== null);
  const isExamPractice = Boolean(task?.minutes && !isFromTeacher(task));
  const showsSample = useStore(document, (state) => isSample(state.text));
  const checkWhileTyping = useStore(document, (state) => state.settings.checkWhileTyping);
  const copyId = useStore(keeper.status, (status) => status.copyId);
  const [isSettingExam, setSettingExam] = useState(false);
  const free = showsSample
    ? { title: t(words.sampleTitle), lead: t(words.sampleNote) }
    : { title: t(words.freeTitle), lead: t(words.freeLead) };

  function newText(): void {
    startAgain();
    announce(t(words.newTextStarted));
  }

  function startExam(minutes: number): void {
    setSettingExam(false);
    if (wasSat) startAgain(minutesFromNow(minutes));
    else document.act(setClock, minutesFromNow(minutes));
  }

  const actions = !isInExam && (
    <div className="writing-actions row">
      <a className="button small" href="#/prompts">
        <Icon name="prompts" />
        {t(words.chooseTask)}
      </a>
      {!task?.minutes && !showsSample && (
        <Button small icon="clock" onClick={() => setSettingExam(true)}>
          {t(wasSat ? write.exam.again : write.exam.open)}
        </Button>
      )}
      {isExamPractice && (wasSat || hasText) && (
        <Button small icon="clock" onClick={newText}>
          {t(write.exam.again)}
        </Button>
      )}
      {hasText && !isExamPractice && (
        <Button small icon="plus" variant={showsSample ? 'primary' : undefined} onClick={newText}>
          {t(showsSample ? words.writeOwn : words.newText)}
        </Button>
      )}
    </div>
  );
  const belowEditor = !isInExam && (
    <div className="row spread small no-print">
      {allows(task?.help ?? 'everything', 'level') && (
        <Choice
          label={t(words.checkWhileTyping)}
          checked={checkWhileTyping}
          onChange={({ target }) => document.act(changeSettings, { checkWhileTyping: target.checked })}
        />
      )}
      <DraftLinks writingId={id} />
    </div>
  );

  return (
    <Page title={task?.title || free.title} lead={!task && free.lead} actions={actions}>
      <WritingNotices copyId={copyId} />
      {isRevision(id) && !isInExam && (
        <Later>
          <TeacherFeedback writingId={id} />
        </Later>
      )}
      <OpenRevision document={document} writingId={id}>
        <Workspace
          document={document}
          autoFocus={isNew}
          status={<SavedSign keeper={keeper} />}
          actions={
            task &&
            isFromTeacher(task) &&
            !isInExam && (
              <Later>
                <HandInText keeper={keeper} />
              </Later>
            )
          }
          belowEditor={belowEditor}
          belowLevel={() =>
            !showsSample && (
              <Later>
                <OverallLevel />
              </Later>
            )
          }
          beforeFeedback={<FirstSteps />}
        />
      </OpenRevision>
      {isSettingExam && <ExamDialog onStart={startExam} onClose={() => setSettingExam(false)} />}
    </Page>
  );
}
