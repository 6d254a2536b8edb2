import { useState, type ReactElement } from 'react';
import { isAnswered } from '../../../../classroom/class-set';
import type { MarkedEssay } from '../../../../classroom/mark-totals';
import { classAnswers, classSets, scales } from '../../../../classroom/records';
import type { Scale } from '../../../../classroom/scale';
import { markOf, rubricOf } from '../../../../classroom/rubric';
import { asEdited } from '../../../../classroom/edited-answer';
import { MIN_MARKED_TEXTS } from '../../../../engine/trained-scale';
import { newId } from '../../../../storage/collection';
import { navigate } from '../../../shared/site/address';
import { Choice } from '../../../shared/design/Field';
import { Loading } from '../../../shared/design/Loading';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { scale as words } from '../../../shared/messages/scale';
import { useOwnRecords, useProfile } from '../../../state/saved/profile';
import { deskLink, save, titleOf } from '../desk/desk';
import { AnswerFiles } from '../import/AnswerFiles';
import { useAnswerFiles } from '../import/useAnswerFiles';
import { DeskPage } from '../desk/parts';
import { Training } from './Training';

function withMarks<T extends { text: string; mark?: string }>(answers: T[]): (T & { mark: string })[] {
  return answers.filter((answer): answer is T & { mark: string } => isAnswered(answer) && Boolean(answer.mark?.trim()));
}

export default function TeachScreen(): ReactElement {
  const files = useAnswerFiles();
  const profile = useProfile();
  const sets = useOwnRecords(classSets);
  const stored = useOwnRecords(classAnswers);
  const [setIds, setSetIds] = useState<string[]>([]);
  if (!profile || !sets || !stored) return <Loading />;

  const rubrics = new Map(sets.map((set) => [set.id, rubricOf(set)]));
  const marked = withMarks(
    stored.map((answer) => ({
      ...answer,
      text: asEdited(answer).text,
      mark: markOf(answer, rubrics.get(answer.setId)),
    })),
  );
  const offered = sets
    .map((set) => ({ ...set, count: marked.filter(({ setId }) => setId === set.id).length }))
    .filter(({ count }) => count > 0);
  const fromSets = offered.flatMap((set, at) => {
    const isNamesake = offered.some((other) => other !== set && titleOf(other) === titleOf(set));
    const source = isNamesake ? `${titleOf(set)} (${at + 1})` : titleOf(set);
    const own = setIds.includes(set.id) ? marked.filter(({ setId }) => setId === set.id) : [];
    return own.map(({ text, mark }) => ({ text, mark, source }));
  });
  const fromFiles = withMarks(files.answers).map(({ text, mark, file, row }) => ({
    text,
    mark,
    // Documents have marks only from Moodle's worksheet, and so share one total.
    source: row === undefined ? (file.split('/')[0] ?? '') : file,
  }));
  const essays: MarkedEssay[] = [...fromSets, ...fromFiles];
  const keep = (scale: Scale): void => {
    const id = newId();
    save(scales, { ...scale, id, owner: profile.id });
    navigate(deskLink('scale', id), { replace: true });
  };

  return (
    <DeskPage narrow title={t(words.title)} lead={t(words.lead, { fewest: MIN_MARKED_TEXTS })}>
      {offered.length > 0 && (
        <fieldset className="stack tight">
          <legend>{t(words.sets)}</legend>
          {offered.map((set) => (
            <Choice
              key={set.id}
              label={t(words.set, { title: titleOf(set), marked: set.count })}
              checked={setIds.includes(set.id)}
              onChange={({ target }) =>
                setSetIds(target.checked ? [...setIds, set.id] : setIds.filter((id) => id !== set.id))
              }
            />
          ))}
        </fieldset>
      )}
      <AnswerFiles files={files} types={t(words.needsMarks)} />
      {essays.length > 0 && <Training essays={essays} onTrained={keep} />}
      {essays.length === 0 && files.answers.length > 0 && <Notice tone="warning">{t(words.noMarks)}</Notice>}
      {essays.length === 0 && (
        <p className="muted">
          {t(words.fromColleague)} <a href={deskLink('mark')}>{t(words.openFile)}</a>
        </p>
      )}
    </DeskPage>
  );
}
