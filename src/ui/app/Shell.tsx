import './shell.css';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../shared/design/Icon';
import { LanguagePicker } from '../shared/design/LanguagePicker';
import { t } from '../shared/language/t';
import { shell } from '../shared/messages/shell';
import { OfflineStatus } from '../state/offline/OfflineStatus';
import { UpdateNotice } from '../state/offline/UpdateNotice';
import { LanguageOffer } from './LanguageOffer';
import { PortableNotice, PortableOffer } from './portable/Portable';
import { ProfileLink } from './ProfileLink';
import { StorageNotice } from './StorageNotice';
import { NAVIGATION } from './routes';
import { TestNotices } from './TestNotices';

interface ShellProps {
  screen: string;
  /** Focus and scrolling start afresh when this changes, as they would on a new page. */
  place: string;
  children: ReactNode;
}

export function Shell({ screen, place, children }: ShellProps): ReactElement {
  const main = useRef<HTMLElement>(null);
  const lastPlace = useRef(place);

  useEffect(() => {
    if (lastPlace.current === place) return;
    lastPlace.current = place;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <div className="shell">
      <header className="shell-header no-print">
        <a
          className="skip-link button primary"
          href="#main"
          onClick={(event) => {
            // The fragment holds the route, so the browser must not follow this link.
            event.preventDefault();
            main.current?.focus();
          }}
        >
          {t(shell.skip)}
        </a>
        <a className="wordmark" href="#/today">
          {t(shell.name)}
        </a>
        <nav aria-label={t(shell.navigation)}>
          {NAVIGATION.map((name) => (
            <a key={name} href={`#/${name}`} aria-current={name === screen ? 'page' : undefined}>
              <Icon name={name} />
              {t(shell.screens[name])}
            </a>
          ))}
        </nav>
        <div className="shell-tools">
          <ProfileLink />
          <LanguagePicker />
        </div>
      </header>
      <main id="main" ref={main} tabIndex={-1}>
        <div className="shell-notices no-print">
          <LanguageOffer />
          <StorageNotice />
          <PortableNotice />
          <UpdateNotice />
          <TestNotices />
        </div>
        {children}
      </main>
      <footer className="shell-footer no-print">
        <p>
          <Icon name="lock" /> {t(shell.privacy)}
        </p>
        <PortableOffer />
        <OfflineStatus />
      </footer>
    </div>
  );
}
