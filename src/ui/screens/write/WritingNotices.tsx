import { useEffect, type ReactElement } from 'react';
import { announce } from '../../shared/design/Announcer';
import { Notice } from '../../shared/design/Notice';
import { saving } from '../../shared/messages/saving';

const words = saving.copy;

export function WritingNotices({ copyId }: { copyId: string | null }): ReactElement | null {
  useEffect(() => {
    if (copyId) announce(`${words.title}. ${words.text}`);
  }, [copyId]);
  if (!copyId) return null;
  const open = (
    <a className="button small" href={`#/write?text=${copyId}`}>
      {words.open}
    </a>
  );
  return (
    <Notice title={words.title} actions={open}>
      {words.text}
    </Notice>
  );
}
