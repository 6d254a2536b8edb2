import type { ReactElement } from 'react';
import { t } from '../../shared/language/t';
import { reader as words } from '../../shared/messages/reader';
import { IS_PORTABLE } from '../../shared/site/is-portable';
import { useReaderDownload } from '../../state/reader/hooks';
import { aboutReader, ReaderProgress } from '../../state/reader/ReaderNotice';
import { ReaderSwitch } from '../../state/reader/ReaderSwitch';
import { useReader } from '../../state/reader/store';
import { Panel } from './Panel';

export function ReaderPanel(): ReactElement | null {
  useReaderDownload();
  const { isPossible, isStored, hasRoom, school, status } = useReader();
  if (!isPossible || IS_PORTABLE) return null;
  return (
    <Panel title={t(words.title)} text={isStored ? t(words.arrived) : aboutReader()}>
      {school && <p>{t(words.school[school])}</p>}
      {!school && !isStored && !hasRoom && status === 'idle' && <p>{t(words.noRoom)}</p>}
      <ReaderProgress />
      <ReaderSwitch />
    </Panel>
  );
}
