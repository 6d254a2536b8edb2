import type { ReactElement } from 'react';
import type { Task } from '../../../storage/task';
import { t } from '../../shared/language/t';
import { genres, prompts } from '../../shared/messages/prompts';
import type { Exam } from '../../shared/tasks/exams/exams';
import { isInPart, partsOf } from '../../shared/tasks/exams/parts';
import { lengthLabel } from '../../shared/tasks/length';
import { LIBRARY } from '../../shared/tasks/library';

const hasRules = (id: string): id is keyof typeof prompts.rules => id in prompts.rules;

/** An exam's rules, and its tasks under the part that they practise. */
export function ExamTasks({ exam, list }: { exam: Exam; list(tasks: Task[]): ReactElement }): ReactElement {
  return (
    <section className="stack" aria-label={exam.name}>
      {hasRules(exam.id) && <p>{t(prompts.rules[exam.id])}</p>}
      {partsOf(exam.id).map((part, index) => {
        const tasks = LIBRARY.filter((task) => isInPart(task, part));
        return (
          <details key={part.id} className="exam-part" open={index === 0}>
            <summary>
              <strong>
                <bdi lang="en">{part.name}</bdi> ·{' '}
                {[...new Set(tasks.map(({ genre }) => t(genres[genre])))].join(' / ')}
              </strong>{' '}
              <span className="badge neutral">{lengthLabel(part.words)}</span>
            </summary>
            {list(tasks)}
          </details>
        );
      })}
    </section>
  );
}
