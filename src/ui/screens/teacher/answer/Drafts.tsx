import { memo, useState, type ReactElement } from 'react';
import { timingOf } from '../../../../classroom/class-set';
import type { ClassAnswer } from '../../../../classroom/records';
import { markOf, type Rubric } from '../../../../classroom/rubric';
import { asEdited } from '../../../../classroom/edited-answer';
import type { Work } from '../../../../classroom/work';
import { Select } from '../../../shared/design/Field';
import { wordChanges } from '../../../shared/feedback/word-changes';
import { formatTime } from '../../../shared/language/format';
import { t } from '../../../shared/language/t';
import { classSet } from '../../../shared/messages/class-set';
import { draftsOf } from '../marking/view';
import { deskLink } from '../desk/desk';
import { ScoreChip } from '../desk/parts';

const words = classSet.drafts;

interface OtherText {
  name: string;
  text: string;
  /** Absent for one that was never handed in. */
  answer?: ClassAnswer;
}

/** The likeliest to be wanted comes first. */
function othersOf(work: Work): OtherText[] {
  const { answer } = work;
  const handedIn = draftsOf(work).map((draft, at) => ({
    name: t(words.draft, { number: at + 1 }),
    text: asEdited(draft).text,
    answer: draft,
  }));
  return [
    ...handedIn.filter((draft) => draft.answer !== answer),
    ...(answer.timeUp && timingOf(answer) === 'changed' ? [{ name: t(words.timeUp), text: answer.timeUp.text }] : []),
    ...answer.drafts.map((text, at) => ({ name: t(words.checked, { number: at + 1 }), text })),
  ];
}

function Heading({ name, answer, isOther, rubric }: OtherText & { isOther: boolean; rubric?: Rubric }): ReactElement {
  const mark = answer && markOf(answer, rubric);
  const cefr = answer && asEdited(answer).cefr;
  return (
    <div className="row">
      <h3>{name}</h3>
      {cefr && <ScoreChip cefr={cefr} />}
      {mark && <span className="badge neutral">{mark}</span>}
      {answer?.handedInAt && <span className="muted small">{formatTime.moment(answer.handedInAt)}</span>}
      {answer && isOther && (
        <a className="small" href={deskLink('class', answer.setId, answer.id)}>
          {t(words.open)}
        </a>
      )}
    </div>
  );
}

const Changes = memo(function Changes(props: { from: string; to: string; isEarlier: boolean }): ReactElement {
  return (
    <p className="learner-text">
      {wordChanges(props.from, props.to).map(({ kind, text }, index) => {
        if (kind === 'same') return text;
        if (kind === 'removed') return props.isEarlier && <del key={index}>{text}</del>;
        return !props.isEarlier && <ins key={index}>{text}</ins>;
      })}
    </p>
  );
});

/** This answer beside another draft of it, with what went out and what came in. */
export function Drafts({ work, hide }: { work: Work; hide(text: string): string }): ReactElement | null {
  const [at, setAt] = useState(0);
  const others = othersOf(work);
  const shown: OtherText = { name: t(words.shown), text: asEdited(work.answer).text, answer: work.answer };
  const other = others[at] ?? others[0];
  const isLater = other?.answer && work.drafts.indexOf(other.answer) > work.drafts.indexOf(work.answer);
  const [before, after] = isLater ? [shown, other] : [other, shown];
  if (!before) return null;
  return (
    <section className="card stack side-by-side" aria-label={t(words.title)}>
      <h2>{t(words.title)}</h2>
      {others.length > 1 && (
        <Select label={t(words.choose)} value={at} onChange={({ target }) => setAt(Number(target.value))}>
          {others.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <div className="desk-columns">
        {[before, after].map((draft) => (
          <div key={draft.name} className="stack tight">
            <Heading rubric={work.rubric} {...draft} isOther={draft !== shown} />
            <Changes from={hide(before.text)} to={hide(after.text)} isEarlier={draft === before} />
          </div>
        ))}
      </div>
    </section>
  );
}
