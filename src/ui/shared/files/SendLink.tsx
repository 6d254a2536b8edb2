import { useState, type ReactElement } from 'react';
import { Button } from '../design/Button';
import { copyText } from '../design/copy';
import { TextField } from '../design/Field';
import { t } from '../language/t';
import { handIn } from '../messages/hand-in';
import { shell } from '../messages/shell';

const words = handIn.link;

interface SendLinkProps {
  link: string;
  /** Goes before the link in a message. */
  caption: string;
  small?: boolean;
  /** What a copy says when it has worked. */
  copied?: string;
  /** Asked at each press. False stops it. */
  isReady?(): boolean;
  onTaken?(): void;
}

/** The device's own Share, where it has one, and Copy. It goes inside a row. */
export function SendLink({ link, caption, small, copied, isReady, onTaken }: SendLinkProps): ReactElement {
  const [tried, setTried] = useState<{ link: string; isCopied: boolean }>();
  const message = { text: caption, url: link };
  const canShare = 'canShare' in navigator && navigator.canShare(message);

  async function copy(button: HTMLElement): Promise<void> {
    const isCopied = await copyText(link, button);
    setTried({ link, isCopied });
    if (isCopied) onTaken?.();
  }
  function share(button: HTMLElement): void {
    // An AbortError is the user closing the list of apps.
    navigator.share(message).then(onTaken, (error: Error) => (error.name === 'AbortError' ? undefined : copy(button)));
  }
  const pressed =
    (act: (button: HTMLElement) => unknown) =>
    ({ currentTarget }: { currentTarget: HTMLElement }): void =>
      void ((isReady?.() ?? true) && act(currentTarget));

  const isCopied = tried?.link === link ? tried.isCopied : undefined;
  return (
    <>
      {canShare && (
        <Button variant="primary" small={small} icon="share" onClick={pressed(share)}>
          {t(words.share)}
        </Button>
      )}
      <Button variant={canShare ? undefined : 'primary'} small={small} icon="copy" onClick={pressed(copy)}>
        {t(words.copy)}
      </Button>
      <span role="status" className={isCopied && copied ? 'whole-row' : 'visually-hidden'}>
        {isCopied && (copied ?? t(shell.copied))}
      </span>
      {isCopied === false && (
        <div className="whole-row">
          <TextField
            readOnly
            dir="ltr"
            label={t(words.label)}
            error={t(shell.notCopied)}
            value={link}
            onFocus={({ target }) => target.select()}
          />
        </div>
      )}
    </>
  );
}
