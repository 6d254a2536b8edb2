import { Component, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../shared/design/Button';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { shell } from '../../shared/messages/shell';
import { framedText, reloadIfSafe } from './reloading';

function Fault(): ReactElement {
  const [isRefused, setRefused] = useState(false);
  const actions = (
    <>
      {isRefused && framedText.getState()?.download}
      <Button onClick={() => void reloadIfSafe().then((isDone) => setRefused(!isDone))}>{t(shell.crash.action)}</Button>
    </>
  );
  return (
    <Notice tone="error" title={t(shell.crash.title)} actions={actions}>
      {t(isRefused ? shell.crash.wouldLose : shell.crash.text)}
    </Notice>
  );
}

/** Keeps a fault, such as a part of the app that did not download, from taking the rest of the page with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Fault /> : this.props.children;
  }
}
