import { useState, type ReactElement } from 'react';
import { LEVELS } from '../../../engine/scales';
import { hasNotes } from '../../../storage/planner';
import { ownPrompts, writings } from '../../../storage/records';
import { GENRES, type Task } from '../../../storage/task';
import { navigate, type ScreenProps } from '../../shared/site/address';
import { Button } from '../../shared/design/Button';
import { ConfirmDialog } from '../../shared/design/Dialog';
import { Select } from '../../shared/design/Field';
import { Icon } from '../../shared/design/Icon';
import { EmptyState, Page } from '../../shared/design/Page';
import { t } from '../../shared/language/t';
import { genres, prompts } from '../../shared/messages/prompts';
import { examPractice } from '../../shared/messages/teaching';
import { database } from '../../state/saved/database';
import { useOwnRecords, useProfile } from '../../state/saved/profile';
import { EXAMS } from '../../shared/tasks/exams/exams';
import { examTaskOf } from '../../shared/tasks/exams/tasks';
import { LIBRARY } from '../../shared/tasks/library';
import { ExamTasks } from './ExamTasks';
import { OwnPromptDialog } from './OwnPromptDialog';
import { TaskCard } from '../../shared/tasks/TaskCard';

const GENERAL = LIBRARY.filter((task) => !examTaskOf(task));

/** As many as one level has, so that a phone's page stays short. */
const FIRST_TASKS = 12;

/** The filter lives in the address, so that Back and a teacher's link both keep it. */
function setFilter(filter: { level?: string; genre?: string; exam?: string }): void {
  const query = new URLSearchParams(Object.entries(filter).filter(([, value]) => value));
  navigate(`#/prompts?${query}`, { replace: true });
}

export default function PromptsScreen({ query }: ScreenProps): ReactElement {
  const profile = useProfile();
  const own = useOwnRecords(ownPrompts) ?? [];
  const started = new Set(
    useOwnRecords(writings)?.map(({ task, text, planner }) => (text || hasNotes(planner)) && task?.id),
  );
  const [isAdding, setAdding] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const [doomed, setDoomed] = useState<Task>();

  const level = LEVELS.find((each) => each === query.get('level'));
  const genre = GENRES.find((each) => each === query.get('genre'));
  const exam = query.get('exam');
  const exams = EXAMS.filter(({ id }) => id === exam || exam === 'any');
  const found = GENERAL.filter((task) => (!level || task.level === level) && (!genre || task.genre === genre));
  const shown = showsAll ? found : found.slice(0, FIRST_TASKS);

  const list = (tasks: Task[], isOwn = false): ReactElement => (
    <ul className="grid plain-list">
      {tasks.map((task) => (
        <li key={task.id}>
          <TaskCard task={task}>
            {started.has(task.id) && (
              <span className="badge success">
                <Icon name="check" /> {t(prompts.started)}
              </span>
            )}
            {isOwn && (
              <Button
                variant="quiet"
                small
                icon="bin"
                aria-label={t(prompts.remove.button, { title: task.title })}
                onClick={() => setDoomed(task)}
              />
            )}
          </TaskCard>
        </li>
      ))}
    </ul>
  );
  const generalTasks = (
    <>
      <div className="row task-filters">
        <fieldset>
          <legend>{t(prompts.level)}</legend>
          <div className="row">
            {[undefined, ...LEVELS].map((each) => (
              <Button key={each ?? ''} aria-pressed={each === level} onClick={() => setFilter({ level: each, genre })}>
                {each ?? t(prompts.allLevels)}
              </Button>
            ))}
          </div>
        </fieldset>
        <Select
          label={t(prompts.genre)}
          value={genre ?? ''}
          onChange={({ target }) => setFilter({ level, genre: target.value })}
        >
          <option value="">{t(prompts.allGenres)}</option>
          {GENRES.map((each) => (
            <option key={each} value={each}>
              {t(genres[each])}
            </option>
          ))}
        </Select>
        <p className="muted" role="status">
          {t(prompts.found, { count: found.length })}
        </p>
      </div>
      {shown.length > 0 ? (
        list(shown)
      ) : (
        <EmptyState text={t(prompts.none)}>
          <Button onClick={() => setFilter({})}>{t(prompts.showAll)}</Button>
        </EmptyState>
      )}
      {shown.length < found.length && (
        <div>
          <Button icon="down" onClick={() => setShowsAll(true)}>
            {t(prompts.more)}
          </Button>
        </div>
      )}
    </>
  );
  const examTasks = (
    <>
      {exams.map((each) => (
        <ExamTasks key={each.id} exam={each} list={list} />
      ))}
      <p className="muted small">{t(examPractice.lead)}</p>
    </>
  );
  const actions = (
    <>
      <Button icon="plus" onClick={() => setAdding(true)}>
        {t(prompts.own.add)}
      </Button>
      <a className="button" href="#/task">
        {t(prompts.open)}
      </a>
      <a className="button" href="#/write">
        {t(prompts.free)}
      </a>
    </>
  );

  return (
    <Page title={t(prompts.title)} lead={t(prompts.lead)} actions={actions}>
      {own.length > 0 && (
        <section className="stack">
          <h2>{t(prompts.yours)}</h2>
          {list(own, true)}
        </section>
      )}
      <section className="stack">
        <h2 className={own.length > 0 ? undefined : 'visually-hidden'}>{t(prompts.library)}</h2>
        <div className="row task-sets">
          <Button small aria-pressed={exams.length === 0} onClick={() => setFilter({})}>
            {t(prompts.general)}
          </Button>
          {EXAMS.map((each) => (
            <Button
              key={each.id}
              small
              aria-pressed={exams.includes(each)}
              onClick={() => setFilter({ exam: each.id })}
            >
              <bdi lang="en">{each.name}</bdi>
            </Button>
          ))}
        </div>
        {exams.length > 0 ? examTasks : generalTasks}
      </section>
      {isAdding && profile && <OwnPromptDialog owner={profile.id} onClose={() => setAdding(false)} />}
      {doomed && (
        <ConfirmDialog
          danger
          title={t(prompts.remove.title)}
          action={t(prompts.remove.action)}
          onConfirm={() => void database.remove(ownPrompts, [doomed.id])}
          onClose={() => setDoomed(undefined)}
        >
          {t(prompts.remove.text)}
        </ConfirmDialog>
      )}
    </Page>
  );
}
