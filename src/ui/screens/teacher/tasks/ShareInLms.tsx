import './share-in-lms.css';
import { useState, type ReactElement } from 'react';
import {
  embedAddress,
  FRAME_HEIGHT,
  frameCode,
  isLocalAddress,
  siteAddress,
  THEMES,
} from '../../../../lms/embed-address';
import type { Task } from '../../../../storage/task';
import { CopyButton } from '../../../shared/design/CopyButton';
import { Select, TextArea, TextField } from '../../../shared/design/Field';
import { Notice } from '../../../shared/design/Notice';
import type { Theme } from '../../../shared/design/theme';
import { t } from '../../../shared/language/t';
import { platform } from '../../../shared/messages/platform';
import { IS_PORTABLE } from '../../../shared/site/is-portable';
import { ScormDownload } from './ScormDownload';

/** A teacher's two ways to put a task in a learning platform: a SCORM package, and a plain frame. */
export default function ShareInLms({ task }: { task: Task }): ReactElement {
  const here = siteAddress(location.href) ?? '';
  const [typed, setTyped] = useState(here);
  const [chosenTheme, setTheme] = useState<Theme>('system');
  const site = siteAddress(typed);
  const theme = chosenTheme === 'system' ? undefined : chosenTheme;
  const { address, frame } = platform;
  const code = site ? frameCode(embedAddress(site, { task, theme }), t(frame.name, { task: task.title })) : '';
  if (IS_PORTABLE) return <Notice>{t(platform.notFromFile)}</Notice>;

  return (
    <section className="card stack loose">
      <h2>{t(platform.title)}</h2>
      <div className="grid">
        <TextField
          label={t(address.label)}
          type="url"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          hint={t(site && isLocalAddress(site) ? address.local : address.hint)}
          error={site ? undefined : t(address.wrong)}
        />
        <Select label={t(platform.theme.label)} value={chosenTheme} onChange={(e) => setTheme(e.target.value as Theme)}>
          {THEMES.map((each) => (
            <option key={each} value={each}>
              {t(platform.theme.names[each])}
            </option>
          ))}
        </Select>
      </div>
      <ScormDownload {...{ task, theme, site }} />
      <div className="stack">
        <div className="stack tight">
          <h3>{t(frame.title)}</h3>
          <p className="muted">{t(frame.lead)}</p>
        </div>
        <TextArea
          label={t(frame.code)}
          className="frame-code"
          readOnly
          rows={3}
          value={code}
          onFocus={({ target }) => target.select()}
        />
        {site && (
          <div className="row">
            <CopyButton text={code} label={t(frame.copy)} />
          </div>
        )}
        {/* It shows this copy, since the page may not frame another host. What is typed in it is not kept. */}
        <iframe
          className="frame-preview"
          title={t(frame.preview)}
          height={FRAME_HEIGHT}
          loading="lazy"
          src={embedAddress(here, { task, theme, save: 'off' })}
        />
      </div>
    </section>
  );
}
