import { use, type ReactElement } from 'react';
import type { Task } from '../../../../storage/task';
import { LANGUAGES, type Language } from '../../../shared/language/language';
import { t } from '../../../shared/language/t';
import { before } from '../../../shared/messages/before';
import type { TaskTranslations } from '../../../shared/tasks/translations';

interface Props {
  task: Task;
  language: Language;
  translations: Promise<TaskTranslations>;
}

/** Only for reading: the document, and so the engine, keeps the English task. */
export function TaskTranslation({ task, language, translations }: Props): ReactElement {
  const known = use(translations);
  const { tag, dir } = LANGUAGES[language];
  const translated = (english: string): ReactElement | string => known.get(english) ?? <bdi lang="en">{english}</bdi>;
  return (
    <div className="aid stack tight">
      <div className="stack tight" lang={tag} dir={dir}>
        <strong>{translated(task.title)}</strong>
        <p>{translated(task.prompt)}</p>
        <ul>
          {task.points.map((point, index) => (
            <li key={index}>{translated(point)}</li>
          ))}
        </ul>
      </div>
      <p className="muted small">{t(before.translation.origin)}</p>
    </div>
  );
}
