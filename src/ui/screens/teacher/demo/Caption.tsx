import type { ReactElement } from 'react';
import type { Step } from '../../../../classroom/lesson';
import { lessonFor } from '../../../shared/feedback/explain';
import { demo } from '../../../shared/messages/demo';
import { wordsFor } from '../../../shared/feedback/remarks';
import type { Showing } from './showing';

const words = demo.projector;

interface CaptionProps {
  showing: Showing;
  step: Step;
  fixes: number;
  hide(text: string): string;
}

export function Caption({ showing, step, fixes, hide }: CaptionProps): ReactElement {
  if (step.show === 'whole') return <p className="caption-question">{words.finished(fixes)}</p>;
  if (step.show !== 'kind' && step.show !== 'fix') {
    return (
      <>
        <p className="caption-question">{words.say[step.show]}</p>
        {step.line === 0 && step.show === 'guess' && <p className="caption-rule projector-keys">{words.keys}</p>}
      </>
    );
  }
  const { remark } = step;
  const { type } = remark;
  const { name, explanation, fix } = wordsFor(remark, hide(showing.lines[step.line]?.source.text ?? ''), hide);
  const agreement = step.show === 'fix' && showing.agreement?.get(remark);
  return (
    <>
      <p>
        {name && <strong className="caption-kind">{name}</strong>}{' '}
        {step.show === 'kind' ? explanation : <strong>{fix || words.noFix}</strong>}
      </p>
      <p className="caption-rule">{agreement ? words.from[agreement] : type && lessonFor({ ...remark, type }).rule}</p>
    </>
  );
}
