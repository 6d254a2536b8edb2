import type { ReactElement } from 'react';
import type { LearnerTerm } from '../../../../classroom/term';
import { formatTime } from '../../../shared/language/format';
import { navigate } from '../../../shared/site/address';
import { Button } from '../../../shared/design/Button';
import { Table } from '../../../shared/design/Table';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { term as words } from '../../../shared/messages/term';
import { MarkingStatus } from '../marking/MarkingStatus';
import { deskLink, nameOf, titleOf, useNamesHidden } from '../desk/desk';
import { DeskPage, HideNamesButton, NamedPages } from '../desk/parts';
import { LearnerSettings } from '../people/LearnerSettings';
import { useHider } from '../people/people';
import { topicName } from '../../../shared/feedback/remarks';
import { TermChart } from './TermChart';
import { EntryLevel } from './TermTable';
import { writtenOn, type TermView } from './view';

const MOST_PERSISTING = 6;

interface ReportProps {
  view: TermView;
  one: LearnerTerm;
  /** With it, the learner's name is hidden too. */
  hide?(text: string): string;
}

function Report({ view: { schoolClass, term }, one, hide }: ReportProps): ReactElement {
  const { learner, entries, trend, persisting } = one;
  const { table } = words;
  const head = (
    <div className="sheet-head">
      <h2>{nameOf(learner, hide !== undefined)}</h2>
      <p className="muted">{titleOf(schoolClass)}</p>
    </div>
  );
  return (
    <NamedPages head={head}>
      <p>
        {trend
          ? t(words.trend.sentence[trend.direction], {
              change: Math.abs(trend.change).toFixed(2),
              error: trend.error.toFixed(2),
            })
          : t(words.trend.needsTwo)}
      </p>
      {entries.some(({ first }) => first) && <TermChart term={term} entries={entries} />}
      <div className="report-table">
        <Table label={t(words.sets.title)}>
          <thead>
            <tr>
              {[words.chart.set, table.level, table.mark, table.comment].map((heading) => (
                <th key={heading.id} scope="col">
                  {t(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <tr key={entry.set.id}>
                <th scope="row">
                  <a href={deskLink('class', entry.set.id, ...entry.works.slice(0, 1).map(({ answer }) => answer.id))}>
                    {titleOf(entry.set)}
                  </a>
                  <p className="muted small">{formatTime.shortDate(entry.set.createdAt)}</p>
                </th>
                <td>
                  <EntryLevel entry={entry} />
                </td>
                <td>{writtenOn(entry, 'mark')}</td>
                <td className="small">{(hide ?? String)(writtenOn(entry, 'comment'))}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      <h3>{t(words.persisting.title)}</h3>
      {persisting.length === 0 && <p>{t(words.persisting.none)}</p>}
      <ul>
        {persisting.slice(0, MOST_PERSISTING).map(({ topic, sets, of }) => (
          <li key={topic}>
            {topicName(topic)} <span className="muted">{t(words.persisting.times, { sets, all: of })}</span>
          </li>
        ))}
      </ul>
      <p className="muted small">{t(words.reportNote)}</p>
    </NamedPages>
  );
}

function PrintButton(): ReactElement {
  return (
    <Button variant="primary" icon="print" onClick={() => print()}>
      {t(classSet.sheet.print)}
    </Button>
  );
}

const backTo = ({ schoolClass }: TermView): { href: string; label: string } => ({
  href: deskLink('term', schoolClass.id),
  label: titleOf(schoolClass),
});

function Status({ view: { people } }: { view: TermView }): ReactElement {
  return (
    <div className="no-print term-status">
      <MarkingStatus sets={people.sets} answers={people.answers} />
    </div>
  );
}

export function LearnerPage({ view, one }: { view: TermView; one: LearnerTerm }): ReactElement {
  const isHidden = useNamesHidden();
  const hide = useHider(view.people);
  const leave = (intoId?: string): void =>
    navigate(deskLink('term', view.schoolClass.id, ...(intoId ? [intoId] : [])), { replace: true });
  const actions = (
    <>
      <HideNamesButton />
      <PrintButton />
    </>
  );
  return (
    <DeskPage narrow printsPaper title={t(words.learnerTitle)} back={backTo(view)} actions={actions}>
      <Status view={view} />
      <Report view={view} one={one} hide={isHidden ? hide : undefined} />
      {!isHidden && (
        <section className="card stack no-print" aria-label={t(words.settings.learner)}>
          <h2>{t(words.settings.learner)}</h2>
          <LearnerSettings people={view.people} learner={one.learner} onGone={leave} />
        </section>
      )}
    </DeskPage>
  );
}

export function ReportsPage({ view }: { view: TermView }): ReactElement {
  return (
    <DeskPage
      narrow
      printsPaper
      title={t(words.reports)}
      lead={t(words.reportsLead)}
      back={backTo(view)}
      actions={<PrintButton />}
    >
      <Status view={view} />
      <div className="reports">
        {view.term.learners
          .filter(({ learner }) => !learner.hasLeft)
          .map((one) => (
            <Report key={one.learner.id} view={view} one={one} />
          ))}
      </div>
    </DeskPage>
  );
}
