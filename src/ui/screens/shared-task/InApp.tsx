import { useState, type ReactElement } from 'react';
import { writings } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Loading } from '../../shared/design/Loading';
import { SendLink } from '../../shared/files/SendLink';
import { t } from '../../shared/language/t';
import { fromTeacher } from '../../shared/messages/from-teacher';
import { shell } from '../../shared/messages/shell';
import { useRecords } from '../../state/saved/database';

const words = fromTeacher.inApp;

/** The messengers that name themselves, and Android's web view. Some others cannot be told from a browser. */
export const IS_IN_APP = /FBAN|FBAV|Instagram|\bLine\/|MicroMessenger|Snapchat|Zalo|KAKAOTALK|; wv\)/.test(
  navigator.userAgent,
);

/** A messenger's own browser has storage of its own, so a learner hears of that before they first write in it. */
export function InApp({ children }: { children: ReactElement }): ReactElement {
  const texts = useRecords(writings);
  const [stays, setStays] = useState(false);
  if (!texts) return <Loading />;
  if (stays || texts.some(({ text }) => text)) return children;
  return (
    <section className="card stack">
      <h2>{t(words.title)}</h2>
      <p>{t(words.text)}</p>
      <div className="row">
        <SendLink link={location.href} caption="" copied={t(shell.copied)} />
        <Button onClick={() => setStays(true)}>{t(words.stay)}</Button>
      </div>
    </section>
  );
}
