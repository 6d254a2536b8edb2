import { useEffect, type ReactElement } from 'react';
import { profiles } from '../../storage/records';
import { Icon } from '../shared/design/Icon';
import { applyTheme } from '../shared/design/theme';
import { t } from '../shared/language/t';
import { saving } from '../shared/messages/saving';
import { useRecords } from '../state/saved/database';
import { shownName, useProfile } from '../state/saved/profile';

const LONGEST_SHOWN = '9rem';

/** Shows whose work is open, once there is a name or a choice, and applies their theme. */
export function ProfileLink(): ReactElement | null {
  const profile = useProfile();
  const count = useRecords(profiles)?.length ?? 0;
  const theme = profile?.settings.theme;
  useEffect(() => theme && applyTheme(theme), [theme]);
  if (!profile || (!profile.name && count < 2)) return null;

  const name = shownName(profile);
  return (
    <a className="button quiet small" href="#/settings" aria-label={t(saving.profile, { name })}>
      <Icon name="person" />
      <bdi style={{ maxWidth: LONGEST_SHOWN, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' }}>
        {name}
      </bdi>
    </a>
  );
}
