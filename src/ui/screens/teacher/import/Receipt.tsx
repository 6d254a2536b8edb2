import { useEffect, useRef, type ReactElement } from 'react';
import { describeCause } from '../../../../classroom/input/problems';
import { MAX_SET_ANSWERS } from '../../../../classroom/records';
import { announce } from '../../../shared/design/Announcer';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { homework } from '../../../shared/messages/homework';
import { useAddress } from '../../../shared/site/address';
import { titleOf, useNamesHidden } from '../desk/desk';
import { pageOf, useReceipt, type Receipt as Filed } from './receive';

const words = homework.receipt;
const MOST_LISTED = 40;

function Report({ outcomes, tasks, unread }: Filed): ReactElement {
  const isHidden = useNamesHidden();
  const element = useRef<HTMLDivElement>(null);
  const those = (outcome: string): Filed['outcomes'] => outcomes.filter((each) => each.outcome === outcome);
  const [added, repeats, refused] = [those('added'), those('repeat').length, those('set-is-full').length];
  const homes = [...new Map(outcomes.map(({ home }) => [pageOf(home), home]))];
  const name = !isHidden && added.length === 1 && added[0]?.name;
  const summary = name ? t(words.one, { name }) : t(words.added, { count: added.length });
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
    if (outcomes.length > 0) announce(summary);
  }, [outcomes, summary]);

  return (
    <div ref={element} className="receipt stack tight no-print">
      {outcomes.length > 0 && (
        <Notice tone={added.length > 0 ? 'success' : 'info'} title={summary}>
          {repeats > 0 && <p>{t(words.repeats, { count: repeats })}</p>}
          {tasks.map(({ id, task }) => (
            <p key={id}>{t(words.adopted, { title: titleOf(task) })}</p>
          ))}
          {homes.length > 1 && (
            <ul>
              {homes.map(([page, { set }]) => (
                <li key={page}>
                  <a href={page}>{set && titleOf(set)}</a>:{' '}
                  {t(words.fresh, { count: added.filter(({ home }) => pageOf(home) === page).length })}
                </li>
              ))}
            </ul>
          )}
        </Notice>
      )}
      {refused > 0 && <Notice tone="error">{t(words.full, { count: refused, most: MAX_SET_ANSWERS })}</Notice>}
      {unread.length > 0 && (
        <Notice tone="error" title={t(words.unread, { count: unread.length })}>
          <ul>
            {unread.slice(0, MOST_LISTED).map((link, at) => (
              <li key={at}>
                {link.name && !isHidden && <strong>{link.name}: </strong>}
                {describeCause(`link-${link.problem}`)}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}

/** Says what became of the links that were just opened, until the teacher goes to another page. */
export function Receipt(): ReactElement | null {
  const receipt = useReceipt();
  const address = useAddress();
  const isHere = receipt?.place === location.hash;
  useEffect(
    () => () => {
      if (useReceipt.getState()?.place !== location.hash) useReceipt.setState(null, true);
    },
    [address],
  );
  return receipt && isHere ? <Report {...receipt} /> : null;
}
