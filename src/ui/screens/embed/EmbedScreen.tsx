import './embed.css';
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { readEmbedOptions, type EmbedOptions } from '../../../lms/embed-address';
import type { ScreenProps } from '../../shared/site/address';
import { Notice } from '../../shared/design/Notice';
import { applyTheme } from '../../shared/design/theme';
import { loadWithModels } from '../../state/engine/store';
import { t } from '../../shared/language/t';
import { embed } from '../../shared/messages/embed';
import type { Assignment } from './FramedTutor';
import { useHeightReports, useHost, useLanguageReports } from './host';
import { SavedTutor, UnsavedTutor } from './keeping';
import { loadParts } from './parts';
import { watchLeaving } from '../../state/saved/visit';

/** The task, and what the host has asked for since it was set. */
function Embedded({ task, save, ...options }: EmbedOptions): ReactElement {
  const [opened, setOpened] = useState<Pick<Assignment, 'task' | 'restored' | 'handInRequest'>>({ task });
  useHost(options.origin, (message) => {
    if (message.type === 'set-task') setOpened({ task: message.task });
    else setOpened((now) => ({ ...now, [message.type === 'hand-in' ? 'handInRequest' : 'restored']: message }));
  });
  const Tutor = save === 'off' ? UnsavedTutor : SavedTutor;
  return <Tutor key={opened.task?.id} {...options} {...opened} />;
}

export default function EmbedScreen({ query }: ScreenProps): ReactElement {
  const read = useMemo(() => readEmbedOptions(query), [query]);
  const options = 'problem' in read ? undefined : read;
  // In a tab of its own, the tutor has no host.
  const origin = parent === window ? undefined : options?.origin;
  const content = useRef<HTMLDivElement>(null);
  useHeightReports(origin, content);
  useLanguageReports(origin);
  useLayoutEffect(() => applyTheme(options?.theme ?? 'system'), [options?.theme]);
  useEffect(() => watchLeaving(), []);
  useEffect(() => loadWithModels(loadParts), []);

  return (
    <main className="embed">
      <div ref={content} className="embed-content stack">
        {'problem' in read ? (
          <>
            <h1>{t(embed.problem.title)}</h1>
            <Notice tone="error" title={t(embed.problem.advice)}>
              {t(embed.problem.causes[read.problem])}
            </Notice>
          </>
        ) : (
          <Embedded key={String(query)} {...read} origin={origin} />
        )}
      </div>
    </main>
  );
}
