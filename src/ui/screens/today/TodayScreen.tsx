import './today.css';
import { useEffect, useState, type ReactElement } from 'react';
import { countWords } from '../../../engine/text/tokens';
import { blankWriting, cards, drafts, writings, type Card } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Icon } from '../../shared/design/Icon';
import { Loading } from '../../shared/design/Loading';
import { Page } from '../../shared/design/Page';
import { formatTime } from '../../shared/language/format';
import { t } from '../../shared/language/t';
import { practiceAddress } from '../../shared/lessons/address';
import { lessonName } from '../../shared/lessons/names';
import { drafts as texts } from '../../shared/messages/drafts';
import { today as words } from '../../shared/messages/today';
import { navigate } from '../../shared/site/address';
import { titleOf } from '../../shared/tasks/title';
import { weakPoints } from '../../state/results/history';
import { NextTaskCard } from '../../state/results/NextTaskCard';
import { useHistory } from '../../state/results/useHistory';
import { database } from '../../state/saved/database';
import { useOwnRecords, useProfile } from '../../state/saved/profile';
import { ownTexts, unfinishedOf, type Unfinished } from './unfinished';

/** More than the card has room for. */
const OPENING_CHARACTERS = 400;

function UnfinishedText({ writing: { id, task, text, updatedAt }, stage }: Unfinished): ReactElement {
  return (
    <section className="stack tight">
      <h2>{t(words.text[stage])}</h2>
      <div className="card today-card">
        <p className="muted small">
          {formatTime.day(updatedAt)} · {t(texts.words, { count: countWords(text) })}
        </p>
        {task && (
          <h3>
            <bdi>{titleOf(task, text)}</bdi>
          </h3>
        )}
        <p className="today-opening" lang="en" dir="ltr">
          {text.trim().slice(0, OPENING_CHARACTERS)}
        </p>
        <a className="button primary" href={`#/write?text=${encodeURIComponent(id)}`}>
          <Icon name="write" /> {t(stage === 'writing' ? texts.write : words.text.seeHints)}
        </a>
      </div>
    </section>
  );
}

/** The reviews that are due, or else a rule that is worth a first round. */
function Practice({ cards: own, weak }: { cards: Card[]; weak: string[] }): ReactElement | null {
  const [now] = useState(Date.now);
  const due = own.filter(({ dueAt }) => dueAt !== null && dueAt <= now).length;
  const point = weak.find((id) => lessonName(id) && !own.some((card) => card.point === id));
  if (due === 0 && !point) return null;
  const isReview = due > 0 || !point;
  return (
    <section className="stack tight">
      <h2>{t(words.practice.title)}</h2>
      <div className="card today-card">
        <h3>{isReview ? t(words.practice.due, { count: due }) : lessonName(point)}</h3>
        <p className="muted">{t(isReview ? words.practice.again : words.practice.weak)}</p>
        <a className="button" href={isReview ? '#/practice' : practiceAddress(point)}>
          <Icon name="practice" /> {t(words.practice.start)}
        </a>
      </div>
    </section>
  );
}

/** A returning learner's first screen. */
export default function TodayScreen(): ReactElement {
  const profile = useProfile();
  const [ownWritings, ownDrafts, ownCards] = [useOwnRecords(writings), useOwnRecords(drafts), useOwnRecords(cards)];
  const { texts: history } = useHistory();
  const own = ownWritings && ownDrafts && ownTexts(ownWritings, ownDrafts);
  const isNew = own?.length === 0 && history?.length === 0 && ownCards?.length === 0;
  useEffect(() => {
    if (isNew) navigate('#/write', { replace: true });
  }, [isNew]);
  if (!profile || !own || !ownDrafts || !ownCards || !history || isNew) return <Loading />;

  const writeFreely = (): void => {
    const blank =
      ownWritings.find(
        ({ id, task, text }) => !task && !text && !ownDrafts.some(({ writingId }) => writingId === id),
      ) ?? blankWriting(profile.id, null);
    void database.put(writings, blank);
    navigate(`#/write?text=${encodeURIComponent(blank.id)}`);
  };
  const unfinished = unfinishedOf(own, ownDrafts);
  return (
    <Page
      title={t(words.title)}
      lead={profile.name ? t(words.welcomeByName, { name: profile.name }) : t(words.welcome)}
      actions={
        <Button icon="plus" onClick={writeFreely}>
          {t(words.writeFreely)}
        </Button>
      }
    >
      <div className="today">
        {unfinished && <UnfinishedText {...unfinished} />}
        <Practice cards={ownCards} weak={weakPoints(history)} />
        <NextTaskCard texts={history} />
      </div>
    </Page>
  );
}
