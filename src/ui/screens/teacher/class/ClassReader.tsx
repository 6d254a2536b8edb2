import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { classAnswers, toMarkAgain, type ClassAnswer, type ClassSet } from '../../../../classroom/records';
import { presentHintsVersion, useReaderDownload } from '../../../state/reader/hooks';
import { ReaderNotice } from '../../../state/reader/ReaderNotice';
import { useReader } from '../../../state/reader/store';
import { database } from '../../../state/saved/database';
import { revise } from '../desk/desk';
import { isBusy, startMarking, useMarking } from '../marking/marking';
import { hasOldHints } from './old-hints';

/** Each answer is tried once a visit for each version, whatever comes of it. */
const tried = new Set<string>();

/** Offers the large reader beside a class's results, and renews the class's hints once there are better ones to be had. */
export function ClassReader({ set, answers }: { set: ClassSet; answers: ClassAnswer[] }): ReactElement | null {
  useReaderDownload();
  const version = useReader(presentHintsVersion);
  const isFree = useMarking(({ status }) => !isBusy(status));
  const renew = useEffectEvent((present: string) => {
    const old = answers
      .flatMap(({ id }) => database.get(classAnswers, id) ?? [])
      .filter((answer) => hasOldHints(answer, present) && !tried.has(answer.id + present));
    if (old.length === 0 || isBusy(useMarking.getState().status)) return;
    for (const answer of old) {
      tried.add(answer.id + present);
      revise(classAnswers, answer.id, toMarkAgain);
    }
    startMarking(set);
  });
  useEffect(() => {
    if (version !== null && isFree) renew(version);
  }, [version, isFree, set.id]);
  return answers.some(({ result }) => result) ? <ReaderNotice /> : null;
}
