import type { ReactElement } from 'react';
import { MAX_WORDS, MIN_SCORED_WORDS, type Flag } from '../../../engine/assessment';
import { Notice } from '../design/Notice';
import { t } from '../language/t';
import { level } from '../messages/level';

export function FlagNotices({ flags }: { flags: Flag[] }): ReactElement {
  return (
    <>
      {flags.map((flag) => (
        <Notice key={flag} tone={flag === 'too-short' ? 'info' : 'warning'} title={t(level.flags[flag].title)}>
          {t(level.flags[flag].text, { fewest: MIN_SCORED_WORDS, most: MAX_WORDS })}
        </Notice>
      ))}
    </>
  );
}
