import './term.css';
import { useMemo, type ReactElement } from 'react';
import { schoolClasses, type SchoolClass } from '../../../../classroom/records';
import { termOf } from '../../../../classroom/term';
import type { ScreenProps } from '../../../shared/site/address';
import { Loading } from '../../../shared/design/Loading';
import { useRenewal } from '../marking/marking';
import { useDeskRecord } from '../desk/desk';
import { Missing } from '../desk/parts';
import { usePeople, type People } from '../people/people';
import { LearnerPage, ReportsPage } from './LearnerPages';
import { TermPage } from './TermPage';

function TermPart(props: { schoolClass: SchoolClass; people: People; part?: string }): ReactElement {
  const { schoolClass, people, part } = props;
  const { sets, answers, roster } = people;
  useRenewal(sets, answers);
  const term = useMemo(() => termOf(sets, answers, roster), [sets, answers, roster]);
  const learners = term.learners.toSorted(({ learner: a }, { learner: b }) => a.name.localeCompare(b.name));
  const view = { schoolClass, people, term: { ...term, learners } };

  if (part === undefined) return <TermPage view={view} />;
  if (part === 'reports') return <ReportsPage view={view} />;
  const one = learners.find(({ learner }) => learner.id === part);
  return one ? <LearnerPage key={part} view={view} one={one} /> : <Missing />;
}

/** After the class's id may come `reports`, or a learner's id. */
export default function TermScreen({ path: [classId, part] }: ScreenProps): ReactElement {
  const schoolClass = useDeskRecord(schoolClasses, classId);
  const people = usePeople(schoolClass);
  if (schoolClass === null) return <Missing />;
  return schoolClass && people ? <TermPart schoolClass={schoolClass} people={people} part={part} /> : <Loading />;
}
