import type { ReactElement } from 'react';
import { reader as words } from '../messages/reader';
import { IS_PORTABLE } from '../portable/is-portable';
import { useReaderDownload } from '../reader/hooks';
import { aboutReader, ReaderProgress } from '../reader/ReaderNotice';
import { ReaderSwitch } from '../reader/ReaderSwitch';
import { useReader } from '../reader/store';
import { Panel } from './Panel';

export function ReaderPanel(): ReactElement | null {
  useReaderDownload();
  const { isPossible, isStored, hasRoom, school, status } = useReader();
  if (!isPossible || IS_PORTABLE) return null;
  return (
    <Panel title={words.title} text={isStored ? words.arrived : aboutReader()}>
      {school && <p>{words.school[school]}</p>}
      {!school && !isStored && !hasRoom && status === 'idle' && <p>{words.noRoom}</p>}
      <ReaderProgress />
      <ReaderSwitch />
    </Panel>
  );
}
