import './class.css';
import { lazy, useMemo, type ReactElement } from 'react';
import { classSets, scales } from '../../../../classroom/records';
import { worksOf } from '../../../../classroom/work';
import type { ScreenProps } from '../../../shared/site/address';
import { Loading } from '../../../shared/design/Loading';
import { answersIn, useDeskRecord } from '../desk/desk';
import { Missing } from '../desk/parts';
import { usePeople } from '../people/people';
import { ClassPage } from './ClassPage';
import { useRenewal } from '../marking/marking';
import { inOrder, useOrders } from './order';
import { useAlike, type ClassView } from '../marking/view';

const AnswerPage = lazy(() => import('../answer/AnswerPage'));
const RubricPage = lazy(() => import('../rubric/RubricPage'));
const SheetsPage = lazy(() => import('../give-back/SheetsPage'));
const WorksheetPage = lazy(() => import('./WorksheetPage'));

interface ClassPartProps extends Pick<ClassView, 'set' | 'people' | 'scale'> {
  part?: string;
  query: URLSearchParams;
}

function ClassPart({ set, people, scale, part, query }: ClassPartProps): ReactElement {
  const order = useOrders((orders) => orders[set.id]);
  const answers = useMemo(() => answersIn(people.answers, set.id), [people, set]);
  const asFiled = useMemo(() => worksOf(set, answers, people.roster), [set, answers, people]);
  const works = useMemo(() => inOrder(asFiled, order), [asFiled, order]);
  const view = { set, people, scale, answers, works, alike: useAlike(set, asFiled) };
  useRenewal([set], answers);

  if (part === undefined) return <ClassPage view={view} />;
  if (part === 'worksheet') return <WorksheetPage view={view} />;
  if (part === 'rubric') return <RubricPage view={view} answerId={query.get('answer') ?? undefined} />;
  const wanted = part === 'sheets' ? query.get('answer') : part;
  const answer = answers.find(({ id }) => id === wanted);
  const work = answer && works.find(({ drafts }) => drafts.includes(answer));
  if (part === 'sheets') return <SheetsPage view={view} only={work && { ...work, answer }} />;
  return work ? <AnswerPage key={answer.id} view={view} work={{ ...work, answer }} /> : <Missing />;
}

/** After the set's id may come `sheets`, `worksheet`, `rubric` or an answer's id. */
export default function ClassScreen({ path: [setId, part], query }: ScreenProps): ReactElement {
  const set = useDeskRecord(classSets, setId);
  const people = usePeople(set);
  const scale = useDeskRecord(scales, set?.scaleId);
  if (set === null) return <Missing />;
  if (!set || !people || scale === undefined) return <Loading />;
  return <ClassPart set={set} people={people} scale={scale ?? undefined} part={part} query={query} />;
}
