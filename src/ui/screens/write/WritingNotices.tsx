import { useEffect, type ReactElement } from 'react';
import { announce } from '../../shared/design/Announcer';
import { Notice } from '../../shared/design/Notice';
import { t } from '../../shared/language/t';
import { saving } from '../../shared/messages/saving';

const words = saving.copy;

export function WritingNotices({ copyId }: { copyId: string | null }): ReactElement | null {
  useEffect(() => {
    if (copyId) announce(`${t(words.title)}. ${t(words.text)}`);
  }, [copyId]);
  if (!copyId) return null;
  const open = (
    <a className="button small" href={`#/write?text=${copyId}`}>
      {t(words.open)}
    </a>
  );
  return (
    <Notice title={t(words.title)} actions={open}>
      {t(words.text)}
    </Notice>
  );
}
