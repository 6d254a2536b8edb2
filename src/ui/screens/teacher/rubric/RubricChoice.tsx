import './rubric.css';
import type { ReactElement } from 'react';
import { classSets, type ClassSet } from '../../../../classroom/records';
import { rubricOf } from '../../../../classroom/rubric';
import { rubricsOnOffer, withCopyOf, withOwnRubric } from '../../../../classroom/rubric-choice';
import { Select } from '../../../shared/design/Field';
import { t } from '../../../shared/language/t';
import { rubric as messages } from '../../../shared/messages/rubric';
import { navigate } from '../../../shared/site/address';
import { useOwnRecords } from '../../../state/saved/profile';
import { change, deskLink, newestFirst, revise, titleOf } from '../desk/desk';

const words = messages.choice;
/** No id has a space. */
const OWN = 'own rubric';
const offerAt = (at: number): string => `offer ${at}`;

/** `answerId` is the answer to come back to from the rubric's own page. */
export function RubricChoice({ set, answerId }: { set: ClassSet; answerId?: string }): ReactElement {
  const offers = rubricsOnOffer(set, useOwnRecords(classSets)?.toSorted(newestFirst) ?? []);
  const editor = deskLink('class', set.id, 'rubric') + (answerId ? `?answer=${answerId}` : '');
  function choose(value: string): void {
    const offer = offers.find((_, at) => offerAt(at) === value);
    if (offer) return void revise(classSets, set.id, (now) => withCopyOf(now, offer.rubric));
    if (value !== OWN) return change(classSets, set.id, { rubricId: value || null });
    revise(classSets, set.id, (now) => withOwnRubric(now, t(words.ownTitle)));
    navigate(editor);
  }
  const groups = [
    [words.here, set.rubrics.map((rubric) => [rubric.id, titleOf(rubric)])],
    [words.ready, offers.flatMap(({ rubric, from }, at) => (from ? [] : [[offerAt(at), rubric.title]]))],
    [
      words.elsewhere,
      offers.flatMap(({ rubric, from }, at) =>
        from ? [[offerAt(at), t(words.from, { rubric: titleOf(rubric), set: titleOf(from) })]] : [],
      ),
    ],
  ] as const;
  const chosen = rubricOf(set);
  return (
    <div className="rubric-choice">
      <Select label={t(messages.title)} value={chosen?.id ?? ''} onChange={({ target }) => choose(target.value)}>
        <option value="">{t(words.none)}</option>
        {groups.map(
          ([label, options], at) =>
            options.length > 0 && (
              <optgroup key={at} label={t(label)}>
                {options.map(([value, title]) => (
                  <option key={value} value={value}>
                    {title}
                  </option>
                ))}
              </optgroup>
            ),
        )}
        <option value={OWN}>{t(words.own)}</option>
      </Select>
      {chosen && (
        <a className="button quiet" href={editor}>
          {t(words.edit)}
        </a>
      )}
    </div>
  );
}
