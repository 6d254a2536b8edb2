import './settings.css';
import type { ReactElement } from 'react';
import { Loading } from '../../shared/design/Loading';
import { Page } from '../../shared/design/Page';
import { t } from '../../shared/language/t';
import { settings } from '../../shared/messages/settings';
import { useProfile } from '../../state/saved/profile';
import { Backup } from './Backup';
import { Erase } from './Erase';
import { Learners } from './Learners';
import { Preferences } from './Preferences';
import { ReaderPanel } from './ReaderPanel';

export default function SettingsScreen(): ReactElement {
  const profile = useProfile();
  if (!profile) return <Loading />;
  return (
    <Page title={t(settings.title)} narrow>
      <Learners current={profile} />
      <Preferences />
      <ReaderPanel />
      <Backup />
      <Erase />
    </Page>
  );
}
