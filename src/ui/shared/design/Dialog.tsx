import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { t } from '../language/t';
import { shell } from '../messages/shell';
import { Button } from './Button';
import { classes } from './classes';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** A frame that is fitted to its content may be far taller than the window, so its middle may be out of sight. */
function placeInView(dialog: HTMLDialogElement, onPlaced: () => void): () => void {
  const observer = new IntersectionObserver(([entry]) => {
    observer.disconnect();
    const { top = 0, bottom = 0, height = 0 } = entry?.intersectionRect ?? {};
    if (height > 0) {
      dialog.style.insetBlock = `${top}px ${innerHeight - bottom}px`;
      dialog.style.maxHeight = `calc(${height}px - var(--space-5))`;
    }
    onPlaced();
  });
  observer.observe(document.documentElement);
  return () => observer.disconnect();
}

/** Open for as long as it is rendered. The browser holds the focus inside it and gives the focus back afterwards. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactElement {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return;
    const open = (): void => {
      dialog.showModal();
      dialog.querySelector<HTMLElement>('input, select, textarea')?.focus();
    };
    const stop = parent === window ? undefined : placeInView(dialog, open);
    if (!stop) open();
    return () => {
      stop?.();
      dialog.close();
    };
  }, []);

  return (
    <dialog
      ref={element}
      className={classes('dialog card', wide && 'wide')}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input that is closed with no choice raises "cancel" too.
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <div className="stack">
        <header className="row spread">
          <h2 id={titleId}>
            <bdi>{title}</bdi>
          </h2>
          <Button variant="quiet" small icon="close" aria-label={t(shell.close)} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, 'wide'> {
  /** The button's words, which say what will happen. */
  action: string;
  danger?: boolean;
  onConfirm(): void;
}

/** `onClose` follows either answer. */
export function ConfirmDialog({ action, danger, onConfirm, children, ...dialog }: ConfirmDialogProps): ReactElement {
  return (
    <Dialog {...dialog}>
      <div>{children}</div>
      <div className="row">
        <Button
          variant={danger ? 'danger' : 'primary'}
          onClick={() => {
            onConfirm();
            dialog.onClose();
          }}
        >
          {action}
        </Button>
        <Button onClick={dialog.onClose}>{t(shell.cancel)}</Button>
      </div>
    </Dialog>
  );
}
