import './rubric.css';
import type { ReactElement } from 'react';
import { classSets } from '../../../../classroom/records';
import {
  EVIDENCE,
  hasOneTop,
  HIGHEST_TOP,
  MOST_CRITERIA,
  rubricOf,
  type Criterion,
  type Rubric,
} from '../../../../classroom/rubric';
import { withNewCriterion } from '../../../../classroom/rubric-choice';
import type { Undo } from '../../../../storage/journal';
import { Button } from '../../../shared/design/Button';
import { Select, TextField } from '../../../shared/design/Field';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { rubric as messages } from '../../../shared/messages/rubric';
import { deskLink, revise, titleOf } from '../desk/desk';
import { DeskPage } from '../desk/parts';
import { offerUndo, once } from '../desk/undo';
import { Differences } from '../marking/Differences';
import type { ClassView } from '../marking/view';
import { criterionName } from './names';
import { RubricChoice } from './RubricChoice';

const words = messages.editor;
const LONGEST_NAME = 80;
const LONGEST_DESCRIPTOR = 500;
const EVERY_BAND = Array.from({ length: HIGHEST_TOP + 1 }, (_, points) => points);

type Edit = (edit: (rubric: Rubric) => Rubric) => Undo;

function CriterionForm(props: { rubric: Rubric; criterion: Criterion; edit: Edit }): ReactElement {
  const { rubric, criterion, edit } = props;
  const { id, top, descriptors } = criterion;
  const name = criterionName(rubric, criterion);
  const patch = (change: Partial<Criterion>): Undo =>
    edit((now) => ({ ...now, criteria: now.criteria.map((each) => (each.id === id ? { ...each, ...change } : each)) }));
  const remove = (): Undo => edit((now) => ({ ...now, criteria: now.criteria.filter((each) => each.id !== id) }));
  return (
    <section className="card stack" aria-label={name}>
      <div className="row spread">
        <h2>{name}</h2>
        {rubric.criteria.length > 1 && (
          <Button
            small
            variant="quiet"
            icon="bin"
            aria-label={t(words.removeOne, { criterion: name })}
            onClick={once(() => offerUndo(t(words.removed), remove()))}
          >
            {t(words.remove)}
          </Button>
        )}
      </div>
      <div className="criterion-fields">
        <TextField
          label={t(words.criterion)}
          maxLength={LONGEST_NAME}
          value={criterion.name}
          onChange={({ target }) => patch({ name: target.value })}
        />
        <Select label={t(words.top)} value={top} onChange={({ target }) => patch({ top: Number(target.value) })}>
          {EVERY_BAND.slice(1).map((points) => (
            <option key={points}>{points}</option>
          ))}
        </Select>
        <Select
          label={t(words.evidence)}
          value={criterion.evidence}
          onChange={({ target }) => patch({ evidence: EVIDENCE.find((each) => each === target.value) ?? 'none' })}
        >
          {EVIDENCE.map((each) => (
            <option key={each} value={each}>
              {t(words.evidences[each])}
            </option>
          ))}
        </Select>
      </div>
      <div className="stack tight">
        <p className="muted small">{t(words.descriptors)}</p>
        {EVERY_BAND.slice(0, top + 1)
          .toReversed()
          .map((points) => (
            <div key={points} className="descriptor-field">
              <strong aria-hidden>{points}</strong>
              <textarea
                rows={1}
                aria-label={t(words.band, { criterion: name, points })}
                maxLength={LONGEST_DESCRIPTOR}
                value={descriptors[points] ?? ''}
                onChange={({ target }) => patch({ descriptors: descriptors.with(points, target.value) })}
              />
            </div>
          ))}
      </div>
    </section>
  );
}

function RubricForm({ view: { set, answers }, rubric }: { view: ClassView; rubric: Rubric }): ReactElement {
  const edit: Edit = (change) =>
    revise(classSets, set.id, (now) => ({
      ...now,
      rubrics: now.rubrics.map((each) => (each.id === rubric.id ? change(each) : each)),
    }));
  const marked = answers.filter(({ bands }) =>
    bands.some(({ criterion }) => rubric.criteria.some(({ id }) => id === criterion)),
  );
  return (
    <>
      {marked.length > 0 && <Notice>{t(words.inUse, { count: marked.length })}</Notice>}
      <div className="card desk-columns">
        <TextField
          label={t(words.name)}
          maxLength={LONGEST_NAME}
          value={rubric.title}
          onChange={({ target }) => edit((now) => ({ ...now, title: target.value }))}
        />
        <Select
          label={t(words.total)}
          hint={rubric.total === 'average' && !hasOneTop(rubric) ? t(words.unequal) : undefined}
          value={rubric.total}
          onChange={({ target }) => edit((now) => ({ ...now, total: target.value === 'sum' ? 'sum' : 'average' }))}
        >
          <option value="sum">{t(words.totals.sum)}</option>
          <option value="average">{t(words.totals.average)}</option>
        </Select>
      </div>
      {rubric.criteria.map((criterion) => (
        <CriterionForm key={criterion.id} rubric={rubric} criterion={criterion} edit={edit} />
      ))}
      {rubric.criteria.length < MOST_CRITERIA && (
        <div>
          <Button icon="plus" onClick={once(() => edit(withNewCriterion))}>
            {t(words.add)}
          </Button>
        </div>
      )}
    </>
  );
}

/** `answerId` is the answer that the teacher came from. */
export default function RubricPage({ view, answerId }: { view: ClassView; answerId?: string }): ReactElement {
  const { set, people } = view;
  const rubric = rubricOf(set);
  const back = deskLink('class', set.id, ...(answerId ? [answerId] : []));
  return (
    <DeskPage
      narrow
      title={t(messages.title)}
      lead={t(words.lead)}
      back={{ href: back, label: titleOf(set) }}
      actions={
        <a className="button primary" href={back}>
          {t(words.done)}
        </a>
      }
    >
      <Differences collection={classSets} record={set} people={people} />
      {rubric ? <RubricForm view={view} rubric={rubric} /> : <RubricChoice set={set} answerId={answerId} />}
      <p className="muted small">{t(words.origin)}</p>
    </DeskPage>
  );
}
