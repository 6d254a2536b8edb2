import { Suspense, useDeferredValue, useEffect, type ReactElement } from 'react';
import { Announcer } from '../shared/design/Announcer';
import { Loading } from '../shared/design/Loading';
import { EmptyState, Page } from '../shared/design/Page';
import { useLanguage } from '../shared/language/useLanguage';
import { t } from '../shared/language/t';
import { shell } from '../shared/messages/shell';
import { useAddress } from '../shared/site/address';
import { ErrorBoundary } from '../state/recovery/ErrorBoundary';
import { HOME, ROUTES } from './routes';
import { Shell } from './Shell';
import { useFirstScreen } from './useFirstScreen';

function NotFound(): ReactElement {
  return (
    <Page title={t(shell.notFound.title)}>
      <EmptyState text={t(shell.notFound.text)}>
        <a className="button primary" href={`#/${HOME}`}>
          {t(shell.notFound.action)}
        </a>
      </EmptyState>
    </Page>
  );
}

export function App(): ReactElement {
  const address = useAddress();
  const name = address.screen || HOME;
  const route = ROUTES.get(name);
  const Screen = route?.Screen ?? NotFound;
  useLanguage();
  useFirstScreen(address.screen === '');
  const title = t(shell.pageTitle, { screen: t(route ? shell.screens[route.title] : shell.notFound.title) });
  // React holds a fallback for at least 300 ms. A deferred first screen needs none, and shows as soon as it arrives.
  const hasStarted = useDeferredValue(true, false);

  useEffect(() => {
    document.title = title;
  }, [title]);

  const screen = (
    <ErrorBoundary key={name}>
      <Suspense fallback={<Loading />}>
        {hasStarted ? <Screen path={address.path} query={address.query} /> : <Loading />}
      </Suspense>
    </ErrorBoundary>
  );
  return (
    <>
      {route?.bare ? (
        screen
      ) : (
        <Shell screen={name} place={[name, ...address.path].join('/')}>
          {screen}
        </Shell>
      )}
      <Announcer />
    </>
  );
}
