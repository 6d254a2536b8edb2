import './projector.css';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { nameHider } from '../../../../classroom/names';
import { classSets, type ClassSet } from '../../../../classroom/records';
import { worksOf } from '../../../../classroom/work';
import { LEVELS } from '../../../../engine/scales';
import { summarise } from '../../../../storage/result';
import type { ScreenProps } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { Icon } from '../../../shared/design/Icon';
import { Loading } from '../../../shared/design/Loading';
import { EngineStatus } from '../../../state/engine/EngineStatus';
import { loadEngine, useEngine } from '../../../state/engine/store';
import { t } from '../../../shared/language/t';
import { demo } from '../../../shared/messages/demo';
import { teacher } from '../../../shared/messages/teacher';
import { answersIn, deskLink, nameOf, useDeskRecord } from '../desk/desk';
import { everyName, usePeople, type People } from '../people/people';
import { topicName } from '../../../shared/feedback/remarks';
import { Lesson } from './Lesson';
import { SAMPLE_PROMPT, sampleOf } from './samples';
import { answerToShow, chooseExamples, examplesToShow, OWN_TEXT, textToShow, useDemo, type Showing } from './showing';
import { useAssessment } from './useAssessment';

const words = demo.projector;
const NOTHING: Showing = { lines: [] };

function toggleFullScreen(): void {
  const changing = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  changing.catch(() => undefined);
}

interface StageProps {
  /** Undefined while it is on its way. */
  showing: Showing | undefined;
  title: string;
  /** The title once names are shown. */
  namedTitle?: string;
  names?: string[];
  exit: string;
}

function Stage({ showing, title, namedTitle = title, names = [], exit }: StageProps): ReactElement {
  // Nobody's work goes on the wall under their name unless the teacher asks.
  const [isHidden, setHidden] = useState(true);
  const hidden = isHidden ? names.join('\n').trim() : '';
  const hide = useMemo(() => (hidden ? nameHider(hidden.split('\n')) : String), [hidden]);
  const isReady = useEngine(({ status }) => status === 'ready');
  useEffect(() => {
    loadEngine();
    return () => void (document.fullscreenElement && toggleFullScreen());
  }, []);

  let content: ReactNode = isReady && <Loading />;
  if (showing) {
    content =
      showing.lines.length > 0 ? <Lesson showing={showing} hide={hide} /> : <p className="loading">{t(words.empty)}</p>;
  }
  return (
    <main className="projector">
      <header className="row spread">
        <h1>{isHidden ? title : namedTitle}</h1>
        <div className="row">
          {names.some((name) => name.trim()) && (
            <Button small icon="person" aria-pressed={isHidden} onClick={() => setHidden(!isHidden)}>
              {t(teacher.hideNames)}
            </Button>
          )}
          {document.fullscreenEnabled && (
            <Button small icon="expand" onClick={toggleFullScreen}>
              {t(words.fullScreen)}
            </Button>
          )}
          <a className="button small" href={exit}>
            <Icon name="close" /> {t(words.leave)}
          </a>
        </div>
      </header>
      <EngineStatus />
      {content}
    </main>
  );
}

function TextStage({ sample: wanted }: { sample: string | null }): ReactElement {
  const level = LEVELS.find((name) => name === wanted);
  const kept = useDemo(level ?? OWN_TEXT);
  const sample = useMemo(() => level && sampleOf(level), [level]);
  const text = sample?.text ?? kept?.text ?? '';
  const input = useMemo(() => ({ text, prompt: sample && SAMPLE_PROMPT }), [text, sample]);
  const latest = useAssessment(input);
  const showing = useMemo(
    () =>
      kept && latest?.text === text
        ? textToShow(kept, input, summarise(latest.assessment).hints, sample?.key)
        : undefined,
    [kept, latest, input, text, sample],
  );
  const title = level ? t(words.sample, { level }) : t(words.title);
  return <Stage showing={showing} title={title} names={kept?.names.split(/[,;]/)} exit={deskLink('demo')} />;
}

function ClassStage({ set, people, query }: { set: ClassSet; people: People; query: URLSearchParams }): ReactElement {
  const answers = useMemo(() => answersIn(people.answers, set.id), [people, set]);
  const answer = answers.find(({ id }) => id === query.get('answer'));
  const topic = query.get('point') ?? query.get('kind');
  // Chosen once, so that dropping a hint does not put another sentence on the wall.
  const [chosen] = useState(() => (topic ? chooseExamples(worksOf(set, answers, people.roster), topic) : []));
  const showing = useMemo(
    () => (answer ? answerToShow(set, answer) : topic ? examplesToShow(answers, chosen, topic) : NOTHING),
    [set, answers, answer, chosen, topic],
  );
  const writer = people.roster.writers.get(answer?.id ?? '');
  return (
    <Stage
      showing={showing}
      title={topic ? t(words.examples, { kind: topicName(topic) }) : t(words.classmate)}
      namedTitle={writer && nameOf(writer)}
      names={everyName(people)}
      exit={deskLink('class', set.id, ...(answer ? [answer.id] : []))}
    />
  );
}

/** `?sample=B1`, `?set=…&answer=…`, `?set=…&point=…` or `&kind=…`, or nothing for a pasted text. */
export default function ProjectorScreen({ query }: ScreenProps): ReactElement {
  const set = useDeskRecord(classSets, query.get('set'));
  const people = usePeople(set);
  if (!query.has('set')) return <TextStage key={query.get('sample')} sample={query.get('sample')} />;
  if (set && people) return <ClassStage key={String(query)} set={set} people={people} query={query} />;
  return <Stage showing={set === null ? NOTHING : undefined} title={t(words.title)} exit={deskLink()} />;
}
