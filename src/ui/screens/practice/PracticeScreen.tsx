import './practice.css';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { cards, drafts, writings, type Card } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Loading } from '../../shared/design/Loading';
import { EmptyState, Page } from '../../shared/design/Page';
import { useRenewal } from '../../state/results/renewal';
import { EngineTrouble } from '../../state/engine/EngineStatus';
import { inputFor } from '../../state/engine/input';
import { withEngine } from '../../state/engine/store';
import { formatTime } from '../../shared/language/format';
import { t } from '../../shared/language/t';
import { practice as words } from '../../shared/messages/practice';
import { useOwnRecords, useProfile, useSettings } from '../../state/saved/profile';
import { materialOf } from './mistakes';
import { QuestionCard, topicOf } from './QuestionCard';
import { planRound, type Round } from './round';
import { nextDueTime, type Outcome } from './schedule';

function whatNext(ownCards: Card[], now: number): string {
  const next = nextDueTime(ownCards, now);
  if (next === null) return t(words.done.nothingLeft);
  return formatTime.date(next) === formatTime.date(now)
    ? t(words.done.today)
    : t(words.done.returnOn, { date: formatTime.date(next) });
}

function WriteLink(): ReactElement {
  return (
    <a className="button" href="#/write">
      {t(words.write)}
    </a>
  );
}

interface RoundProps {
  round: Round;
  ownCards: Card[];
  onMore(): void;
}

function Rest({ round, ownCards, outcomes, onMore }: RoundProps & { outcomes: (Outcome | null)[] }): ReactElement {
  const [now] = useState(Date.now);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The exercise that held the focus has gone.
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, []);
  const count = (sought: Outcome): number => outcomes.filter((outcome) => outcome === sought).length;
  const judged = count('right') + count('missed');
  const missed = new Set(round.questions.filter((_, index) => outcomes[index] === 'missed').map(topicOf));
  const text = [
    judged > 0 && t(words.done.score, { right: count('right'), all: judged }),
    count('unsure') > 0 && t(words.done.notCounted, { count: count('unsure') }),
    !round.hasMore && whatNext(ownCards, now),
  ];
  return (
    <div ref={box} className="practice-rest" tabIndex={-1}>
      <EmptyState title={t(words.done.title)} text={text.filter(Boolean).join(' ')}>
        {missed.size > 0 && (
          <div className="stack tight">
            <h3>{t(words.done.again)}</h3>
            <ul className="plain-list">
              {[...missed].map((topic) => (
                <li key={topic}>{topic}</li>
              ))}
            </ul>
          </div>
        )}
        <div className="row">
          {round.hasMore && (
            <Button variant="primary" onClick={onMore}>
              {t(words.done.more)}
            </Button>
          )}
          <WriteLink />
        </div>
      </EmptyState>
    </div>
  );
}

function Questions({ isFirst, ...props }: RoundProps & { isFirst: boolean }): ReactElement {
  const { questions } = props.round;
  const [outcomes, setOutcomes] = useState<(Outcome | null)[]>([]);
  const done = outcomes.length;
  const question = questions[done];
  if (!question) return <Rest {...props} outcomes={outcomes} />;
  return (
    <div className="stack tight">
      <label className="muted small">
        {t(words.position, { number: done + 1, all: questions.length })}
        <progress value={done} max={questions.length} />
      </label>
      <QuestionCard
        key={done}
        question={question}
        autoFocus={done > 0 || !isFirst}
        onDone={(outcome) => setOutcomes([...outcomes, outcome])}
      />
    </div>
  );
}

export default function PracticeScreen(): ReactElement {
  const owner = useProfile()?.id;
  const settings = useSettings();
  const [ownDrafts, ownWritings, ownCards] = [useOwnRecords(drafts), useOwnRecords(writings), useOwnRecords(cards)];
  useRenewal(ownDrafts);
  const [rounds, setRounds] = useState(0);
  const [planned, setPlanned] = useState<{ key: string; round: Round }>();
  const key = ownDrafts && ownWritings && ownCards && `${owner} ${rounds}`;

  // A round is chosen at its start, so that answering one question does not reorder the rest.
  const plan = useEffectEvent(() =>
    planRound(
      materialOf(ownDrafts ?? [], ownWritings ?? []),
      ownCards ?? [],
      (text) => withEngine((engine) => engine.assess(inputFor(text, null, settings))),
      Date.now(),
    ),
  );
  useEffect(() => {
    if (!key) return;
    let isWanted = true;
    plan().then(
      (round) => isWanted && setPlanned({ key, round }),
      // <EngineTrouble> shows the failure.
      () => undefined,
    );
    return () => void (isWanted = false);
  }, [key]);

  const round = planned?.key === key ? planned?.round : undefined;
  const onMore = (): void => setRounds(rounds + 1);
  return (
    <Page title={t(words.title)} lead={t(words.lead)} narrow>
      {!round || !ownCards ? (
        <>
          <EngineTrouble onRetry={onMore} />
          <Loading />
        </>
      ) : round.questions.length === 0 && ownCards.length === 0 ? (
        <EmptyState text={t(words.empty)}>
          <WriteLink />
        </EmptyState>
      ) : (
        <Questions key={key} {...{ round, ownCards, onMore }} isFirst={rounds === 0} />
      )}
    </Page>
  );
}
