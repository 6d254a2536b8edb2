import { useState, type FormEvent, type ReactElement } from 'react';
import { listed } from '../../../../classroom/decisions';
import { classSets, schoolClasses } from '../../../../classroom/records';
import type { Trend } from '../../../../classroom/term';
import { navigate } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { Select, TextArea, TextField } from '../../../shared/design/Field';
import { Icon } from '../../../shared/design/Icon';
import { EmptyState } from '../../../shared/design/Page';
import { t } from '../../../shared/language/t';
import { changes } from '../../../shared/messages/changes';
import { people as peopleWords, term as words } from '../../../shared/messages/term';
import { database } from '../../../state/saved/database';
import { useOwnRecords } from '../../../state/saved/profile';
import { MarkingStatus } from '../marking/MarkingStatus';
import { change, deskLink, nameOf, titleOf, useNamesHidden, writer } from '../desk/desk';
import { Differences } from '../marking/Differences';
import { ExportButtons } from '../desk/ExportButtons';
import { DeleteButton, DeskPage, Figures, HideNamesButton } from '../desk/parts';
import { PossibleDuplicates } from '../people/PossibleDuplicates';
import { putInClass, useHider } from '../people/people';
import { offerUndo, together } from '../desk/undo';
import { topicName } from '../../../shared/feedback/remarks';
import { TermChart } from './TermChart';
import { TermTable } from './TermTable';
import { rowsOf, type TermView } from './view';

const MOST_PERSISTING = 6;

function Overview({ view: { term } }: { view: TermView }): ReactElement {
  const isHidden = useNamesHidden();
  const present = term.learners.filter(({ learner }) => !learner.hasLeft);
  const moved = (direction: Trend['direction']): number =>
    present.filter(({ trend }) => trend?.direction === direction).length;
  const missing = present.flatMap(({ entries }) => entries).filter(({ works }) => works.length === 0);
  return (
    <div className="desk-columns class-overview">
      <div className="card stack">
        <Figures
          figures={[
            [t(words.figures.learners), present.length],
            [t(words.figures.improved), moved('improved')],
            [t(words.figures.slipped), moved('slipped')],
            [t(words.figures.missing), missing.length],
          ]}
        />
        {term.sets.some(({ mean }) => mean !== undefined) && <TermChart term={term} />}
      </div>
      <section className="card stack tight" aria-label={t(words.persisting.title)}>
        <h2>{t(words.persisting.title)}</h2>
        <p className="muted small">
          {t(term.persisting.length === 0 ? words.persisting.none : words.persisting.method)}
        </p>
        {term.persisting.slice(0, MOST_PERSISTING).map(({ topic, learners }) => (
          <div key={topic} className="persisting">
            <div className="row spread">
              <strong>{topicName(topic)}</strong>
              <span className="muted small">{t(words.persisting.learners, { count: learners.length })}</span>
            </div>
            <p className="muted small">{learners.map((learner) => nameOf(learner, isHidden)).join(' · ')}</p>
          </div>
        ))}
      </section>
    </div>
  );
}

function Settings({ view: { schoolClass, people } }: { view: TermView }): ReactElement {
  const loose =
    useOwnRecords(classSets)?.filter(({ classId }) => !classId || !database.get(schoolClasses, classId)) ?? [];
  const [setId, setSetId] = useState('');
  const [list, setList] = useState('');
  const chosen = loose.find(({ id }) => id === setId);

  function putIn(event: FormEvent): void {
    event.preventDefault();
    if (chosen) putInClass(chosen, schoolClass.id);
  }
  function addLearners(event: FormEvent): void {
    event.preventDefault();
    people.decide(listed(people.decisions, people.roster, list));
    setList('');
  }
  function remove(): void {
    navigate(deskLink(), { replace: true });
    const undos = people.sets.map((set) => putInClass(set, null));
    offerUndo(t(changes.done.schoolClass), together(...undos, writer.remove(schoolClasses, [schoolClass.id])));
  }

  return (
    <section className="card stack no-print" aria-label={t(words.settings.title)}>
      <div className="row spread">
        <h2>{t(words.settings.title)}</h2>
        <DeleteButton name={titleOf(schoolClass)} text={t(words.settings.remove)} onDelete={remove} />
      </div>
      <div className="desk-columns">
        <div className="stack">
          <TextField
            label={t(peopleWords.className)}
            value={schoolClass.title}
            onChange={({ target }) => change(schoolClasses, schoolClass.id, { title: target.value })}
          />
          {loose.length > 0 && (
            <form className="field-with-button" onSubmit={putIn}>
              <Select
                label={t(words.sets.put)}
                value={chosen?.id ?? ''}
                onChange={({ target }) => setSetId(target.value)}
              >
                <option value="">{t(words.sets.choose)}</option>
                {loose.map((set) => (
                  <option key={set.id} value={set.id}>
                    {titleOf(set)}
                  </option>
                ))}
              </Select>
              <Button type="submit" disabled={!chosen}>
                {t(words.sets.putIn)}
              </Button>
            </form>
          )}
        </div>
        <form className="stack tight" onSubmit={addLearners}>
          <TextArea
            rows={3}
            label={t(peopleWords.list)}
            hint={t(peopleWords.listHint)}
            value={list}
            onChange={({ target }) => setList(target.value)}
          />
          <div>
            <Button type="submit" icon="plus" disabled={!list.trim()}>
              {t(peopleWords.add)}
            </Button>
          </div>
        </form>
      </div>
    </section>
  );
}

export function TermPage({ view }: { view: TermView }): ReactElement {
  const { schoolClass, people, term } = view;
  const hide = useHider(people);
  const hasSets = term.sets.length > 0;
  return (
    <DeskPage
      title={titleOf(schoolClass)}
      lead={t(words.lead, {
        learners: term.learners.filter(({ learner }) => !learner.hasLeft).length,
        sets: term.sets.length,
      })}
      actions={
        <>
          <HideNamesButton />
          {hasSets && (
            <a className="button" href={deskLink('term', schoolClass.id, 'reports')}>
              <Icon name="print" /> {t(words.reports)}
            </a>
          )}
          <a className="button primary" href={`${deskLink('mark')}?class=${schoolClass.id}`}>
            <Icon name="plus" /> {t(words.mark)}
          </a>
        </>
      }
    >
      <MarkingStatus sets={people.sets} answers={people.answers} />
      <Differences collection={schoolClasses} record={schoolClass} people={people} hide={hide} />
      <PossibleDuplicates people={people} />
      {hasSets ? <Overview view={view} /> : <EmptyState text={t(words.empty)} />}
      {term.learners.length > 0 && (
        <section className="card stack" aria-label={t(words.table.title)}>
          <div className="row spread">
            <h2>{t(words.table.title)}</h2>
            <div className="row">
              <ExportButtons title={titleOf(schoolClass)} sheet={t(words.exported.sheet)} rows={() => rowsOf(view)} />
            </div>
          </div>
          <TermTable view={view} />
          <p className="muted small">{t(words.trend.method)}</p>
        </section>
      )}
      <Settings view={view} />
    </DeskPage>
  );
}
