import './prompts.css';
import type { ReactElement, ReactNode } from 'react';
import type { Task } from '../../../storage/task';
import { t } from '../language/t';
import { genres, prompts } from '../messages/prompts';
import { examTaskOf } from './exams/tasks';
import { lengthLabel } from './length';

export const taskAddress = (id: string): string => `#/write?task=${encodeURIComponent(id)}`;

/** The whole card is the link. `children` sit at its foot. */
export function TaskCard({ task, children }: { task: Task; children?: ReactNode }): ReactElement {
  const exam = examTaskOf(task)?.exam;
  const facts = [task.words && lengthLabel(task.words), task.minutes && t(prompts.minutes, { count: task.minutes })];
  return (
    <div className="card task-card">
      <p className="row muted small">
        {task.level && (
          <span className="badge task-level" style={{ color: `var(--level-${task.level})` }}>
            {task.level}
          </span>
        )}
        {t(genres[task.genre])}
        {exam && <span className="badge">{exam.name}</span>}
      </p>
      <h3 lang="en" dir="auto">
        <a href={taskAddress(task.id)}>{task.title}</a>
      </h3>
      <p className="task-card-prompt" lang="en" dir="auto">
        {task.prompt}
      </p>
      <div className="row spread muted small">
        <span>{facts.filter(Boolean).join(' · ')}</span>
        {children}
      </div>
    </div>
  );
}
