import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { WRITING_EXERCISES } from '../../../engine/teaching/writing-exercises';
import { cards, drafts, writings, type Card } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Loading } from '../../shared/design/Loading';
import { EmptyState, Page } from '../../shared/design/Page';
import { formatTime } from '../../shared/language/format';
import { t } from '../../shared/language/t';
import { lessonAddress, practiceAddress } from '../../shared/lessons/address';
import { hasExercises, lessonName } from '../../shared/lessons/names';
import { hints } from '../../shared/messages/hints';
import { lessons } from '../../shared/messages/lessons';
import { practice as words } from '../../shared/messages/practice';
import type { ScreenProps } from '../../shared/site/address';
import { EngineTrouble } from '../../state/engine/EngineStatus';
import { inputFor } from '../../state/engine/input';
import { withEngine } from '../../state/engine/store';
import { keepOutcome } from '../../state/practice/keep-outcome';
import { Round } from '../../state/practice/Round';
import { nextDueTime } from '../../state/practice/schedule';
import { database } from '../../state/saved/database';
import { useOwnRecords, useProfile, useSettings } from '../../state/saved/profile';
import { materialOf } from './mistakes';
import { planLesson, planRound, type Plan } from './plan';

function LessonLinks(props: { title: string; ids: string[]; addressOf(id: string): string }): ReactElement {
  return (
    <section className="stack tight">
      <h2 className="eyebrow">{props.title}</h2>
      <div className="row">
        {props.ids.map((id) => (
          <a key={id} className="button small" href={props.addressOf(id)}>
            <bdi>{lessonName(id)}</bdi>
          </a>
        ))}
      </div>
    </section>
  );
}

function WhatNext({ ownCards }: { ownCards: Card[] }): ReactElement {
  const [now] = useState(Date.now);
  const next = nextDueTime(ownCards, now);
  if (next === null) return <p className="muted">{t(words.done.nothingLeft)}</p>;
  const date = formatTime.date(next);
  return (
    <p className="muted">{date === formatTime.date(now) ? t(words.done.today) : t(words.done.returnOn, { date })}</p>
  );
}

function WriteLink({ writingId, isMain }: { writingId?: string; isMain: boolean }): ReactElement {
  const href = writingId ? `#/write?text=${encodeURIComponent(writingId)}` : '#/write';
  return (
    <a className={isMain ? 'button primary' : 'button'} href={href}>
      {t(writingId ? hints.lesson.back : words.write)}
    </a>
  );
}

function Rounds({ lesson }: { lesson: string | undefined }): ReactElement {
  const owner = useProfile()?.id;
  const settings = useSettings();
  const [ownDrafts, ownWritings, ownCards] = [useOwnRecords(drafts), useOwnRecords(writings), useOwnRecords(cards)];
  const [rounds, setRounds] = useState(0);
  const [planned, setPlanned] = useState<Plan & { key: string; writingId?: string }>();
  const key = ownDrafts && ownWritings && ownCards && `${owner} ${rounds}`;

  // A round is chosen at its start, so that answering one question does not reorder the rest.
  const makePlan = useEffectEvent(async () => {
    const learner = {
      ...materialOf(ownDrafts ?? [], ownWritings ?? []),
      cards: ownCards ?? [],
      assess: (text: string) => withEngine((engine) => engine.assess(inputFor(text, null, settings))),
    };
    const plan = await (lesson ? planLesson(lesson, learner) : planRound(learner, Date.now()));
    for (const card of plan.spent) void database.put(cards, { ...card, dueAt: null, updatedAt: Date.now() });
    const needs = learner.needs.filter((need) => plan.questions.some((question) => question.lesson === need.lesson));
    const latest = ownWritings?.filter(({ text }) => text.trim()).sort((a, b) => b.updatedAt - a.updatedAt) ?? [];
    const source = latest.find(({ id }) => needs.some(({ writingId }) => writingId === id));
    return { ...plan, writingId: (source ?? (lesson ? latest[0] : undefined))?.id };
  });
  useEffect(() => {
    if (!key) return;
    let isWanted = true;
    makePlan().then(
      (plan) => isWanted && setPlanned({ ...plan, key }),
      // <EngineTrouble> shows the failure.
      () => undefined,
    );
    return () => void (isWanted = false);
  }, [key]);

  const onMore = (): void => setRounds(rounds + 1);
  if (!ownCards || !planned || planned.key !== key) {
    return (
      <>
        <EngineTrouble onRetry={onMore} />
        <Loading />
      </>
    );
  }
  const { questions, hasMore, writingId } = planned;
  if (questions.length === 0 && ownCards.length === 0) {
    return (
      <EmptyState text={t(words.empty)}>
        <WriteLink isMain />
      </EmptyState>
    );
  }
  return (
    <div className="card">
      <Round
        key={key}
        {...{ questions, settings }}
        showsFixes
        autoFocus={rounds > 0}
        onOutcome={(question, outcome) => void keepOutcome(question, outcome)}
        ending={(missed) => (
          <>
            {!hasMore && !lesson && <WhatNext ownCards={ownCards} />}
            {missed.length > 0 && <LessonLinks title={t(words.done.again)} ids={missed} addressOf={lessonAddress} />}
            <div className="row">
              {hasMore && (
                <Button variant="primary" onClick={onMore}>
                  {t(words.done.more)}
                </Button>
              )}
              <WriteLink writingId={writingId} isMain={!hasMore} />
            </div>
          </>
        )}
      />
    </div>
  );
}

/** `#/practice` has the reviews that are due and the learner's own mistakes, and `#/practice/ID` one lesson's round. */
export default function PracticeScreen({ path: [lesson] }: ScreenProps): ReactElement {
  if (lesson !== undefined && !hasExercises(lesson)) {
    return (
      <Page title={t(words.title)} narrow>
        <EmptyState text={t(words.unknown)}>
          <a className="button primary" href="#/lessons">
            {t(lessons.all)}
          </a>
        </EmptyState>
      </Page>
    );
  }
  const title = lesson ? t(words.on, { lesson: lessonName(lesson) ?? '' }) : t(words.title);
  return (
    <Page title={title} lead={!lesson && t(words.lead)} narrow>
      <Rounds key={lesson} lesson={lesson} />
      {!lesson && (
        <LessonLinks title={t(words.writingSkills)} ids={[...WRITING_EXERCISES.keys()]} addressOf={practiceAddress} />
      )}
      <p className="muted small">{t(words.origin)}</p>
    </Page>
  );
}
