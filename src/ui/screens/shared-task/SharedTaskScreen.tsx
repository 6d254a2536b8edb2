import { useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { LIMITS, MEGABYTE } from '../../../classroom/input/limits';
import { hasArrived, readLinks, valuesOfKind, type Arrivals, type Received } from '../../../classroom/received';
import type { Profile } from '../../../storage/records';
import { navigate, type ScreenProps } from '../../shared/site/address';
import { Button } from '../../shared/design/Button';
import { FileButton } from '../../shared/design/FileButton';
import { Loading } from '../../shared/design/Loading';
import { Notice } from '../../shared/design/Notice';
import { Page } from '../../shared/design/Page';
import { t } from '../../shared/language/t';
import { fromTeacher } from '../../shared/messages/from-teacher';
import { handOver, useHandedOver } from '../../state/opening/hand-over';
import { LinkBox } from '../../state/opening/LinkBox';
import { isBackup, openFile } from '../../state/opening/open-file';
import { useProfile } from '../../state/saved/profile';
import { beginTask } from './begin-task';
import { FeedbackArrival } from './FeedbackArrival';
import { HandInArrival } from './HandInArrival';
import { InApp, IS_IN_APP } from './InApp';
import { OpenAtOnce } from './OpenAtOnce';

const words = fromTeacher.open;

function labelOf({ kind, value }: Received): string {
  if (kind === 'task') return value.title;
  return kind === 'feedback' ? t(fromTeacher.feedback.title, { name: value.name }) : value.name;
}

interface ArrivalProps {
  arrivals: Arrivals;
  profile: Profile;
  isFromAddress: boolean;
  onChoose(arrivals: Arrivals): void;
}

function Arrival({ arrivals, profile, isFromAddress, onChoose }: ArrivalProps): ReactElement | undefined {
  const { received, unread } = arrivals;
  const [[first, second], handIns] = [received, valuesOfKind(received, 'hand-in')];
  if (handIns[0] && handIns.length === received.length) {
    return <HandInArrival handIn={handIns[0]} arrivals={arrivals} profile={profile} />;
  }
  if (second) {
    return (
      <section className="card stack tight">
        <h2>{t(words.several)}</h2>
        {received.map((each, at) => (
          <Button key={at} onClick={() => onChoose({ received: [each], unread: [] })}>
            <bdi>{labelOf(each)}</bdi>
          </Button>
        ))}
      </section>
    );
  }
  if (first?.kind === 'task' || first?.kind === 'feedback') {
    const opening =
      first.kind === 'task' ? (
        <OpenAtOnce open={() => beginTask(first.value, profile.id)} />
      ) : (
        <FeedbackArrival feedback={first.value} profile={profile} />
      );
    return IS_IN_APP && isFromAddress ? <InApp>{opening}</InApp> : opening;
  }
  if (!unread[0]) return <Notice tone="error">{t(words.forTeachers)}</Notice>;
  const { kind, problem, name } = unread[0];
  return (
    <Notice tone="error" title={name}>
      {t(problem === 'damaged' && kind === 'hand-in' ? words.cutHandIn : words.problems[problem])}
    </Notice>
  );
}

/** Where every link lands (`#/task?t=`, `h=` or `f=`), and where a learner opens any link or file. */
export default function SharedTaskScreen({ query }: ScreenProps): ReactElement {
  const profile = useProfile();
  const linked = useMemo(() => readLinks(`#/task?${query}`), [query]);
  const [seen, setSeen] = useState<Arrivals>();
  const [opened, setOpened] = useState<{ count: number; arrivals?: Arrivals; refusal?: ReactElement }>({ count: 0 });
  const show = (next: Omit<typeof opened, 'count'>): void => setOpened(({ count }) => ({ ...next, count: count + 1 }));
  const open = (arrivals: Arrivals): void => show({ arrivals });
  if (hasArrived(linked) && linked !== seen) {
    setSeen(linked);
    open(linked);
  }
  useHandedOver('#/task', open);
  useLayoutEffect(() => {
    // The address holds somebody's work. In a messenger it must stay, for the menu that opens it in a real browser.
    if (hasArrived(linked) && !IS_IN_APP) navigate('#/task', { replace: true });
  }, [linked]);

  async function take([file]: File[]): Promise<void> {
    if (!file) return;
    if (await isBackup(file)) return handOver('#/settings', file);
    const content = await openFile(file);
    if ('received' in content) return open(content);
    const cause = t(fromTeacher.fileProblems[content.problem], { megabytes: LIMITS.fileBytes / MEGABYTE });
    show({
      refusal: (
        <Notice tone="error" title={file.name}>
          {cause}
        </Notice>
      ),
    });
  }

  if (!profile) return <Loading />;
  const { count, arrivals, refusal } = opened;
  return (
    <Page narrow title={t(words.title)}>
      {arrivals && (
        <Arrival key={count} {...{ arrivals, profile }} isFromAddress={arrivals === linked} onChoose={open} />
      )}
      {refusal}
      {!arrivals?.received.some(({ kind }) => kind !== 'scale') && (
        <div className="card stack">
          <p>{t(words.lead)}</p>
          <LinkBox label={t(words.paste)} hint={t(words.pasteHint)} onOpen={open} />
          <div>
            <FileButton onFiles={(files) => void take(files)}>{t(words.file)}</FileButton>
          </div>
        </div>
      )}
    </Page>
  );
}
