import type { ReactElement } from 'react';
import type { Flag } from '../../../engine/assessment';
import { Notice } from '../design/Notice';
import { level } from '../messages/level';

export function FlagNotices({ flags }: { flags: Flag[] }): ReactElement {
  return (
    <>
      {flags.map((flag) => (
        <Notice key={flag} tone={flag === 'too-short' ? 'info' : 'warning'} title={level.flags[flag].title}>
          {level.flags[flag].text}
        </Notice>
      ))}
    </>
  );
}
