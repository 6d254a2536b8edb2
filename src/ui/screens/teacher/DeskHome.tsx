import './desk/teacher.css';
import type { ReactElement, ReactNode } from 'react';
import { classSets, scales, schoolClasses, setTasks } from '../../../classroom/records';
import { Icon } from '../../shared/design/Icon';
import { Notice } from '../../shared/design/Notice';
import { Page } from '../../shared/design/Page';
import { formatTime } from '../../shared/language/format';
import type { Message } from '../../shared/language/message';
import { t } from '../../shared/language/t';
import { teacher } from '../../shared/messages/teacher';
import { useOwnRecords } from '../../state/saved/profile';
import { deskLink, newestFirst, titleOf } from './desk/desk';
import { AllDifferences } from './marking/Differences';
import { NewClassButton } from './people/ClassChoice';

const TOOLS = [
  { screen: 'demo', icon: 'teacher', ...teacher.tools.demo },
  { screen: 'set-task', icon: 'prompts', ...teacher.tools.task },
  { screen: 'mark', icon: 'drafts', ...teacher.tools.mark },
  { screen: 'teach-scale', icon: 'progress', ...teacher.tools.scale },
] as const;

interface ShelfProps {
  title: Message;
  none: Message;
  screen: string;
  items?: { id: string; title: string; detail: string }[];
  children?: ReactNode;
}

function Shelf({ title, none, screen, items, children }: ShelfProps): ReactElement {
  return (
    <section className="stack tight" aria-label={t(title)}>
      <h2>{t(title)}</h2>
      {items?.length === 0 && <p className="shelf-empty muted">{t(none)}</p>}
      <ul className="shelf plain-list">
        {items?.map((item) => (
          <li key={item.id}>
            <a href={deskLink(screen, item.id)}>{titleOf(item)}</a>
            <span className="muted small">{item.detail}</span>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}

export function DeskHome(): ReactElement {
  const sets = useOwnRecords(classSets)?.toSorted((a, b) => b.createdAt - a.createdAt);
  const classes = useOwnRecords(schoolClasses)?.toSorted((a, b) =>
    a.title.localeCompare(b.title, 'en', { numeric: true }),
  );
  const tasks = useOwnRecords(setTasks)?.toSorted(newestFirst);
  const ownScales = useOwnRecords(scales)?.toSorted(newestFirst);
  return (
    <Page title={t(teacher.title)} lead={t(teacher.lead)}>
      <AllDifferences />
      <ul className="tools plain-list">
        {TOOLS.map(({ screen, icon, title, text }) => (
          <li key={screen} className="card link-card">
            <span className="tool-icon">
              <Icon name={icon} />
            </span>
            <h2>
              <a href={deskLink(screen)}>{t(title)}</a>
            </h2>
            <p className="muted">{t(text)}</p>
          </li>
        ))}
      </ul>
      <div className="shelves">
        <Shelf
          {...teacher.classes}
          screen="term"
          items={classes?.map(({ id, title }) => ({
            id,
            title,
            detail: t(teacher.setCount, { count: sets?.filter(({ classId }) => classId === id).length ?? 0 }),
          }))}
        >
          <div>
            <NewClassButton />
          </div>
        </Shelf>
        <Shelf
          {...teacher.sets}
          screen="class"
          items={sets?.map(({ id, title, createdAt }) => ({ id, title, detail: formatTime.shortDate(createdAt) }))}
        />
        <Shelf
          {...teacher.tasks}
          screen="task"
          items={tasks?.map(({ id, task, updatedAt }) => ({
            id,
            title: task.title,
            detail: formatTime.shortDate(updatedAt),
          }))}
        />
        <Shelf
          {...teacher.scales}
          screen="scale"
          items={ownScales?.map(({ id, name, trained }) => ({
            id,
            title: name,
            detail: t(teacher.essays, { count: trained.agreement.texts }),
          }))}
        />
      </div>
      <Notice title={t(teacher.notFor.title)}>{t(teacher.notFor.text)}</Notice>
      <p className="muted small">
        {t(teacher.sharedComputer)} <a href="#/settings">{t(teacher.backUp)}</a>
      </p>
    </Page>
  );
}
