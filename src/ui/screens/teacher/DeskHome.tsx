import './desk/teacher.css';
import { useState, type ReactElement, type ReactNode } from 'react';
import { setOfTask } from '../../../classroom/filing';
import { classSets, scales, schoolClasses, setTasks } from '../../../classroom/records';
import { Button } from '../../shared/design/Button';
import { Icon, type IconName } from '../../shared/design/Icon';
import { Notice } from '../../shared/design/Notice';
import { Page } from '../../shared/design/Page';
import { formatTime } from '../../shared/language/format';
import type { Message } from '../../shared/language/message';
import { t } from '../../shared/language/t';
import { homework } from '../../shared/messages/homework';
import { teacher } from '../../shared/messages/teacher';
import { useOwnRecords } from '../../state/saved/profile';
import { deskLink, newestFirst, titleOf } from './desk/desk';
import { PasteLinks } from './import/PasteLinks';
import { AllDifferences } from './marking/Differences';
import { NewClassButton } from './people/ClassChoice';

const FIRST_SHOWN = 5;

interface ShelfProps {
  title: Message;
  screen: string;
  items?: { id: string; title: string; detail: string }[];
}

function Shelf({ title, screen, items = [] }: ShelfProps): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  if (items.length === 0) return null;
  return (
    <section className="stack tight" aria-label={t(title)}>
      <h3 className="eyebrow">{t(title)}</h3>
      <ul className="shelf plain-list">
        {items.slice(0, showsAll ? undefined : FIRST_SHOWN).map((item) => (
          <li key={item.id}>
            <a href={deskLink(screen, item.id)}>{titleOf(item)}</a>
            <span className="muted small">{item.detail}</span>
          </li>
        ))}
      </ul>
      {!showsAll && items.length > FIRST_SHOWN && (
        <Button small variant="quiet" onClick={() => setShowsAll(true)}>
          {t(teacher.showAll, { count: items.length })}
        </Button>
      )}
    </section>
  );
}

function Job(props: { icon: IconName; title: Message; text: Message; children: ReactNode }): ReactElement {
  return (
    <section className="card stack" aria-label={t(props.title)}>
      <div className="stack tight">
        <h2 className="row">
          <span className="tool-icon">
            <Icon name={props.icon} />
          </span>
          {t(props.title)}
        </h2>
        <p className="muted">{t(props.text)}</p>
      </div>
      {props.children}
    </section>
  );
}

function Tool({ screen, title, text }: { screen: string; title: Message; text: Message }): ReactElement {
  return (
    <div className="card link-card">
      <h2>
        <a href={deskLink(screen)}>{t(title)}</a>
      </h2>
      <p className="muted">{t(text)}</p>
    </div>
  );
}

export function DeskHome(): ReactElement {
  const sets = useOwnRecords(classSets)?.toSorted((a, b) => b.createdAt - a.createdAt) ?? [];
  const classes = useOwnRecords(schoolClasses)?.toSorted((a, b) =>
    a.title.localeCompare(b.title, 'en', { numeric: true }),
  );
  const tasks = useOwnRecords(setTasks)?.toSorted(newestFirst);
  const ownScales = useOwnRecords(scales)?.toSorted(newestFirst);
  const detailOf = (classId: string | null | undefined, time: number): string =>
    classes?.find(({ id }) => id === classId)?.title ?? formatTime.shortDate(time);
  const { jobs, tools } = teacher;
  return (
    <Page title={t(teacher.title)} lead={t(teacher.lead)}>
      <AllDifferences />
      <div className="jobs">
        <Job icon="prompts" {...jobs.set}>
          <div>
            <a className="button primary" href={deskLink('set-task')}>
              <Icon name="plus" /> {t(jobs.set.action)}
            </a>
          </div>
          <Shelf
            title={teacher.tasks}
            screen="task"
            items={tasks?.map((saved) => ({
              id: saved.id,
              title: saved.task.title,
              detail: detailOf((setOfTask(saved, sets) ?? saved).classId, saved.updatedAt),
            }))}
          />
        </Job>
        <Job icon="drafts" {...jobs.mark}>
          <div>
            <a className="button primary" href={deskLink('mark')}>
              <Icon name="upload" /> {t(homework.files)}
            </a>
          </div>
          <PasteLinks />
          <Shelf
            title={teacher.sets}
            screen="class"
            items={sets.map(({ id, title, classId, createdAt }) => ({
              id,
              title,
              detail: detailOf(classId, createdAt),
            }))}
          />
        </Job>
        <Job icon="progress" {...jobs.follow}>
          <div>
            <NewClassButton />
          </div>
          <Shelf
            title={teacher.classes}
            screen="term"
            items={classes?.map(({ id, title }) => ({
              id,
              title,
              detail: t(teacher.setCount, { count: sets.filter(({ classId }) => classId === id).length }),
            }))}
          />
        </Job>
      </div>
      <details>
        <summary>{t(tools.title)}</summary>
        <div className="desk-columns tools">
          <Tool screen="demo" {...tools.demo} />
          <div className="stack">
            <Tool screen="teach-scale" {...tools.scale} />
            <Shelf
              title={teacher.scales}
              screen="scale"
              items={ownScales?.map(({ id, name, trained }) => ({
                id,
                title: name,
                detail: t(teacher.essays, { count: trained.agreement.texts }),
              }))}
            />
          </div>
        </div>
      </details>
      <Notice title={t(teacher.notFor.title)}>{t(teacher.notFor.text)}</Notice>
      <p className="muted small">
        {t(teacher.sharedComputer)} <a href="#/settings">{t(teacher.backUp)}</a>
      </p>
    </Page>
  );
}
